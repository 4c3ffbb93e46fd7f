#include "learn/classic/valiant.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "small_problem.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

/// Whether every choice of up to `arity` filled cells of the row occurs in some valid example.
bool is_all_seen(RowView row, const Examples& examples, int arity) {
  for (unsigned cells = 1; cells < 1U << row.size(); ++cells) {
    const auto agrees = [&](RowView other) {
      for (unsigned cell = 0; cell < row.size(); ++cell) {
        if ((cells >> cell & 1U) != 0 && (row[cell] == kBlank || row[cell] != other[cell])) {
          return false;
        }
      }
      return true;
    };
    if (std::popcount(cells) > arity || !agrees(row)) continue;
    const auto shows = [&](int example) { return agrees(examples.row(example)); };
    if (std::ranges::none_of(examples.labelled(true), shows)) return false;
  }
  return true;
}

TEST(Valiant, AcceptsExactlyTheRowsWhoseTuplesWereAllSeen) {
  int collapses = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(seed);
    const Examples examples = random_examples(model, random, 0.1);
    const int arity = 1 + seed % 3;
    Lesson lesson(model.schema, examples);
    const Learned learned = learn_valiant(lesson.task(), arity);
    const Checker checker(model.schema, learned.rules);
    for (int trial = 0; trial < 40; ++trial) {
      const Row row = random_row(random, model.schema, 0.4);
      ASSERT_EQ(checker.accepts(row), is_all_seen(row, examples, arity));
    }
    const auto fits = [&](const Examples& some) {
      return std::ranges::none_of(some.labelled(false), [&](int example) {
        return is_all_seen(some.row(example), some, arity);
      });
    };
    ASSERT_EQ(learned.status, fits(examples) ? Status::kOptimal : Status::kContradictory);
    if (learned.status == Status::kOptimal) continue;
    ++collapses;
    EXPECT_TRUE(is_minimal_conflict(examples, learned.suspects, fits));
  }
  EXPECT_GT(collapses, 5);
}

TEST(Valiant, RecoversARandomFormulaOverTwentyVariables) {
  Random random(3);
  Model formula{Schema::grid({20}, 0, 1), {}};
  for (int clause = 0; clause < 45; ++clause) {
    Scope cells = all_variables(20);
    random.shuffle(cells);
    cells.resize(3);
    const Row falsifying{Value(random.below(2)), Value(random.below(2)), Value(random.below(2))};
    formula.rules.push_back({Table(Table::Lists::kForbidden, 3, falsifying), Listed{{cells}}});
  }
  const std::vector<Row> solutions = all_solutions(formula);
  ASSERT_GT(solutions.size(), 100U);
  Examples examples(20);
  for (const Row& row : solutions) examples.add(row, {true});
  Lesson lesson(formula.schema, examples);
  const Learned learned = learn_valiant(lesson.task(), default_valiant_arity(lesson.task()));
  EXPECT_EQ(all_solutions({formula.schema, learned.rules}), solutions);
}

TEST(Valiant, DropsTuplesThatASmallerOneCovers) {
  const Model target = latin_square(4);
  Examples examples(16);
  for (const Row& row : all_solutions(target)) examples.add(row, {true});
  Lesson lesson(target.schema, examples);
  EXPECT_EQ(constrained_cells(learn_valiant(lesson.task(), 3).rules, 16),
            constrained_cells(target.rules, 16));
}

TEST(Valiant, ListsAllowedTuplesOnALargeDomain) {
  Examples examples(2);
  for (int value = 0; value < 1000; ++value) examples.add(Row{Value(value), Value(value)}, {true});
  examples.add(Row{Value(1), Value(2)}, {false});
  Lesson lesson(Schema::grid({2}, 1, 1000), examples);
  const Learned learned = learn_valiant(lesson.task(), 2);
  EXPECT_EQ(learned.status, Status::kOptimal);
  EXPECT_TRUE(lesson.misjudged(learned.rules).empty());
}

}  // namespace
}  // namespace ruleseer::testing
