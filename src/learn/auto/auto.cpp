#include "learn/auto/auto.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/grammar/families.hpp"
#include "learn/auto/search.hpp"
#include "learn/auto/statement.hpp"
#include "learn/auto/training.hpp"
#include "learn/auto/verdicts.hpp"

namespace ruleseer::automatic {
namespace {

using namespace candidates;
using Strength = Evidence::Strength;

// A search sees only so many examples. Those that its model misjudges are seen first in another
// pass, a limited number of times and while most of the budget is left.
constexpr int kPasses = 3;
constexpr double kBudgetForPasses = 0.4;
constexpr int kMostMaybes = 5;

/// What the model of a finished search makes of the labels, and how far it can be trusted.
class Outcome {
 public:
  explicit Outcome(const Search& search)
      : search_(search),
        pool_(search.pool()),
        data_(pool_.specimens()),
        rejected_(pool_.rejected_by(search.model())) {
    for (int index = data_.valid_count(); index < data_.example_count(); ++index) {
      if (!rejected_.has(index)) unexplained_.push_back(index);
    }
  }

  /// Its rules after the imposed ones: the plainest first, and the weak ones last.
  [[nodiscard]] std::vector<Rule> rules(int imposed) const {
    Choice own(search_.model().begin() + imposed, search_.model().end());
    std::ranges::sort(own, {}, [&](int rule) {
      return std::tuple(search_.profit(rule) < kModerateBits, pool_[rule].price.total(), rule);
    });
    std::vector<Rule> rules;
    for (const int rule : own) rules.push_back(with_evidence({rule, search_.profit(rule)}));
    return rules;
  }

  /// The best of the spare rules, each of which rejects something that those before it do not.
  [[nodiscard]] std::vector<Rule> maybe() const {
    std::vector<Rule> rules;
    SpecimenSet open;
    for (const int index : search_.sample().rivals()) open.add(index);
    for (const int index : unexplained_) open.add(index);
    for (const Valued spare : spares_) {
      if (spare.bits < -kMaybeBits || length(rules) == kMostMaybes) break;
      if (!pool_[spare.candidate].rejected.meets(open)) continue;
      open -= pool_[spare.candidate].rejected;
      rules.push_back(with_evidence({spare.candidate, std::min(spare.bits, 0.0)}));
    }
    return rules;
  }

  /// Whether the invalid examples that it accepts are likelier to be mislabelled than to show a
  /// missing rule: they are few, and are not small edits of valid ones.
  [[nodiscard]] bool doubts_the_unexplained() const {
    const auto is_edit = [&](int index) {
      return std::ranges::any_of(data_.valid_on(data_[index].board), [&](int valid) {
        const int apart = distance(data_[index].row, data_[valid].row);
        return apart > 0 && apart <= 2;
      });
    };
    // Where there are few rows in all, any of them is an edit of a valid one.
    const std::vector<int> rivals = search_.sample().rivals();
    const auto are_edits = [&](const std::vector<int>& rows) {
      return 2 * std::ranges::count_if(rows, is_edit) > length(rows);
    };
    return has_strong_rule() && 3 * length(unexplained_) <= data_.invalid_count() &&
           (!are_edits(unexplained_) || are_edits(rivals));
  }

  [[nodiscard]] bool is_sure() const {
    int puzzles = 0;
    int ambiguous = 0;
    for (int board = 0; board < length(data_.boards()); ++board) {
      puzzles += data_.is_puzzle(board) ? 1 : 0;
      ambiguous += data_.is_puzzle(board) && !search_.sample().boards[board].rivals.empty() ? 1 : 0;
    }

    return search_.is_settled() && has_strong_rule() && 10 * ambiguous <= puzzles &&
           data_.valid_count() > kFirstExamples &&
           8 * length(unexplained_) <= data_.invalid_count();
  }

 private:
  /// Random labels leave half of the invalid examples.
  [[nodiscard]] bool predicts_labels() const {
    return data_.invalid_count() < 4 || 3 * length(unexplained_) <= data_.invalid_count();
  }

