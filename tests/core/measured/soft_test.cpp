// Soft rules and conflicts between rules, against brute force; and schedules of a real size.

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "api/model_json.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"
#include "support/brute_force.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"
#include "support/solve_checks.hpp"

namespace ruleseer::testing {
namespace {

using api::Json;

/// A model of either kind, with a few more rules.
Model crowded_model(int seed, Random& random) {
  Model model = seed % 2 == 0 ? random_model(seed) : opened(random_measured(seed));
  for (int more = 0; more < 3; ++more) {
    const Value value = random.pick(model.schema.palette());
    model.rules.push_back(
        seed % 2 == 0 ? random_rule(random, model.schema)
                      : Rule{Measured{.of = {{.values = {value}}}, .term = {.offset = more % 2}},
                             more == 0 ? Family(EachCell{}) : Runs{{Everything{}}, 1 + more}});
  }
  return model;
}

std::vector<Row> completions(const Model& model, RowView partial) {
  const auto fits = [](Value given, Value value) { return given == kBlank || given == value; };
  std::vector<Row> rows = all_solutions(model);
  std::erase_if(rows, [&](const Row& row) { return !std::ranges::equal(partial, row, fits); });
  return rows;
}

Model schedule(const char* name) {
  return built(Json::parse(std::ifstream("tests/support/schedules.json"))[name]["model"]);
}

class SoftRules : public ::testing::Test {
 protected:
  Model softened_model(int seed) {
    Model model = crowded_model(seed, random);
    for (Rule& rule : model.rules) {
      if (random.chance(0.75)) rule.soft = Soft{.weight = 0.25 * (1 + random.below(12))};
    }
    return model;
  }

  Random random{1};
  Budget budget = Budget::unlimited();
};

TEST_F(SoftRules, CostTheirWeightOnEachScopeThatIsBroken) {
  const Model model{
      Schema::grid({2, 3}, 1, 3),
      {{.relation = AllDifferent{}, .family = Blocks::lines({2, 3}, 1), .soft = Soft{1.5}}}};
  const Checker checker(model);
  const Row ones(6, Value(0));
  EXPECT_TRUE(checker.accepts(ones));
  EXPECT_EQ(checker.cost(ones), 3);
  EXPECT_TRUE(checker.explain(ones).at(0).soft);
}

TEST_F(SoftRules, ChangeNoVerdict) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = softened_model(seed);
    const std::vector<Row> solutions = all_solutions(solve::hard_part(model));
    ASSERT_EQ(all_solutions(model), solutions);
    check_count(model, solutions, random);
    check_sample(model, solutions, random);
    check_completion(model, solutions, random);
    for (const Row& miss : solve::near_misses(model, 3, random, budget))
      ASSERT_FALSE(std::ranges::binary_search(solutions, miss));
  }
}

TEST_F(SoftRules, AreBrokenAsLittleAsBruteForceBreaksThem) {
  int costly = 0;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = softened_model(seed);
    const Row partial = random_row(random, model.schema, 0.8);
    const std::vector<Row> rows = completions(model, partial);
    const auto found = solve::cheapest(model, partial, random, budget, kWorkPerSecond);
    ASSERT_EQ(found.has_value(), !rows.empty());
    if (!found) continue;
    const Checker checker(model);
    const auto cost = [&](const Row& row) { return checker.cost(row); };
    ASSERT_TRUE(found->is_optimal && std::ranges::binary_search(rows, found->row));
    ASSERT_EQ(cost(found->row), cost(std::ranges::min(rows, {}, cost)));
    costly += cost(found->row) > 0 ? 1 : 0;
  }
  EXPECT_GT(costly, 100);
}

TEST_F(SoftRules, GiveAValidRowAndNoProofWhenTimeIsShort) {
  Model ward = schedule("ward");
  // Days off already come two in a row, so the cover cannot be met with so few working days.
  Rule wish = ward.rules[6];
  std::get<Measured>(wish.relation).term.offset = 2;
  wish.soft = Soft{};
  ward.rules.push_back(wish);
  const Row blank(ward.schema.width(), kBlank);
  const auto found = solve::cheapest(ward, blank, random, budget, kWorkPerSecond / 10);
  ASSERT_TRUE(found);
  EXPECT_FALSE(found->is_optimal);
  EXPECT_TRUE(Checker(ward).accepts(found->row));
  EXPECT_LT(Checker(ward).cost(found->row),
            Checker(ward).cost(solve::sample(ward, 1, random, budget)[0]));
}

TEST(Conflicts, NameRulesThatAreAllNeeded) {
  Random random(2);
  Budget budget = Budget::unlimited();
  int several = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Model model = crowded_model(seed, random);
    const Row partial = random_row(random, model.schema, 0.85);
    if (!completions(model, partial).empty()) continue;
    Model named{model.schema, {}};
    for (const int rule : solve::conflicting_rules(model, partial, budget))
      named.rules.push_back(model.rules[rule]);
    ASSERT_TRUE(completions(named, partial).empty());
    for (int rule = 0; rule < length(named.rules); ++rule) {
      Model others = named;
      others.rules.erase(others.rules.begin() + rule);
      ASSERT_FALSE(completions(others, partial).empty());
    }
    several += named.rules.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(several, 10);
}

TEST(Schedules, AreCompletedWithLittleWork) {
  for (const auto& [name, work] :
       {std::pair{"ward", kWorkPerSecond / 10}, {"league", 10 * kWorkPerSecond}}) {
    const Model model = schedule(name);
    Random random(1);
    Budget budget = Budget::of_work(work);
    const auto found =
        solve::cheapest(model, Row(model.schema.width(), kBlank), random, budget, work);
    ASSERT_TRUE(found && found->is_optimal) << name;
    EXPECT_TRUE(Checker(model).explain(found->row).empty());
  }
}

}  // namespace
}  // namespace ruleseer::testing
