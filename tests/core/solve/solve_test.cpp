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
#include "support/solve_checks.hpp"

namespace ruleseer::solve {
namespace {

using testing::all_solutions;
using testing::broken_rules;
using testing::kNoLimit;
using testing::random_model;

class Solve : public ::testing::Test {
 protected:
  Random random{1};
  Budget budget = Budget::unlimited();
};

TEST_F(Solve, SamplesTheWholeSolutionSetAndNoRowTwice) {
  for (int seed = 0; seed < 250; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = random_model(seed);
    testing::check_sample(model, all_solutions(model), random);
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
    SCOPED_TRACE(seed);
    const Model model = random_model(seed);
    testing::check_count(model, all_solutions(model), random);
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
    int blamed = 0;
    testing::check_completion(model, all_solutions(model), random, &blamed);
    conflicts += blamed > 1 ? 1 : 0;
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
    testing::check_near_misses(model, random);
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