  [[nodiscard]] bool has_strong_rule() const {
    const auto is_strong = [&](int rule) {
      return search_.profit(rule) >= kStrongBits || pool_[rule].price.total() == 0;
    };
    return predicts_labels() && std::ranges::any_of(search_.model(), is_strong);
  }

  [[nodiscard]] Rule with_evidence(Valued valued) const {
    Rule rule = pool_[valued.candidate].rule;
    const bool is_strong = valued.bits >= kStrongBits && predicts_labels();
    const Strength lesser = valued.bits >= kModerateBits ? Strength::kModerate : Strength::kWeak;
    rule.evidence = {is_strong ? Strength::kStrong : lesser, std::round(10 * valued.bits) / 10};
    return rule;
  }

  const Search& search_;
  const Pool& pool_;
  const Specimens& data_;
  SpecimenSet rejected_;
  std::vector<int> unexplained_;
  std::vector<Valued> spares_ = search_.spares();
};

/// Moves the misjudged examples to the front, and says whether the search had left any of them out.
bool bring_forward(std::vector<ExampleId>& examples, const Learned& learned, const Study& study,
                   const Specimens& seen) {
  const auto is_misjudged = [&](ExampleId id) {
    return std::ranges::binary_search(learned.suspects, study.boards[id.board].indexes[id.index]);
  };
  const auto unseen = std::span(examples).subspan(std::min(length(examples), seen.example_count()));
  const auto surprises = std::ranges::count_if(unseen, is_misjudged);
  const auto known = std::ranges::count_if(examples, is_misjudged) - surprises;
  std::ranges::stable_partition(examples, is_misjudged);
  // Wrong labels among the examples seen mean more among the others.
  return surprises > 0 && known == 0;
}

}  // namespace

Result learn(const Study& study, const Advice& advice) {
  Random random(study.seed);
  const Schema& board = study.boards[0].board;
  const std::optional<Rule> numbering = find_numbering(study);
  std::vector<Rule> imposed = advice.confirmed;
  for (Rule& rule : imposed) {
    rule.evidence = {Strength::kStrong};
    rule.standing = Standing::kConfirmed;
  }
  const auto is_numbering = [&](const Rule& rule) {
    return rule.relation == numbering->relation && rule.family == numbering->family;
  };
  if (numbering && std::ranges::none_of(imposed, is_numbering) &&
      std::ranges::none_of(advice.rejected, is_numbering))
    imposed.push_back(*numbering);
  const auto state = [&](const std::vector<Rule>& rules) {
    return state_rules(rules, board, study.boards.size() > 1 || !board.givens.empty(),
                       !study.is_shape_given, study.budget);
  };

  std::vector<ExampleId> examples = distinct_examples(study, random);
  for (int pass = 1;; ++pass) {
    Search search(study, take_specimens(study, examples, numbering), imposed, advice.rejected,
                  random);
    search.run();
    const Outcome outcome(search);
    std::vector<Rule> rules = imposed;
    std::ranges::move(state(outcome.rules(length(imposed))), std::back_inserter(rules));
    const Specimens& seen = search.pool().specimens();
    if (pass < kPasses && seen.example_count() < length(examples) &&
        study.budget.fraction_used() < kBudgetForPasses &&
        bring_forward(examples, settle_verdicts(rules, study.boards, true), study, seen)) {
      continue;
    }
    Learned learned =
        settle_verdicts(std::move(rules), study.boards, outcome.doubts_the_unexplained());
    learned.maybe = state(outcome.maybe());
    const auto is_weak = [](const Rule& rule) {
      return rule.evidence->strength == Strength::kWeak;
    };
    const bool is_sure = outcome.is_sure() && std::ranges::none_of(learned.rules, is_weak);
    return {std::move(learned), !is_sure};
  }
}

}  // namespace ruleseer::automatic
