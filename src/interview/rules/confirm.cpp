// Questions about each member of a rule, as against the rule as a whole.

#include <algorithm>
#include <set>

#include "base/information.hpp"
#include "interview/rules/constants.hpp"
#include "interview/rules/questions.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kMostMembers = 100'000;
// Members that other rules imply are passed over, as many as this.
constexpr int kMostFailures = 200;

Scope as_set(Scope cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

/// The cells of the member of the model that a row breaks, if there is just one. It may belong to
/// two rules, as a pair does to its row and its box.
std::optional<Scope> sole_member(const Inquiry& inquiry, const Rules& broken, RowView row) {
  std::set<Scope> found;
  for (const int rule : broken) {
    for (Scope& cells :
         broken_members(inquiry.hypotheses().constraints(rule), row, inquiry.board(), 4))
      found.insert(as_set(std::move(cells)));
  }
  return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

/// The members of the rule that were the only reason for some "no".
std::set<Scope> confirmed_members(const Inquiry& inquiry, int rule) {
  std::set<Scope> confirmed;
  for (int exchange = 0; exchange < length(inquiry.transcript()); ++exchange) {
    const auto& [row, answer, sure] = inquiry.transcript()[exchange];
    if (answer != Answer::kNo || !inquiry.hypotheses().breaks(rule, exchange)) continue;
    Rules broken = inquiry.model();
    std::erase_if(broken, [&](int other) { return !inquiry.hypotheses().breaks(other, exchange); });
    if (std::optional<Scope> cells = sole_member(inquiry, broken, row)) confirmed.insert(*cells);
  }
  return confirmed;
}

/// A row that keeps these rules, and breaks just one member of the model: a new one of this rule.
std::optional<Row> break_a_member(const Inquiry& inquiry, int rule,
                                  const std::set<Scope>& confirmed, const Rules& kept) {
  const Constraints constraints = inquiry.hypotheses().constraints(rule);
  std::vector<std::pair<const Constraint*, Scope>> untried;
  for (const Constraint& constraint : constraints) {
    for (Scope& cells : members({&constraint, 1}, kMostMembers - length(untried))) {
      if (!confirmed.contains(as_set(cells))) untried.emplace_back(&constraint, std::move(cells));
    }
  }
  if (untried.empty()) return std::nullopt;
  Random random = inquiry.random(inquiry.hypotheses().name(rule));
  random.shuffle(untried);
  untried.resize(std::min(length(untried), kMostFailures));
  const Keeper keeper = inquiry.keeper(kept);
  for (const auto& [constraint, cells] : untried) {
    Row row(inquiry.board().width(), kBlank);
    if (keeper.provoke(*constraint, cells, row, random) &&
        sole_member(inquiry, inquiry.model(), row) == as_set(cells) && inquiry.is_askable(row))
      return row;
  }
  return std::nullopt;
}

/// Members that are the rule's own say most about it, so they come first.
std::optional<Row> break_any_member(const Inquiry& inquiry, int rule,
                                    const std::set<Scope>& confirmed) {
  if (auto row = break_a_member(inquiry, rule, confirmed, without(inquiry.model(), rule)))
    return row;
  const auto relation_of = [&](int each) -> const Relation& {
    return inquiry.hypotheses().constraints(each)[0].rule->relation();
  };
  Rules unlike = inquiry.model();
  std::erase_if(unlike, [&](int other) { return relation_of(other) == relation_of(rule); });
  return break_a_member(inquiry, rule, confirmed, unlike);
}

}  // namespace

std::optional<Question> confirm(const Inquiry& inquiry, int rule, int least) {
  const Hypotheses& hypotheses = inquiry.hypotheses();
  if (hypotheses.kind(rule) != 0 && least <= kMembersConfirmed) return std::nullopt;
  const std::set<Scope> confirmed = confirmed_members(inquiry, rule);
  const Beliefs::Replacement narrower = inquiry.beliefs().replacement_of(rule);
  const bool is_in_doubt = exp2_of(-narrower.bits) > kDoubt;
  if (!is_in_doubt && length(confirmed) >= least) return std::nullopt;
  std::optional<Row> row = break_a_member(inquiry, rule, confirmed, narrower.model);
  if (!row && length(confirmed) < least) row = break_any_member(inquiry, rule, confirmed);
  if (!row) return std::nullopt;
  Scope focus = filled_cells(*row);
  return Question{std::move(*row), Purpose::kConfirm, std::move(focus), hypotheses.rule(rule)};
}

bool is_confirmed(const Inquiry& inquiry, int rule) {
  return !break_any_member(inquiry, rule, confirmed_members(inquiry, rule));
}

int unconfirmed_count(const Inquiry& inquiry, int rule) {
  return length(members(inquiry.hypotheses().constraints(rule), kMostMembers)) -
         length(confirmed_members(inquiry, rule));
}

}  // namespace ruleseer::interview
