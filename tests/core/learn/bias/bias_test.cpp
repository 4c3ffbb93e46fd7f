#include "learn/bias/bias.hpp"

#include <gtest/gtest.h>

namespace ruleseer {
namespace {

int count_candidates(const Bias& bias, const Schema& schema) {
  int count = 0;
  for (int entry = 0; entry < length(bias); ++entry) {
    for_each_candidate(bias, entry, schema, [&](ScopeView) { return ++count > 0; });
  }
  return count;
}

Table forbidding(int arity, std::initializer_list<int> values) {
  Row tuples;
  for (const int value : values) tuples.push_back(Value(value));
  return {Table::Lists::kForbidden, arity, tuples};
}

TEST(Bias, TriesEachOrderOfTheCellsOnlyWhenItMatters) {
  const Schema schema = Schema::grid({5}, 1, 3);
  EXPECT_EQ(count_candidates(comparison_bias(), schema), 6 * 10);
  EXPECT_EQ(count_candidates({{Compare{Op::kLt}}}, schema), 20);
  EXPECT_EQ(count_candidates({{NotAllEqual{}}}, schema), 10);
  EXPECT_EQ(count_candidates({{forbidding(2, {0, 1, 1, 0})}}, schema), 10);
  EXPECT_EQ(count_candidates({{forbidding(3, {0, 1, 2})}}, schema), 60);
  EXPECT_EQ(count_candidates({{forbidding(1, {0})}}, schema), 5);
  EXPECT_EQ(count_candidates({{NotAllEqual{}}}, Schema::grid({2}, 1, 3)), 0);
}

TEST(Bias, KeepsToAGivenFamily) {
  const Schema schema = Schema::grid({3, 4}, 1, 4);
  const Blocks rows = Blocks::lines(schema.shape, 1);
  EXPECT_EQ(count_candidates({{AllDifferent{}, rows}}, schema), 3 * 6);
  EXPECT_EQ(count_candidates({{Sum{Op::kEq, 10, {}}, rows}}, schema), 3);
}

TEST(Bias, DoesNotOrderNames) {
  Schema schema = Schema::grid({4}, 1, 2);
  schema.variables[0].domain = {schema.values.intern("red")};
  EXPECT_EQ(count_candidates(comparison_bias(), schema), 2 * 6 + 4 * 3);
}

}  // namespace
}  // namespace ruleseer
