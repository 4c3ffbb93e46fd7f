#include "learn/tree/decision_tree.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace ruleseer {
namespace {

template <class IsValid>
Examples random_rows(int count, int width, int values, const IsValid& is_valid) {
  Random random(1);
  Examples examples(width);
  for (int index = 0; index < count; ++index) {
    Row row(width);
    for (Value& value : row) value = Value(random.below(values));
    examples.add(row, {is_valid(row)});
  }
  return examples;
}

DecisionTree grow(const Examples& examples, FeatureKind kind, TreeLimits limits = {}) {
  Budget budget = Budget::unlimited();
  return {examples, std::vector(examples.width(), kind), budget, limits};
}

TEST(DecisionTree, SplitsAnOrderedFeatureAtAThreshold) {
  const auto examples = random_rows(200, 3, 10, [](RowView row) { return row[1] > 6; });
  const auto tree = grow(examples, FeatureKind::kOrdered);
  ASSERT_EQ(tree.nodes().size(), 3U);
  EXPECT_EQ(tree.nodes()[0].test.feature, 1);
  EXPECT_EQ(tree.nodes()[0].test.at_most, 6);
}

TEST(DecisionTree, SplitsACategoryIntoSets) {
  const auto examples = random_rows(200, 3, 6, [](RowView row) { return row[2] % 2 == 0; });
  const auto tree = grow(examples, FeatureKind::kCategorical);
  ASSERT_EQ(tree.nodes().size(), 3U);
  EXPECT_EQ(tree.nodes()[0].test.among, (ValueSet{Value(1), Value(3), Value(5)}));
}

TEST(DecisionTree, FitsAnyConsistentLabels) {
  const auto examples =
      random_rows(500, 4, 5, [](RowView row) { return (row[0] + row[1] * row[3]) % 2 == 0; });
  for (const auto kind : {FeatureKind::kOrdered, FeatureKind::kCategorical}) {
    const auto tree = grow(examples, kind);
    for (int index = 0; index < examples.size(); ++index) {
      EXPECT_EQ(tree.probability(examples.row(index)), examples.valid(index) ? 1 : 0);
    }
  }
}

TEST(DecisionTree, GivesTheShareOfValidRowsWhereItStops) {
  Examples examples(1);
  for (const bool valid : {true, false, false, false}) examples.add(Row{Value(0)}, {valid});
  examples.add(Row{Value(1)}, {true});
  const auto tree = grow(examples, FeatureKind::kOrdered);
  EXPECT_EQ(tree.probability(Row{Value(0)}), 0.25);
  EXPECT_EQ(tree.probability(Row{kBlank}), 0.4);
  EXPECT_EQ(grow(examples, FeatureKind::kOrdered, {.max_depth = 0}).nodes().size(), 1U);
  EXPECT_EQ(grow(examples, FeatureKind::kOrdered, {.min_leaf = 2}).nodes().size(), 1U);
  EXPECT_EQ(grow(Examples(1), FeatureKind::kOrdered).probability(Row{Value(0)}), 0);
}

}  // namespace
}  // namespace ruleseer
