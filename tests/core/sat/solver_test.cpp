#include "sat/solver.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sat/encodings.hpp"

namespace ruleseer::sat {
namespace {

TEST(Solver, AssumesAndRetracts) {
  Solver solver;
  const Literals x = solver.new_variables(4);
  solver.add_clause({~x[0], x[1]});
  solver.add_clause({~x[1], ~x[2], x[3]});
  solver.add_clause({~x[1], ~x[2], ~x[3]});
  Budget budget = Budget::unlimited();
  ASSERT_TRUE(solver.assume(x[0], budget));
  EXPECT_FALSE(solver.assume(x[2], budget));
  EXPECT_FALSE(solver.assume(~x[1], budget));
  EXPECT_TRUE(solver.holds(x[1]));
  EXPECT_FALSE(solver.holds(x[2]));
  solver.retract(0);
  EXPECT_FALSE(solver.holds(x[1]));
  EXPECT_TRUE(solver.assume(x[2], budget));
}

TEST(Solver, FollowsHints) {
  Solver solver;
  const Literals x = solver.new_variables(5);
  add_at_most_one(solver, x);
  for (const Literal literal : x) solver.prefer(literal);
  solver.prioritise(x[3]);
  Budget budget = Budget::unlimited();
  ASSERT_EQ(solver.solve(budget), Answer::kSatisfiable);
  EXPECT_TRUE(solver.value(x[3]));
  EXPECT_TRUE(solver.value(kTrue));
}

TEST(Solver, SeedsVaryTheModel) {
  Solver solver;
  const Literals x = solver.new_variables(6);
  add_exactly_one(solver, x);
  std::set<Literal> chosen;
  for (int seed = 0; seed < 60; ++seed) {
    solver.randomise(seed);
    Budget budget = Budget::unlimited();
    ASSERT_EQ(solver.solve(budget), Answer::kSatisfiable);
    for (const Literal literal : x) {
      if (solver.value(literal)) chosen.insert(literal);
    }
  }
  EXPECT_EQ(chosen.size(), x.size());
}

}  // namespace
}  // namespace ruleseer::sat
