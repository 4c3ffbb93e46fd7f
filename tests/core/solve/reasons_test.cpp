// Hints and foreseen violations are compared with brute force on seeded random models.

#include "solve/reasons.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"

namespace ruleseer::solve {
namespace {

using testing::all_rows;
using testing::all_solutions;

constexpr int kSeeds = 400;

Model model_of(int seed) {
  return seed % 2 == 0 ? testing::random_model(seed)
                       : testing::opened(testing::random_measured(seed));
}

std::vector<Row> keeping(std::vector<Row> rows, RowView partial, ScopeView cells) {
  std::erase_if(rows, [&](const Row& row) {
    return std::ranges::any_of(cells, [&](Variable cell) {
      return partial[cell] != kBlank && row[cell] != partial[cell];
    });
  });
  return rows;
}

bool agree_on(const std::vector<Row>& rows, Variable cell) {
  return !rows.empty() &&
         std::ranges::all_of(rows, [&](const Row& row) { return row[cell] == rows[0][cell]; });
}

TEST(Hint, IsGivenExactlyWhenACellIsForcedAndItsReasonIsEnough) {
  int hints = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Budget budget = Budget::unlimited();
    const Model model = model_of(seed);
    const Row partial = testing::random_row(random, model.schema, 0.5);
    const Scope cells = all_variables(length(partial));
    const std::vector<Row> completions = keeping(all_solutions(model), partial, cells);
    const std::optional<Hint> found = hint(model, partial, budget);
    ASSERT_EQ(found.has_value(), std::ranges::any_of(cells, [&](Variable cell) {
                return partial[cell] == kBlank && agree_on(completions, cell);
              }));
    if (!found) continue;
    ++hints;
    EXPECT_EQ(partial[found->cell], kBlank);
    Model reason{model.schema, {}};
    for (const int rule : found->rules) reason.rules.push_back(model.rules[rule]);
    const std::vector<Row> allowed = keeping(all_solutions(reason), partial, found->cells);
    ASSERT_TRUE(agree_on(allowed, found->cell));
    EXPECT_EQ(allowed[0][found->cell], found->value);
  }
  EXPECT_GT(hints, kSeeds / 10);
}

TEST(Hint, TakesTheStepWithTheShortestReason) {
  // The first row forces its last cell alone. Any other step needs a column or a box too.
  const Model sudoku = testing::sudoku(2, 2);
  Row partial(16, kBlank);
  for (const int cell : {0, 1, 2}) partial[cell] = Value(cell);
  partial[4] = Value(2);
  partial[9] = Value(0);
  partial[14] = Value(3);
  Budget budget = Budget::unlimited();
  const std::optional<Hint> found = hint(sudoku, partial, budget);
  if (!found) FAIL();
  EXPECT_EQ(found->constraints.size(), 1);
  EXPECT_EQ(found->cells.size(), 3);
}

TEST(Foresee, NamesTheRulesWithAConstraintThatNoFillingSatisfies) {
  int unexplained = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Budget budget = Budget::unlimited();
    const Model model = model_of(seed);
    const Row partial = testing::random_row(random, model.schema, 0.3);
    const std::vector<Row> rows = all_rows(model.schema);
    const auto is_lost = [&](int rule, ScopeView cells) {
      const GroundRule ground(model.rules[rule], model.schema);
      const std::vector<Row> fillings = keeping(rows, partial, cells);
      bool lost = false;
      for (int scope = 0; scope < length(ground.scopes()); ++scope) {
        lost |= std::ranges::all_of(fillings,
                                    [&](const Row& row) { return ground.breaks(scope, row); });
      }
      return lost && !model.rules[rule].soft;
    };
    std::set<int> named;
    for (const Violation& violation : foresee(model, partial, budget)) {
      const int rule = violation.rule.value_or(0);
      named.insert(rule);
      for (const Scope& blamed : violation.constraints) EXPECT_TRUE(is_lost(rule, blamed));
      unexplained += Checker(model).breaks(rule, partial) ? 0 : 1;
    }
    for (int rule = 0; rule < length(model.rules); ++rule)
      EXPECT_EQ(named.contains(rule), is_lost(rule, all_variables(length(partial))));
  }
  EXPECT_GT(unexplained, kSeeds / 20);
}

}  // namespace
}  // namespace ruleseer::solve
