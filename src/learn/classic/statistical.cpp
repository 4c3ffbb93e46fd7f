#include "learn/classic/statistical.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/random.hpp"
#include "learn/classic/conflict.hpp"
#include "learn/classic/selection.hpp"
#include "learn/classic/violations.hpp"

namespace ruleseer {
namespace classic {
namespace {

/// The factors that are tried when none is given are this one, and each 5% above the last.
constexpr double kLeastFactor = 1.25;
constexpr double kFactorStep = 1.05;
constexpr double kGreatestFactor = 1000;
constexpr int kAcceptAfter = 220;
constexpr int kNever = std::numeric_limits<int>::max();

// Scores other than a ratio of violation rates.
constexpr double kAccepted = std::numeric_limits<double>::infinity();
constexpr double kRejected = 0;
constexpr double kVetoed = -1;

/// BayesAcq is the test whose scan never decides.
struct Test {
  int reject_after = kNever;
  int accept_after = kNever;
  BayesOptions ratio;
};

/// A file may list one class before the other, which would mislead a sequential test. Sure examples
/// go first, so that no scan ends before it has met them.
std::vector<int> scanning_order(const Task& task) {
  std::vector<int> sure;
  std::vector<int> others;
  for (int example = 0; example < task.examples.size(); ++example) {
    (task.examples.label(example).sure ? sure : others).push_back(example);
  }
  Random random(task.seed);
  random.shuffle(sure);
  random.shuffle(others);
  sure.insert(sure.end(), others.begin(), others.end());
  return sure;
}

/// Gives each candidate a score, and accepts those whose score reaches a factor.
class Scorer {
 public:
  Scorer(const Task& task, const Bias& bias, const Test& test)
      : task_(task),
        bias_(bias),
        test_(test),
        floor_(test.ratio.factor.value_or(kLeastFactor)),
        valid_(length(task.examples.labelled(true))),
        violations_(task, scanning_order(task)),
        kept_cells_(task.budget),
        strongest_(task.examples.size()) {}

  StatisticalResult learn() {
    StatisticalResult result;
    result.complete = violations_.stream(bias_, [&](int entry, ScopeView cells) {
      ++result.examined;
      record({entry, {}, score()}, cells);
      return kept_cells_.has_room() || raise_floor();
    });
    result.factor = test_.ratio.factor ? floor_ : best_factor();
    if (!accept_for_sure_examples(result.factor)) result.complete = false;

    Selection selection(bias_.size());
    for (const Scored& candidate : kept_) {
      if (candidate.score < result.factor) continue;
      selection[candidate.entry].push_back(candidate.cells);
      ++result.accepted;
    }
    result.learned.rules = to_rules(bias_, selection, task_);
    set_status(result);
    return result;
  }

 private:
  struct Scored {
    int entry = 0;
    Scope cells;
    double score = kVetoed;
  };

  [[nodiscard]] bool has_sure(int block) const {
    return block < violations_.blocks() && violations_.sure(block) != 0;
  }

  double score() {
    for (int block = 0; has_sure(block); ++block) {
      const bits::Word sure_valid = violations_.sure(block) & violations_.valid(block);
      if ((violations_.breaking(block) & sure_valid) != 0) return kVetoed;
    }
    int valid = 0;
    int invalid = 0;
    const auto count = [&](int block, bits::Word word) {
      valid += std::popcount(word & violations_.valid(block));
      invalid += std::popcount(word & ~violations_.valid(block));
      return valid >= test_.reject_after || invalid >= test_.accept_after;
    };
    for (int block = 0; block < violations_.blocks(); ++block) {
      bits::Word word = violations_.breaking(block);
      if (!count(block, word)) continue;
      // Which limit was reached first? Take the block's examples back, from its end.
      while (valid >= test_.reject_after && invalid >= test_.accept_after) {
        const bits::Word last = std::bit_floor(word);
        --((last & violations_.valid(block)) != 0 ? valid : invalid);
        word ^= last;
      }
      return valid >= test_.reject_after ? kRejected : kAccepted;
    }
    // Both rates get the same prior, so a candidate that nothing breaks scores 1.
    const int examples = task_.examples.size();
    const double prior = 2 * test_.ratio.smoothing / examples;
    return (1.0 * invalid / std::max(1, examples - valid_) + prior) /
           (1.0 * valid / std::max(1, valid_) + prior);
  }

