#include "sat/encodings.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "base/random.hpp"
#include "base/util.hpp"

namespace ruleseer::sat {
namespace {

bool allows(Solver& solver, const Literals& assumptions) {
  Budget budget = Budget::unlimited();
  return solver.solve(budget, assumptions) == Answer::kSatisfiable;
}

/// Compares both bounds on a random sum with arithmetic, on random assignments.
void check_random_sum(Random& random, int count, int heaviest) {
  Solver solver;
  const Literals variables = solver.new_variables(count);
  std::vector<Term> terms;
  Weight bound = random.below(3) - 1;
  for (const Literal variable : variables) {
    terms.push_back({variable, random.below(2 * heaviest + 1) - heaviest});
    if (random.chance(0.5)) bound += terms.back().weight;
  }
  const Literal at_most = solver.new_variable();
  const Literal at_least = solver.new_variable();
  add_sum_at_most(solver, terms, bound, at_most);
  add_sum_at_least(solver, terms, bound, at_least);
  for (int trial = 0; trial < 20; ++trial) {
    Literals assumptions;
    Weight sum = 0;
    for (const Term& term : terms) {
      assumptions.push_back(term.literal.is(random.chance(0.5)));
      if (assumptions.back() == term.literal) sum += term.weight;
    }
    ASSERT_TRUE(allows(solver, assumptions));
    assumptions.push_back(at_most);
    ASSERT_EQ(allows(solver, assumptions), sum <= bound);
    assumptions.back() = at_least;
    ASSERT_EQ(allows(solver, assumptions), sum >= bound);
  }
}

TEST(Encodings, SmallSumsAgreeWithArithmetic) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const int count = random.below(9);
    check_random_sum(random, count, 1 + random.below(6));
  }
}

TEST(Encodings, ExactCountsAgreeWithArithmetic) {
  constexpr int kSize = 7;
  for (int count = 0; count <= kSize; ++count) {
    Solver solver;
    const Literals literals = solver.new_variables(kSize);
    const Literal condition = solver.new_variable();
    add_exactly(solver, literals, count, condition);
    for (unsigned bits = 0; bits < 1U << kSize; ++bits) {
      Literals assumptions;
      for (unsigned at = 0; at < kSize; ++at)
        assumptions.push_back(literals[at].is(((bits >> at) & 1U) != 0));
      ASSERT_TRUE(allows(solver, assumptions));
      assumptions.push_back(condition);
      ASSERT_EQ(allows(solver, assumptions), std::popcount(bits) == count);
    }
  }
}

TEST(Encodings, LargeSumsAgreeWithArithmetic) {
  Random random(2);
  for (int trial = 0; trial < 10; ++trial) check_random_sum(random, 30, 1'000'000);
  check_random_sum(random, 900, 1);
}

TEST(Encodings, LargeCardinalityBoundsPropagateFully) {
  Random random(3);
  for (const int count : {500, 512, 777}) {
    Solver solver;
    Literals literals = solver.new_variables(count);
    const int bound = count / 2;
    add_at_most(solver, literals, bound);
    Budget budget = Budget::unlimited();
    for (int trial = 0; trial < 3; ++trial) {
      random.shuffle(literals);
      for (int at = 0; at < bound; ++at) ASSERT_TRUE(solver.assume(literals[at], budget));
      for (int at = bound; at < count; ++at) ASSERT_TRUE(solver.holds(~literals[at]));
      solver.retract(0);
    }
  }
}

TEST(Encodings, ExactlyOneAllowsEachSingleAndNoPair) {
  for (const int count : {1, 2, 7, 11, 30, 130}) {
    Solver solver;
    const Literals literals = solver.new_variables(count);
    add_exactly_one(solver, literals);
    EXPECT_FALSE(allows(solver, {~any_of(solver, literals)}));
    for (int first = 0; first < count; ++first) {
      for (int second = first; second < count; second += 1 + count / 20) {
        ASSERT_EQ(allows(solver, {literals[first], literals[second]}), first == second);
      }
    }
  }
}

TEST(Encodings, CardinalityBoundsAreTight) {
  for (int bound = -1; bound <= 7; ++bound) {
    Solver solver;
    const Literals literals = solver.new_variables(6);
    add_at_most(solver, literals, bound);
    add_at_least(solver, literals, bound);
    for (int count = 0; count <= length(literals); ++count) {
      Literals assumptions;
      for (int at = 0; at < length(literals); ++at)
        assumptions.push_back(literals[at].is(at < count));
      EXPECT_EQ(allows(solver, assumptions), count == bound);
    }
  }
}

}  // namespace
}  // namespace ruleseer::sat
