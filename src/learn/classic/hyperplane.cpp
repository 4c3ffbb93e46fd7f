#include "learn/classic/hyperplane.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/limits.hpp"
#include "base/random.hpp"

namespace ruleseer {
namespace {

// What a margin that is missed costs, against the margin's width; and for a sure example.
constexpr double kPenalty = 100;
constexpr double kSurePenalty = 1e6;
constexpr double kTolerance = 1e-3;
constexpr int kMostPasses = 2000;
constexpr Work kWorkPerCell = 8;

/// The feature that a value sets, and to what. Integers are scaled to run from −1 to 1.
struct Feature {
  int index = 0;
  double value = 1;
};

class Trainer {
 public:
  explicit Trainer(const Task& task) : task_(task), schema_(task.schema) {
    int count = 0;
    for (const Variable cell : all_variables(schema_.width())) {
      std::vector<Feature>& own = features_.emplace_back();
      for (const Value value : schema_.domain(cell)) {
        own.push_back(is_numeric(cell) ? Feature{count, scaled(value, cell)} : Feature{count++});
      }
      count += is_numeric(cell) ? 1 : 0;
    }
    weights_.resize(count);
    for (int index = 0; index < task.examples.size(); ++index) {
      const RowView row = task.examples.row(index);
      if (std::ranges::count(row, kBlank) > 0) continue;
      Sample& sample = samples_.emplace_back(Sample{task.examples.label(index), {}});
      for (const Variable cell : all_variables(length(row))) {
        const ValueSet& domain = schema_.domain(cell);
        sample.places.push_back(
            Value(std::ranges::lower_bound(domain, row[cell]) - domain.begin()));
      }
    }
  }

  Hyperplane run() {
    Random random(task_.seed);
    Budget training = task_.budget.share(0.5);
    for (int pass = 0; pass < kMostPasses && training.spend(work_per_pass()); ++pass) {
      random.shuffle(samples_);
      double worst = 0;
      for (Sample& sample : samples_) worst = std::max(worst, improve(sample));
      if (worst < kTolerance) break;
    }
    Hyperplane exact = rounded(limits::kWeight);
    const std::int64_t errors = misjudged(exact);
    for (std::int64_t heaviest = 1;
         heaviest < limits::kWeight && task_.budget.spend(work_per_pass());
         heaviest += 1 + (heaviest / 16)) {
      if (Hyperplane plane = rounded(heaviest); misjudged(plane) <= errors) return plane;
    }
    return exact;
  }

 private:
  struct Sample {
    Label label;
    /// Where each cell's value stands in its domain.
    Row places;
    double multiplier = 0;
  };

  [[nodiscard]] Work work_per_pass() const {
    return kWorkPerCell * length(samples_) * schema_.width();
  }
  [[nodiscard]] bool is_numeric(Variable cell) const { return schema_.has_integers({&cell, 1}); }
  [[nodiscard]] double half_range(Variable cell) const {
    const ValueSet& domain = schema_.domain(cell);
    return std::max(1.0, schema_.values.number(domain.back()) - schema_.values.number(domain[0])) /
           2;
  }
  [[nodiscard]] double scaled(Value value, Variable cell) const {
    const double lowest = schema_.values.number(schema_.domain(cell)[0]);
    return ((schema_.values.number(value) - lowest) / half_range(cell)) - 1;
  }

  /// One step on the sample's multiplier. Gives how far that was from its best.
  double improve(Sample& sample) {
    const double sign = sample.label.valid ? 1 : -1;
    double score = bias_;
    double norm = 1;
    for (int cell = 0; cell < schema_.width(); ++cell) {
      const auto [index, value] = features_[cell][sample.places[cell]];
      score += weights_[index] * value;
      norm += value * value;
    }
    const double next = std::clamp(sample.multiplier + ((1 - (sign * score)) / norm), 0.0,
                                   sample.label.sure ? kSurePenalty : kPenalty);
    const double step = sign * (next - sample.multiplier);
    sample.multiplier = next;
    bias_ += step;
    for (int cell = 0; step != 0 && cell < schema_.width(); ++cell) {
      const auto [index, value] = features_[cell][sample.places[cell]];
      weights_[index] += step * value;
    }
    return std::abs(step) * norm;
  }