  /// A candidate below the floor still matters to the sure examples, which it may have to reject.
  void record(Scored candidate, ScopeView cells) {
    const bool kept = candidate.score >= floor_;
    for (int block = 0; kept ? block < violations_.blocks() : has_sure(block); ++block) {
      violations_.for_each(block, violations_.breaking(block), [&](int example) {
        if (candidate.score <= strongest_[example].score) return;
        strongest_[example] = candidate;
        strongest_[example].cells.assign(cells.begin(), cells.end());
      });
    }
    if (!kept) return;
    candidate.cells.assign(cells.begin(), cells.end());
    kept_.push_back(std::move(candidate));
    kept_cells_.add(length(cells));
  }

  /// With few examples and many cells, chance lifts more candidates over the floor than can be
  /// kept. Returns whether dropping the weakest made room.
  bool raise_floor() {
    while (!test_.ratio.factor && floor_ < kGreatestFactor && !kept_cells_.has_room(2)) {
      floor_ *= kFactorStep;
      std::erase_if(kept_, [&](const Scored& candidate) {
        if (candidate.score < floor_) kept_cells_.add(-length(candidate.cells));
        return candidate.score < floor_;
      });
    }
    return kept_cells_.has_room();
  }

  [[nodiscard]] bool is_misjudged(int example, double factor) const {
    return (strongest_[example].score >= factor) == task_.examples.valid(example);
  }

  /// True constraints may score only a little above 1 when invalid examples are near misses, and
  /// false ones far above when they are random rows, so the factor is fitted. The very best fit
  /// drops true constraints to excuse some wrong labels: this is the least factor that comes close.
  [[nodiscard]] double best_factor() const {
    std::vector<int> errors;
    std::vector factors{floor_};
    while (factors.back() < kGreatestFactor) factors.push_back(factors.back() * kFactorStep);
    for (const double factor : factors) {
      int& count = errors.emplace_back();
      for (int example = 0; example < task_.examples.size(); ++example) {
        count += is_misjudged(example, factor) ? 1 : 0;
      }
    }
    const int fewest = std::ranges::min(errors);
    const double close = fewest + std::min(fewest / 5.0, 3 * std::sqrt(fewest));
    int step = 0;
    while (errors[step] > close) ++step;
    return factors[step];
  }

  /// Returns whether the overtime lasted.
  bool accept_for_sure_examples(double factor) {
    Budget budget = task_.budget.overtime();
    for (const int example : task_.examples.labelled(false)) {
      if (!task_.examples.label(example).sure || !is_misjudged(example, factor) ||
          strongest_[example].score == kVetoed) {
        continue;
      }
      if (!budget.spend(Work{20} * task_.examples.size())) return false;
      Scored& candidate = kept_.emplace_back(strongest_[example]);
      candidate.score = kAccepted;
      for (int other = 0; other < task_.examples.size(); ++other) {
        if (breaks(bias_[candidate.entry].relation, candidate.cells, task_.examples.row(other),
                   task_.schema.values)) {
          strongest_[other].score = kAccepted;
        }
      }
    }
    return true;
  }

  void set_status(StatisticalResult& result) const {
    std::vector<int> sure_valid;
    std::vector<int> misjudged;
    std::optional<int> overruled;
    for (int example = 0; example < task_.examples.size(); ++example) {
      const auto [valid, sure] = task_.examples.label(example);
      if (sure && valid) sure_valid.push_back(example);
      if (!is_misjudged(example, result.factor)) continue;
      misjudged.push_back(example);
      if (sure && !overruled) overruled = example;
    }
    if (misjudged.empty()) {
      result.learned.status = Status::kConsistent;
    } else if (result.complete && overruled) {
      blame(task_, *overruled, sure_valid,
            explanations_in(bias_, task_, task_.examples.row(*overruled)), result.learned);
    } else if (result.complete) {
      result.learned.status = Status::kNoisy;
      result.learned.suspects = std::move(misjudged);
    }
  }

  const Task& task_;
  const Bias& bias_;
  Test test_;
  // The least score that is kept.
  double floor_;
  int valid_;
  Violations violations_;
  std::vector<Scored> kept_;
  KeptCells kept_cells_;
  // For each example, the candidate with the highest score of those that it breaks.
  std::vector<Scored> strongest_;
};

}  // namespace
}  // namespace classic

StatisticalResult learn_bayesacq(const Task& task, const Bias& bias, const BayesOptions& options) {
  return classic::Scorer(task, bias, {.ratio = options}).learn();
}

StatisticalResult learn_seqacq(const Task& task, const Bias& bias,
                               const SequentialOptions& options) {
  const int valid = length(task.examples.labelled(true));
  const double imbalance =
      std::max(1.0, (task.examples.size() - valid) / std::max(1.0, 1.0 * valid));
  const int accept_after =
      options.accept_after.value_or(static_cast<int>(classic::kAcceptAfter * imbalance));
  return classic::Scorer(task, bias, {options.reject_after, accept_after, {}}).learn();
}

}  // namespace ruleseer
