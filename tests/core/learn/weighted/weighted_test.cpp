#include "learn/weighted/weighted.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "model/checker.hpp"
#include "solve/predict.hpp"
#include "support/brute_force.hpp"
#include "support/labelling.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

Model random_preferences(Random& random) {
  Model model{Schema::grid({5}, 1, 3), {}};
  while (model.rules.size() < 8) {
    const Scope cells{Variable(random.below(5)), Variable(random.below(5))};
    const Combination pair{{{Value(random.below(3))}, {Value(random.below(3))}}};
    model.rules.push_back({.relation = random.chance(0.5) ? Relation(pair) : Compare{Op::kEq},
                           .family = Listed{{cells}},
                           .soft = Soft{0.25 * (4 + random.below(12))}});
  }
  return model;
}

/// The probability of each of all the rows.
std::vector<double> probabilities(const Model& model) {
  const Checker checker(model);
  std::vector<double> odds;
  double total = 0;
  for (const Row& row : all_rows(model.schema))
    total += odds.emplace_back(std::exp2(-checker.cost(row)));
  for (double& each : odds) each /= total;
  return odds;
}

TEST(Weighted, RecoversTheDistributionThatDrewTheExamples) {
  for (int seed = 0; seed < 3; ++seed) {
    Random random(seed);
    const Model truth = random_preferences(random);
    const std::vector<Row> rows = all_rows(truth.schema);
    const std::vector<double> wanted = probabilities(truth);
    Examples examples(5);
    while (examples.size() < 5000) {
      const int index = random.below(length(rows));
      if (random.chance(wanted[index] / std::ranges::max(wanted)))
        examples.add(rows[index], {true});
    }
    const Learned learned =
        weighted::learn(Lesson(truth.schema, examples).task(), weighted::kDefaultPenalty);
    const std::vector<double> found = probabilities({truth.schema, learned.rules});
    double distance = 0;
    for (int index = 0; index < length(rows); ++index)
      distance += std::abs(found[index] - wanted[index]) / 2;
    EXPECT_LT(distance, 0.06) << seed;
    EXPECT_TRUE(std::ranges::all_of(
        learned.rules, [](const Rule& rule) { return rule.soft && rule.soft->weight > 0; }));
  }
}

TEST(Predict, GivesTheValueThatBruteForceFindsLikeliest) {
  Budget budget = Budget::unlimited();
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Model model = random_preferences(random);
    const std::vector<Row> rows = all_rows(model.schema);
    const std::vector<double> odds = probabilities(model);
    Examples asked(5);
    while (asked.size() < 10) {
      Row partial = random_row(random, model.schema, 0.6);
      partial[asked.size() % 5] = Value(random.below(3));
      asked.add(partial, {});
    }
    const std::vector<Row> predicted = solve::predict(model, asked, random, budget);
    for (int query = 0; query < asked.size(); ++query) {
      std::vector marginals(5, std::vector<double>(3));
      const auto fits = [](Value given, Value value) { return given == kBlank || given == value; };
      for (int index = 0; index < length(rows); ++index) {
        if (!std::ranges::equal(asked.row(query), rows[index], fits)) continue;
        for (int cell = 0; cell < 5; ++cell) marginals[cell][rows[index][cell]] += odds[index];
      }
      for (int cell = 0; cell < 5; ++cell)
        ASSERT_GT(marginals[cell][predicted[query][cell]],
                  0.9999 * std::ranges::max(marginals[cell]));
    }
  }
}

}  // namespace
}  // namespace ruleseer::testing
