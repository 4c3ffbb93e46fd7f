#include "learn/auto/auto.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/grammar/families.hpp"
#include "candidates/tendencies.hpp"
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
    std::vector<Valued> spares = search_.spares();
    std::erase_if(spares, [](const Valued& spare) { return spare.bits < -kMaybeBits; });
    // Of thousands, an odd one is the luckiest; so here the price counts twice.
    std::ranges::stable_sort(spares, {}, [&](const Valued& spare) {
      return pool_[spare.candidate].price.total() - spare.bits;
    });
    for (const Valued spare : spares) {
      if (length(rules) == kMostMaybes) break;
      if (!pool_[spare.candidate].rejected.meets(open)) continue;
      open -= pool_[spare.candidate].rejected;
      rules.push_back(with_evidence({spare.candidate, std::min(spare.bits, 0.0)}));
    }
    return rules;
  }

  [[nodiscard]] std::vector<Rule> soft_rules(Budget& budget) const {
    std::vector<Rule> rules = find_tendencies(data_, search_.sample(), budget);
    for (Rule& rule : rules) rule.evidence = evidence_of(rule.evidence->bits);
    return rules;
  }

  /// Whether the invalid examples that it accepts are likelier to be mislabelled than to show a
  /// missing rule. A near miss of a missing rule would look just like them, unless the model
  /// rejects nearly every small edit; so otherwise they must be very few.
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
    const double share = 1.0 * length(unexplained_) / std::max(data_.invalid_count(), 1);
    const bool are_rare = length(unexplained_) <= kSlipRate * data_.example_count();
    return has_strong_rule() && 3 * share <= 1 &&
           (are_rare || search_.share_of_edits_accepted() <= share) &&
           (!are_edits(unexplained_) || are_edits(rivals));
  }

  /// Whether the examples show that it lacks a rule.
  [[nodiscard]] bool lacks_a_rule() const {
    int puzzles = 0;
    int ambiguous = 0;
    for (int board = 0; board < length(data_.boards()); ++board) {
      puzzles += data_.is_puzzle(board) ? 1 : 0;
      ambiguous += data_.is_puzzle(board) && !search_.sample().boards[board].rivals.empty() ? 1 : 0;
    }
    return 10 * ambiguous > puzzles || (!unexplained_.empty() && !doubts_the_unexplained());
  }

  /// Among few examples, a label that seems wrong may be the only sign of a wrong rule.
  [[nodiscard]] bool is_sure() const {
    const int suspects = length(unexplained_) + rejected_.count_below(data_.valid_count());

    return search_.is_settled() && has_strong_rule() && !lacks_a_rule() &&

           data_.valid_count() > kFirstExamples &&
           8 * length(unexplained_) <= data_.invalid_count() &&
           (suspects == 0 || data_.example_count() >= kExamplesToOverrule);
  }

 private:
  /// Under random labels, the strong rules reject the same share of the valid examples as of the
  /// invalid, and weak ones patch the rest.
  [[nodiscard]] bool predicts_labels() const {
    Choice firm = search_.model();
    std::erase_if(firm, [&](int rule) { return !is_strong(rule); });
    const SpecimenSet rejected = pool_.rejected_by(firm);
    const double overruled = rejected.count_below(data_.valid_count());
    const double explained = rejected.count_below(data_.example_count()) - overruled;
    const double missed = overruled == 0 ? length(unexplained_) : data_.invalid_count() - explained;
    return data_.invalid_count() < 4 ||
           (missed / data_.invalid_count()) + (overruled / std::max(data_.valid_count(), 1)) <=
               kMostMisjudged;
  }

  [[nodiscard]] bool is_strong(int rule) const {
    return search_.profit(rule) >= kStrongBits || pool_[rule].price.total() == 0;
  }

  [[nodiscard]] bool has_strong_rule() const {
    return predicts_labels() &&
           std::ranges::any_of(search_.model(), [&](int rule) { return is_strong(rule); });
  }

  [[nodiscard]] Evidence evidence_of(double bits) const {
    // One or two examples always share something by luck.
    const bool is_moderate =
        bits >= (data_.valid_count() < kFirstExamples ? kStrongBits : kModerateBits);
    const Strength lesser = is_moderate ? Strength::kModerate : Strength::kWeak;
    return {bits >= kStrongBits && predicts_labels() ? Strength::kStrong : lesser,
            std::round(10 * bits) / 10};
  }

  [[nodiscard]] Rule with_evidence(Valued valued) const {
    Rule rule = pool_[valued.candidate].rule;
    rule.evidence = evidence_of(valued.bits);
    return rule;
  }

  const Search& search_;
  const Pool& pool_;
  const Specimens& data_;
  SpecimenSet rejected_;
  std::vector<int> unexplained_;
};

/// If Cara is usually off on Wednesday, it is no wonder that she never works its night.
std::vector<Rule> without_shadows(std::vector<Rule> rules, const std::vector<Rule>& soft) {
  std::erase_if(rules, [&](const Rule& rule) {
    const auto* const measured = std::get_if<Measured>(&rule.relation);
    return measured != nullptr && measured->guards.size() > 1 &&
           std::ranges::any_of(soft, [&](const Rule& habit) {
             return std::get<Measured>(habit.relation).guards == measured->guards;
           });
  });
  return rules;
}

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

Work default_work(const Schema& board) {
  constexpr int kCellsInAMonth = 12 * 31;
  if (!are_schedules({&board, 1})) return kDefaultWork;
  return kDefaultWork * (1 + std::clamp(board.width() / kCellsInAMonth, 1, 6));
}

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
    const std::vector<Rule> soft = outcome.soft_rules(study.budget);
    std::ranges::move(state(without_shadows(outcome.rules(length(imposed)), soft)),
                      std::back_inserter(rules));
    const Specimens& seen = search.pool().specimens();
    if (pass < kPasses && seen.example_count() < length(examples) &&
        study.budget.fraction_used() < kBudgetForPasses &&
        bring_forward(examples, settle_verdicts(rules, study.boards, true), study, seen)) {
      continue;
    }
    Learned learned =
        settle_verdicts(std::move(rules), study.boards, outcome.doubts_the_unexplained());
    learned.maybe = state(without_shadows(outcome.maybe(), soft));
    const auto is_strong = [](const Rule& rule) {
      return rule.evidence->strength == Strength::kStrong;
    };
    const bool is_sure =
        outcome.is_sure() &&
        std::ranges::all_of(learned.rules | std::views::drop(length(imposed)), is_strong);
    learned.rules.insert(learned.rules.end(), soft.begin(), soft.end());
    return {std::move(learned), !is_sure, outcome.lacks_a_rule()};
  }
}

}  // namespace ruleseer::automatic
