// Every answer is compared with brute force on seeded random models.

#include "solve/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "model/checker.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer::solve {
namespace {

using testing::all_solutions;
using testing::random_model;

constexpr std::int64_t kNoLimit = std::int64_t{1} << 53;

bool agrees_on(RowView row, RowView partial, const Scope& cells) {
  return std::ranges::all_of(
      cells, [&](Variable cell) { return partial[cell] == kBlank || partial[cell] == row[cell]; });
}

bool any_agrees_on(const std::vector<Row>& rows, RowView partial, const Scope& cells) {
  return std::ranges::any_of(rows, [&](const Row& row) { return agrees_on(row, partial, cells); });
}

std::vector<int> broken_rules(const Checker& checker, RowView row) {
  std::vector<int> rules;
  for (const Violation& violation : checker.explain(row))
    rules.push_back(violation.rule.value_or(-1));
  return rules;
}

class Solve : public ::testing::Test {
 protected:
  Random random{1};
  Budget budget = Budget::unlimited();
};

TEST_F(Solve, SamplesTheWholeSolutionSetAndNoRowTwice) {
  for (int seed = 0; seed < 250; ++seed) {
    const Model model = random_model(seed);
    const std::vector<Row> solutions = all_solutions(model);
    if (solutions.size() > 300) continue;
    std::vector<Row> rows = sample(model, 1000, random, budget);
    std::ranges::sort(rows);
    ASSERT_EQ(rows, solutions) << seed;
  }
}

TEST_F(Solve, SamplesLooseRulesUniformly) {
  // One increasing triple of the 120 begins with 8. Choosing cell by cell would favour it.
  const Model model{Schema::grid({3}, 1, 10), {{Compare{Op::kLt}, Everything{}}}};
  int highest = 0;
  for (int round = 0; round < 2400; ++round) {
    highest += sample(model, 1, random, budget).at(0)[0] == Value(7) ? 1 : 0;
  }
  EXPECT_NEAR(highest, 20, 15);
}

TEST_F(Solve, SamplesALargeLatinSquareWithLittleWork) {
  const Model model = testing::latin_square(40);
  Budget little = Budget::of_work(kWorkPerSecond);
  EXPECT_TRUE(Checker(model).accepts(sample(model, 1, random, little).at(0)));
}

TEST_F(Solve, SamplesDependOnTheSeedAlone) {
  const auto drawn = [&](int seed) {
    Random seeded(seed);
    return sample(testing::sudoku(2, 3), 5, seeded, budget);
  };
  EXPECT_EQ(drawn(1), drawn(1));
  EXPECT_NE(drawn(1), drawn(2));
}

TEST_F(Solve, CountsAsBruteForceDoesUpToTheLimit) {
  for (int seed = 0; seed < 800; ++seed) {
    const Model model = random_model(seed);
    const int solutions = length(all_solutions(model));
    ASSERT_EQ(count(model, kNoLimit, budget), solutions) << seed;
    const int limit = 1 + random.below(solutions + 2);
    ASSERT_EQ(count(model, limit, budget), std::min(solutions, limit)) << seed;
  }
}

TEST_F(Solve, CountsKnownPuzzles) {
  EXPECT_EQ(count(testing::sudoku(2, 2), kNoLimit, budget), 288);
  EXPECT_EQ(count(testing::schur(9), kNoLimit, budget), 546);
  EXPECT_EQ(count(testing::schur(14), kNoLimit, budget), 0);
  EXPECT_EQ(count(testing::queens(9), kNoLimit, budget), 352);
  EXPECT_EQ(count(testing::latin_square(5), kNoLimit, budget), 161'280);
  EXPECT_EQ(count(testing::magic_square(3), kNoLimit, budget), 8);
  EXPECT_EQ(count(testing::takuzu(6), kNoLimit, budget), 4140);
  EXPECT_EQ(count(testing::golomb(7, 25), kNoLimit, budget), 10);
  EXPECT_EQ(count(testing::sudoku(3, 3), 1'000'000, budget), 1'000'000);
}

TEST_F(Solve, CountsComponentsTooLargeToRegroupAtEachStep) {
  const Family neighbours = Offsets{{200}, {{1}}};
  EXPECT_EQ(count({Schema::grid({200}, 0, 1), {{Compare{Op::kLe}, neighbours}}}, kNoLimit, budget),
            201);
  EXPECT_EQ(count({Schema::grid({200}, 0, 2), {{Compare{Op::kEq}, neighbours}}}, kNoLimit, budget),
            3);
  const Rule two_ones{Sum{Op::kEq, 2, {}}, Everything{}};
  EXPECT_EQ(count({Schema::grid({70}, 0, 1), {two_ones}}, kNoLimit, budget), 70 * 69 / 2);
}

TEST_F(Solve, MultipliesFreeCellsWithoutOverflow) {
  EXPECT_EQ(count({Schema::grid({15}, 0, 9), {}}, kNoLimit, budget), 1'000'000'000'000'000);
  EXPECT_EQ(count({Schema::grid({50}, 0, 999), {}}, kNoLimit, budget), kNoLimit);
}

TEST_F(Solve, CompletesARowOrNamesAMinimalConflict) {
  int conflicts = 0;
  for (int seed = 0; seed < 800; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = random_model(seed);
    const std::vector<Row> solutions = all_solutions(model);
    const Row partial = testing::random_row(random, model.schema, 0.4);
    const Scope every_cell = all_variables(length(partial));
    const std::optional<Row> row = complete(model, partial, random, budget);
    const std::optional<Scope> cells = conflict(model, partial, budget);
    ASSERT_EQ(row.has_value(), any_agrees_on(solutions, partial, every_cell));
    ASSERT_NE(row.has_value(), cells.has_value());
    if (row) {
      ASSERT_TRUE(std::ranges::binary_search(solutions, *row));
      ASSERT_TRUE(agrees_on(*row, partial, every_cell));
    }
    if (!cells) continue;
    conflicts += cells->size() > 1 ? 1 : 0;
    ASSERT_FALSE(any_agrees_on(solutions, partial, *cells));
    for (const Variable cell : *cells) {
      Scope others = *cells;
      std::erase(others, cell);
      ASSERT_TRUE(any_agrees_on(solutions, partial, others));
    }
  }
  EXPECT_GT(conflicts, 50);
}

TEST_F(Solve, KeepsAnUnseenValueUnlessTheDomainIsDeclared) {
  Model model{Schema::grid({3}, 1, 3), {{Compare{Op::kLt}, Everything{}}}};
  const Value half = model.schema.values.intern(1.5);
  const Value name = model.schema.values.intern("many");
  EXPECT_EQ(conflict(model, Row{kBlank, half, kBlank}, budget), Scope{Variable(1)});
  for (VariableInfo& variable : model.schema.variables) variable.declared = false;
  EXPECT_EQ(complete(model, Row{kBlank, half, Value(1)}, random, budget),
            (Row{Value(0), half, Value(1)}));
  EXPECT_EQ(complete(model, Row{kBlank, name, kBlank}, random, budget), std::nullopt);
  EXPECT_EQ(conflict(model, Row{Value(0), name, kBlank}, budget), Scope{Variable(1)});
}

TEST_F(Solve, NearMissesBreakEachRuleAloneWhereThatIsPossible) {
  for (int seed = 0; seed < 250; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = random_model(seed);
    const Checker checker(model);
    std::set<std::vector<int>> possible;
    for (const Row& row : testing::all_rows(model.schema))
      possible.insert(broken_rules(checker, row));
    const std::vector<Row> misses = near_misses(model, length(model.rules), random, budget);
    if (!possible.contains({})) {
      ASSERT_TRUE(misses.empty());
      continue;
    }
    std::set<std::vector<int>> found;
    for (const Row& miss : misses) found.insert(broken_rules(checker, miss));
    ASSERT_FALSE(found.contains({}));
    for (int rule = 0; rule < length(model.rules); ++rule) {
      const auto has_rule = [&](const auto& rules) { return std::ranges::count(rules, rule) > 0; };
      ASSERT_EQ(found.contains({rule}), possible.contains({rule}));
      ASSERT_EQ(std::ranges::any_of(found, has_rule), std::ranges::any_of(possible, has_rule));
    }
  }
}

TEST_F(Solve, NearMissesRunOutOnlyWhenNoInvalidRowIsLeft) {
  std::vector<Row> misses = near_misses(testing::latin_square(2), 100, random, budget);
  EXPECT_EQ(std::set(misses.begin(), misses.end()).size(), 14U);
  EXPECT_EQ(misses.size(), 14U);
}

TEST_F(Solve, NearMissesOfASudokuAreAFewCellsFromASolution) {
  const Model model = testing::sudoku(3, 3);
  const Checker checker(model);
  const std::vector<Row> misses = near_misses(model, 6, random, budget);
  for (int index = 0; index < 6; ++index) {
    EXPECT_EQ(broken_rules(checker, misses.at(index)), std::vector{index % 3});
  }
  // A row or a column is broken by one swap, so blanking the cells at fault mends the grid.
  Row mended = misses[0];
  const Scope at_fault = checker.explain(mended)[0].cells;
  for (const Variable cell : at_fault) mended[cell] = kBlank;
  EXPECT_EQ(std::ranges::count(mended, kBlank), 4);
  EXPECT_TRUE(complete(model, mended, random, budget));
}

TEST_F(Solve, ThrowsRatherThanGuessWhenTheBudgetEnds) {
  const Model model = testing::golomb(10, 54);
  const Row blank(10, kBlank);
  const auto expect_time_limit = [](const auto& ask) {
    Budget little = Budget::of_work(kWorkPerSecond / 30);
    try {
      ask(little);
      ADD_FAILURE() << "It answered.";
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), ErrorCode::kTimeLimit);
    }
  };
  expect_time_limit([&](Budget& little) { complete(model, blank, random, little); });
  expect_time_limit([&](Budget& little) { conflict(model, blank, little); });
  expect_time_limit([&](Budget& little) { sample(model, 1, random, little); });
  expect_time_limit([&](Budget& little) { near_misses(model, 1, random, little); });
  expect_time_limit([&](Budget& little) { count(model, 1, little); });
}

}  // namespace
}  // namespace ruleseer::solve
