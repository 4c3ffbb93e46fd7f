#include "solve/encoder.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/checker.hpp"
#include "solve/draw.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"
#include "support/solve_checks.hpp"

namespace ruleseer::solve {
namespace {

using testing::allows;
using testing::random_model;
using testing::random_row;

/// As `allows`, by unit propagation alone.
bool survives_propagation(const Encoder& encoder, RowView row, sat::Literal literal) {
  sat::Literals assumptions = encoder.fixing(row);
  assumptions.push_back(literal);
  Budget budget = Budget::unlimited();
  const bool survives = std::ranges::all_of(
      assumptions, [&](sat::Literal given) { return encoder.solver().assume(given, budget); });
  encoder.solver().retract(0);
  return survives;
}

/// Compares the first rule of a model, posted and broken, with the checker on each row.
void expect_agreement(const Model& model, Blanks blanks, const std::vector<Row>& rows) {
  sat::Solver solver;
  Encoder encoder(model.schema, solver, blanks);
  const sat::Literal kept = solver.new_variable();
  encoder.post(model.rules[0], kept);
  const sat::Literal broken = encoder.broken(model.rules[0]);
  const Checker checker(model);
  for (const Row& row : rows) {
    const bool breaks = checker.breaks(0, row);
    ASSERT_EQ(allows(encoder, row, kept), !breaks);
    ASSERT_EQ(allows(encoder, row, broken), breaks);
    ASSERT_TRUE(allows(encoder, row, ~broken));
    if (blanks == Blanks::kForbidden) {
      ASSERT_EQ(survives_propagation(encoder, row, kept), !breaks);
    }
  }
}

TEST(Encoder, AgreesWithTheCheckerOnRandomRules) {
  for (int seed = 0; seed < 1200; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = random_model(seed);
    const bool blanks = seed % 2 == 1;
    Random random(seed);
    std::vector<Row> rows(25);
    for (Row& row : rows) row = random_row(random, model.schema, blanks ? 0.2 : 0);
    expect_agreement(model, blanks ? Blanks::kAllowed : Blanks::kForbidden, rows);
  }
}

TEST(Encoder, AgreesWithTheCheckerOnLargeDomains) {
  const Schema schema = Schema::grid({4}, -20, 209);
  // Values near the ends and the middle, so that equations are often met.
  const std::vector<int> common{0, 1, 19, 20, 21, 30, 40, 219, 229};
  Random random(1);
  std::vector<Row> rows(40, Row(4));
  for (Row& row : rows) {
    for (Value& value : row) value = Value(random.pick(common));
  }
  for (const Op op : {Op::kEq, Op::kNe, Op::kLt, Op::kGe}) {
    for (const Relation& relation :
         std::vector<Relation>{CompareDifferences{op, true}, CompareDifferences{op, false},
                               Sum{op, 0, {1, -2, 2, -1}}, Difference{op, true, 10}}) {
      SCOPED_TRACE(relation.index());
      const Scope scope = all_variables(arity(relation));
      expect_agreement({schema, {{relation, Listed{{scope}}}}}, Blanks::kForbidden, rows);
    }
  }
}

TEST(Encoder, AgreesWithTheCheckerOnWideTables) {
  const Schema schema = Schema::grid({40}, 1, 3);
  Random random(1);
  // Each row is the one before with a cell drawn again, and every other one is listed.
  std::vector<Row> rows{random_row(random, schema)};
  std::vector<Value> tuples;
  for (int index = 0; index < 60; ++index) {
    Row row = rows.back();
    row[random.below(40)] = Value(random.below(3));
    if (index % 2 == 0) tuples.insert(tuples.end(), row.begin(), row.end());
    rows.push_back(row);
  }
  for (const auto lists : {Table::Lists::kAllowed, Table::Lists::kForbidden}) {
    expect_agreement({schema, {{Table(lists, 40, tuples), Everything{}}}}, Blanks::kForbidden,
                     rows);
  }
}

TEST(Encoder, SeesAtOnceThatTooFewValuesCannotAllDiffer) {
  const Schema schema = Schema::grid({30}, 1, 29);
  sat::Solver solver;
  Encoder encoder(schema, solver);
  encoder.post({AllDifferent{}, Everything{}});
  Budget budget = Budget::of_work(kWorkPerSecond / 100);
  EXPECT_EQ(solver.solve(budget), sat::Answer::kUnsatisfiable);
}

TEST(Draw, ReachesEverySolutionAndNoneFarMoreOftenThanTheRest) {
  const Model model = testing::sudoku(2, 2);
  const std::vector<Row> solutions = testing::all_solutions(model);
  sat::Solver solver;
  Encoder encoder(model.schema, solver);
  encoder.post(model.rules);
  Random random(1);
  Budget budget = Budget::unlimited();
  std::vector<int> times(solutions.size());
  for (int round = 0; round < 20 * length(solutions); ++round) {
    ASSERT_EQ(draw(encoder, random, budget), sat::Answer::kSatisfiable);
    ++times.at(std::ranges::find(solutions, encoder.row()) - solutions.begin());
  }
  EXPECT_GT(std::ranges::min(times), 0);
  EXPECT_LT(std::ranges::max(times), 60);
}

}  // namespace
}  // namespace ruleseer::solve
