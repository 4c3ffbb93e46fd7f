// Models near the size limits, under budgets of work.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "model/checker.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

constexpr Work kLittle = kWorkPerSecond / 100;

/// The call must end with kTimeLimit, and no more than a hundredth over its budget.
template <class Ask>
void expect_to_stop(const Ask& ask) {
  Budget budget = Budget::of_work(kLittle);
  try {
    ask(budget);
    ADD_FAILURE() << "It answered.";
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::kTimeLimit);
  }
  EXPECT_LE(budget.spent(), kLittle + (kLittle / 100));
}

TEST(SolveLimits, EveryCallStopsAmongHugeDomains) {
  const Model model{Schema::grid({100}, 1, 10'000), {{Sum{Op::kEq, 5000, {}}, Everything{}}}};
  const Row blank(100, kBlank);
  Random random(1);
  expect_to_stop([&](Budget& budget) { complete(model, blank, random, budget); });
  expect_to_stop([&](Budget& budget) { conflict(model, blank, budget); });
  expect_to_stop([&](Budget& budget) { sample(model, 1, random, budget); });
  expect_to_stop([&](Budget& budget) { near_misses(model, 1, random, budget); });
  expect_to_stop([&](Budget& budget) { count(model, 1, budget); });
}

TEST(SolveLimits, PostingStopsWithinOneScope) {
  const Schema schema = Schema::grid({1000}, 1, 100);
  for (const Relation& relation : std::vector<Relation>{
           Sum{Op::kEq, 5000, {}}, AllDifferent{}, Compare{Op::kLe},
           Count{.values = all_values(100), .each = true, .op = Op::kEq, .value = 10}}) {
    SCOPED_TRACE(relation.index());
    sat::Solver solver;
    Encoder encoder(schema, solver);
    Budget earlier = Budget::unlimited();
    solver.assume(sat::kTrue, earlier);  // This pays for the cells.
    solver.retract(0);
    expect_to_stop([&](Budget& budget) {
      post_within(encoder, {relation, Everything{}}, sat::kTrue, budget);
    });
  }
}

/// Two pairs of cells must be equal, which is too rare to guess.
Model few_rules(int cells) {
  const auto pair = [](int first) { return Listed{{{Variable(first), Variable(first + 1)}}}; };
  return {Schema::grid({cells}, 1, 10'000),
          {{Compare{Op::kEq}, pair(0)}, {Compare{Op::kEq}, pair(2)}}};
}

TEST(SolveLimits, CellsInNoRuleAreNotEncoded) {
  const Model model = few_rules(1000);
  const Checker checker(model);
  Random random(1);
  Budget budget = Budget::of_work(kWorkPerSecond);
  Row partial(1000, kBlank);
  partial[0] = partial[999] = Value(7);

  const Row row = complete(model, partial, random, budget).value_or(partial);
  EXPECT_EQ(std::ranges::count(row, kBlank), 0);
  EXPECT_EQ(row[1], Value(7));
  EXPECT_EQ(row[999], Value(7));
  EXPECT_EQ(conflict(model, partial, budget), std::nullopt);
  partial[1] = Value(8);
  EXPECT_EQ(conflict(model, partial, budget), all_variables(2));
  const Row drawn = sample(model, 1, random, budget).at(0);
  EXPECT_TRUE(checker.accepts(drawn));
  EXPECT_GT(std::set(drawn.begin(), drawn.end()).size(), 900U);
  const Row miss = near_misses(model, 1, random, budget).at(0);
  EXPECT_FALSE(checker.accepts(miss));
  EXPECT_EQ(std::ranges::count(miss, kBlank), 0);
  EXPECT_EQ(count(model, 1'000'000, budget), 1'000'000);
}

TEST(SolveLimits, CellsInNoRuleStillTellRowsApart) {
  const Model model{Schema::grid({5}, 1, 3), {{Compare{Op::kEq}, Listed{{all_variables(2)}}}}};
  Random random(1);
  Budget budget = Budget::unlimited();
  const auto distinct = [](const auto& rows) { return std::set(rows.begin(), rows.end()).size(); };
  EXPECT_EQ(distinct(sample(model, 1000, random, budget)), 3U * 27);
  EXPECT_EQ(distinct(near_misses(model, 1000, random, budget)), 6U * 27);
  EXPECT_EQ(count(model, 1000, budget), 3 * 27);
  EXPECT_EQ(count(model, 80, budget), 80);
}

TEST(SolveLimits, AnswersForNoRulesAtTheSizeLimit) {
  const Model model{Schema::grid({10'000}, 1, 10'000), {}};
  const Row blank(10'000, kBlank);
  Random random(1);
  Budget budget = Budget::of_work(kLittle);
  EXPECT_TRUE(complete(model, blank, random, budget));
  EXPECT_EQ(conflict(model, blank, budget), std::nullopt);
  EXPECT_EQ(sample(model, 2, random, budget).size(), 2U);
  EXPECT_TRUE(near_misses(model, 1, random, budget).empty());
  EXPECT_EQ(count(model, 1'000'000, budget), 1'000'000);
}

}  // namespace
}  // namespace ruleseer::solve
