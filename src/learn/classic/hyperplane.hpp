#pragma once

#include "learn/classic/prototypes.hpp"

namespace ruleseer {

/// A row is valid when the scores of its values add up to the bound at least.
struct Hyperplane {
  /// For each cell, the score of each value of its domain. For a cell of integers it is the value
  /// times the cell's weight.
  std::vector<std::vector<std::int64_t>> scores;
  std::vector<std::int64_t> weights;
  std::int64_t bound = 0;

  [[nodiscard]] std::vector<Prototype> as_prototypes() const;
};

/// A linear support vector machine with a soft margin, trained on the full examples by dual
/// coordinate descent (Hsieh and co-authors, 2008). Other cells than those of integers have a
/// feature for each value. Its weights are the smallest integers that misjudge no more examples.
Hyperplane learn_hyperplane(const Task& task);

/// Σ weight × cell op value, on the cells whose weight is not 0. `op` is = or ≥.
Rule linear_rule(const std::vector<std::int64_t>& weights, Op op, std::int64_t value);

}  // namespace ruleseer
