#include <gtest/gtest.h>

#include <cmath>

#include "learn/auto/pool.hpp"
#include "study.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

using automatic::Candidates;
using automatic::Catalogue;

TEST(AutoSampling, PredicatesAndRedrawsAgreeWithTheChecker) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Model model = random_model(seed);
    const Checker checker(model);
    Budget budget = Budget::unlimited();
    Catalogue catalogue(model.schema, budget);
    Candidates rules;
    for (const Rule& rule : model.rules) rules.push_back(catalogue.add_rule(rule));
    Random random(seed);
    for (int trial = 0; trial < 30; ++trial) {
      const Row row = random_row(random, model.schema, 0.1);
      ASSERT_EQ(catalogue.accepts(rules, row), checker.accepts(row)) << seed;
    }
    Row row(model.schema.width(), kBlank);
    const bool found = automatic::Resampler(catalogue, rules)
                           .redraw(row, all_variables(length(row)), 100'000, random);
    ASSERT_EQ(found, !all_solutions(model).empty()) << seed;
    ASSERT_TRUE(!found || checker.accepts(row)) << seed;
  }
}

TEST(AutoSampling, AGainIsTheShareOfSolutionsThatARuleRemoves) {
  const Model model = sudoku(2, 2);
  Budget budget = Budget::unlimited();
  Catalogue catalogue(model.schema, budget);
  const Candidates latin{catalogue.add_rule(model.rules[0]), catalogue.add_rule(model.rules[1])};
  const Row start = all_solutions(model).front();
  automatic::Pool pool(catalogue, latin, {start}, 1);
  // Backtracking draws solutions only roughly uniformly.
  EXPECT_NEAR(pool.gain(catalogue.add_rule(model.rules[2]), 256).middle(), std::log2(576.0 / 288),
              0.35);
  const Rule implied{Sum{Op::kEq, 10, {}}, Blocks::lines({4, 4}, 1)};
  EXPECT_EQ(pool.gain(catalogue.add_rule(implied), 256).low, 0);
}

TEST(AutoSuggestions, StartValidAreNewAndTeachTheRules) {
  const Model target = queens(7);
  Examples examples(7);
  for (int asked = 0; asked < 16; ++asked) {
    Lesson lesson(target.schema, examples, Budget::of_work(automatic::kDefaultWork));
    const Row row = automatic::suggest(lesson.task());
    examples.add(row, {Checker(target).accepts(row)});
    EXPECT_EQ(examples.first_occurrences().back(), asked);
  }
  EXPECT_LT(examples.labelled(true).front(), 4);
  EXPECT_GE(examples.labelled(false).size(), 3U);
  EXPECT_EQ(disagreements(target, study(target.schema, examples).learned.rules), 0);
}

}  // namespace
}  // namespace ruleseer::testing
