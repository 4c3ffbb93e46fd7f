#pragma once

#include <functional>
#include <vector>

#include "base/random.hpp"
#include "learn/learning.hpp"

// Examples for the tests of learners.

namespace ruleseer::testing {

/// A Sudoku grid with boxes of this size, or a Latin square when one side is 1: a fixed one with
/// its lines and values shuffled.
Row shuffled_sudoku(int box_height, int box_width, Random& random);

/// Solutions, each followed by an invalid row that differs from it in one cell or by one swap.
Examples solutions_and_near_misses(const Model& model, int count, Random& random,
                                   const std::function<Row()>& solution);

/// Holds what a task refers to.
class Lesson {
 public:
  Lesson(Schema schema, Examples examples, Budget budget = Budget::unlimited())
      : schema_(std::move(schema)), examples_(std::move(examples)), budget_(budget) {}

  Task task() { return {schema_, examples_, 1, budget_, observer_}; }
  [[nodiscard]] std::vector<int> misjudged(const std::vector<Rule>& rules) const;

 private:
  Schema schema_;
  Examples examples_;
  Budget budget_;
  Observer observer_;
};

/// Each constraint of the rules as its cells in increasing order; sorted, without repeats.
Scopes constrained_cells(const std::vector<Rule>& rules, int width);

}  // namespace ruleseer::testing