  /// The plane with integer weights up to this one, through the same point of the middle.
  [[nodiscard]] Hyperplane rounded(std::int64_t heaviest) const {
    const auto slope = [&](Variable cell, const Feature& feature) {
      return weights_[feature.index] / (is_numeric(cell) ? half_range(cell) : 1);
    };
    double steepest = 0;
    for (const Variable cell : all_variables(schema_.width())) {
      for (const Feature& feature : features_[cell])
        steepest = std::max(steepest, std::abs(slope(cell, feature)));
    }
    const double scale = steepest > 0 ? static_cast<double>(heaviest) / steepest : 1;
    Hyperplane plane;
    double bound = -bias_ * scale;
    for (const Variable cell : all_variables(schema_.width())) {
      const std::int64_t weight = std::llround(scale * slope(cell, features_[cell][0]));
      plane.weights.push_back(is_numeric(cell) ? weight : 0);
      std::vector<std::int64_t>& scores = plane.scores.emplace_back();
      for (int at = 0; at < length(features_[cell]); ++at) {
        scores.push_back(is_numeric(cell)
                             ? weight * schema_.values.integer(schema_.domain(cell)[at]).value_or(0)
                             : std::llround(scale * slope(cell, features_[cell][at])));
      }
      if (is_numeric(cell))
        bound += static_cast<double>(scores[0]) + (static_cast<double>(weight) * half_range(cell));
    }
    constexpr double kLargestBound = 0x1p53 - 1;
    plane.bound = std::llround(std::clamp(std::ceil(bound), -kLargestBound, kLargestBound));
    return plane;
  }

  /// A sure example counts for more than all the others.
  [[nodiscard]] std::int64_t misjudged(const Hyperplane& plane) const {
    std::int64_t errors = 0;
    for (const Sample& sample : samples_) {
      std::int64_t score = 0;
      for (int cell = 0; cell < schema_.width(); ++cell)
        score += plane.scores[cell][sample.places[cell]];
      if ((score >= plane.bound) != sample.label.valid)
        errors += sample.label.sure ? length(samples_) : 1;
    }
    return errors;
  }

  const Task& task_;
  const Schema& schema_;
  std::vector<std::vector<Feature>> features_;
  std::vector<Sample> samples_;
  std::vector<double> weights_;
  double bias_ = 0;
};

}  // namespace

// The valid prototype is always at the bound, and the invalid one at the row's score. A tie is
// valid.
std::vector<Prototype> Hyperplane::as_prototypes() const {
  Prototype level{true, scores};
  for (std::vector<std::int64_t>& distances : level.distances) std::ranges::fill(distances, 0);
  std::ranges::fill(level.distances[0], bound);
  return {level, {false, scores}};
}

Hyperplane learn_hyperplane(const Task& task) { return Trainer(task).run(); }

Rule linear_rule(const std::vector<std::int64_t>& weights, Op op, std::int64_t value) {
  // It reads best with weights that are mostly positive.
  const bool turned = std::reduce(weights.begin(), weights.end()) < 0;
  Sum sum{op, turned ? -value : value, {}};
  if (turned && is_order(op)) sum.op = op == Op::kGe ? Op::kLe : Op::kGe;
  Scope cells;
  for (const Variable cell : all_variables(length(weights))) {
    if (weights[cell] == 0) continue;
    cells.push_back(cell);
    sum.weights.push_back(turned ? -weights[cell] : weights[cell]);
  }
  return {std::move(sum), Listed{{std::move(cells)}}};
}

}  // namespace ruleseer
