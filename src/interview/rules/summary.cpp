#include "interview/rules/summary.hpp"

#include <algorithm>
#include <cmath>

#include "base/information.hpp"
#include "candidates/grammar/families.hpp"
#include "interview/rows/implication.hpp"
#include "interview/rules/clues.hpp"
#include "interview/rules/questions.hpp"
#include "learn/auto/statement.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::interview {
namespace {

/// The groups of clues in which the rules keep every two cells apart, with any other cells that
/// they keep apart from a whole group: one in a row or a column with each of the others needs no
/// clue.
Scopes whole_groups(const Inquiry& inquiry, const Rules& rules) {
  const Hypotheses& hypotheses = inquiry.hypotheses();
  Groups groups(hypotheses);
  for (const int rule : rules) groups.join(rule);
  Scopes all = groups.all();
  const Keeper keeper = inquiry.keeper(rules);
  Row row(inquiry.board().width(), kBlank);
  const auto are_apart = [&](ScopeView pair) {
    const bool is_kept = std::ranges::any_of(inquiry.board().domain(pair[0]), [&](Value value) {
      row[pair[0]] = row[pair[1]] = value;
      return keeper.allows(row, pair[0]);
    });
    row[pair[0]] = row[pair[1]] = kBlank;
    return !is_kept;
  };
  std::erase_if(all, [&](const Scope& group) { return !for_each_constraint(2, group, are_apart); });
  for (Scope& group : all) {
    for (const Variable cell : all_variables(length(row))) {
      const auto is_apart = [&](Variable other) {
        return other != cell && are_apart(std::array{cell, other});
      };
      if (std::ranges::all_of(group, is_apart))
        group.insert(std::ranges::lower_bound(group, cell), cell);
    }
  }
  return all;
}

}  // namespace

std::vector<Rule> state_rules(const Inquiry& inquiry, Stage stage) {
  using Strength = Evidence::Strength;
  const Hypotheses& hypotheses = inquiry.hypotheses();
  const Schema& board = inquiry.board();
  Rules rules = stage == Stage::kFinished ? inquiry.model() : inquiry.established();
  // These only came near a rule that was not found.
  std::erase_if(rules, [&](int rule) {
    return stage == Stage::kInexpressible &&
           (hypotheses.acceptances(rule) > 0 || hypotheses.is_dear(rule));
  });
  const Scopes groups = whole_groups(inquiry, rules);
  bool groups_are_confirmed = true;
  std::vector<Rule> regular;
  std::vector<Rule> listed;
  for (const int index : rules) {
    Rule rule = hypotheses.rule(index);
    const bool confirmed = stage == Stage::kFinished && is_confirmed(inquiry, index);
    const auto has_it = [&](const Scope& group) {
      return std::ranges::includes(group, hypotheses.constraints(index)[0].cells);
    };
    if (hypotheses.kind(index) != 0 && std::holds_alternative<AllDifferent>(rule.relation) &&
        std::ranges::any_of(groups, has_it)) {
      groups_are_confirmed = groups_are_confirmed && confirmed;
    } else if (hypotheses.kind(index) != 0 && !std::holds_alternative<Combination>(rule.relation)) {
      rule.standing = confirmed ? Standing::kConfirmed : Standing::kInferred;
      listed.push_back(std::move(rule));
    } else {
      // The learner's wording keeps a rule's evidence, which stands here for its standing.
      rule.evidence = {confirmed ? Strength::kStrong : Strength::kWeak};
      regular.push_back(std::move(rule));
    }
  }
  if (!groups.empty()) {
    listed.push_back({AllDifferent{}, Listed{groups}, std::nullopt,
                      groups_are_confirmed ? Standing::kConfirmed : Standing::kInferred});
  }
  std::vector<Rule> stated = automatic::state_rules(
      regular, board, false, grammar::may_hide_a_grid(board), Budget::unlimited());
  for (Rule& rule : stated) {
    const Evidence evidence = std::exchange(rule.evidence, std::nullopt).value_or(Evidence());
    rule.standing =
        evidence.strength == Strength::kStrong ? Standing::kConfirmed : Standing::kInferred;
  }
  std::ranges::move(make_readable(std::move(listed), board), std::back_inserter(stated));
  return stage == Stage::kFinished ? without_implied(std::move(stated), board) : stated;
}

int estimate_search(const Inquiry& inquiry) {
  constexpr double kQuestionsPerClue = 4;
  const Hypotheses& hypotheses = inquiry.hypotheses();
  double clues = 0;
  double untried = 0;
  for (const Open& open : inquiry.likely()) {
    clues += open.is_due ? open.chance : 0;
    untried += open.is_due && hypotheses.acceptances(open.rule) == 0 ? 1 : 0;
  }
  // Each row tries a share of the clues that are left, so the last few take as long as the first
  // many.
  const double rows = (1.5 * inquiry.board().values.size()) + 8;
  const double share = std::min(untried / (6.0 * (hypotheses.pair_count() + 1)), 1.0);
  return static_cast<int>((kQuestionsPerClue * clues) + (rows * std::sqrt(std::sqrt(share))));
}

}  // namespace ruleseer::interview
