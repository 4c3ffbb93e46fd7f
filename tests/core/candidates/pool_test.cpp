#include "candidates/pool.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "candidates/assessor.hpp"
#include "candidates/enumerate.hpp"
#include "model/checker.hpp"
#include "model/wording.hpp"
#include "solve/solve.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

using namespace candidates;

Specimens specimens_of(const Schema& board, const std::vector<Row>& valid) {
  std::vector<Specimen> examples;
  for (const Row& row : valid) examples.push_back({0, row});
  return {{board}, examples, {}};
}

TEST(Pool, JudgesEveryCandidateAsTheCheckerDoes) {
  int measures = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Model model = opened(random_measured(17 * seed));
    Random random(seed);
    Budget budget = Budget::unlimited();
    // With one example, the pool skips the sites where a row is like it.
    Specimens specimens =
        specimens_of(model.schema, solve::sample(model, seed % 2 == 0 ? 1 : 5, random, budget));
    Pool pool(specimens, budget);
    const std::vector<Specimen> foils = random_foils(specimens, Habits(specimens), random);
    Enumerator enumerator(pool, false);
    enumerator.offer_commonest(foils);
    enumerator.offer_rest(foils, {});
    for (int row = 0; row < 6; ++row) {
      const bool edits = row % 2 == 0 && specimens.valid_count() > 0;
      specimens.add_rival(0, edits ? small_edit(specimens[0].row, model.schema, random)
                                   : random_row(random, model.schema, row == 5 ? 0.3 : 0));
    }
    pool.judge();
    for (int candidate = 0; candidate < pool.size(); candidate += 1 + (pool.size() / 500)) {
      const Rule& rule = pool[candidate].rule;
      measures += std::holds_alternative<Measured>(rule.relation) ? 1 : 0;
      const Checker checker(model.schema, {&rule, 1});
      for (int index = 0; index < specimens.size(); ++index) {
        ASSERT_EQ(pool[candidate].rejected.has(index), checker.breaks(0, specimens[index].row))
            << seed << " " << index << " " << describe(rule, model.schema, Locale::kEnglish);
      }
    }
  }
  EXPECT_GT(measures, 1000);
}

TEST(Rivals, AreAllTheOtherSolutionsInTheEnd) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Model model = seed % 2 == 0 ? random_model(seed) : opened(random_measured(seed));
    const std::vector<Row> solutions = all_solutions(model);
    if (solutions.empty() || solutions.size() > 300) continue;
    Specimens specimens = specimens_of(model.schema, {solutions[0]});
    Budget budget = Budget::unlimited();
    Pool pool(specimens, budget);
    Choice rules;
    for (const Rule& rule : model.rules) rules.push_back(pool.impose(rule, {}));
    const Habits habits(specimens);
    Random random(seed);
    const std::vector example{0};
    Rivals::Drawn drawn = Rivals(pool, habits, 0).draw(rules, 1000, example, example, random);
    EXPECT_TRUE(drawn.is_whole) << seed;
    drawn.rows.push_back(solutions[0]);
    EXPECT_TRUE(std::ranges::is_permutation(drawn.rows, solutions)) << seed;
  }
}

TEST(Assessor, CreditsARuleWithTheShareOfSolutionsThatItRemoves) {
  constexpr int kExamples = 100;
  const Model model = sudoku(2, 2);
  Random random(1);
  Budget budget = Budget::unlimited();
  Specimens specimens = specimens_of(model.schema, solve::sample(model, kExamples, random, budget));
  Pool pool(specimens, budget);
  Choice rules;
  for (const Rule& rule : model.rules) rules.push_back(pool.impose(rule, {}));
  rules.push_back(pool.impose({Sum{Op::kEq, 10, {}}, Blocks::lines({4, 4}, 1)}, {}));
  pool.judge();
  const Habits habits(specimens);
  Assessor assessor(pool, habits, random);
  // Solutions are drawn only roughly uniformly.
  EXPECT_NEAR(assessor.weigh(rules, rules[2], Look::kClose, 0) / kExamples, std::log2(576.0 / 288),
              0.35);
  EXPECT_EQ(assessor.weigh(rules, rules[3], Look::kClose, 0), 0);
}

}  // namespace
}  // namespace ruleseer::testing
