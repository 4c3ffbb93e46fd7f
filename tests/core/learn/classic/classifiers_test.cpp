#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.hpp"
#include "learn/classic/classacq.hpp"
#include "learn/classic/hyperplane.hpp"
#include "small_problem.hpp"
#include "support/brute_force.hpp"

namespace ruleseer::testing {
namespace {

constexpr int kMostRules = 5000;

int weighted_sum(const Point& weights, RowView row) {
  int sum = 0;
  for (int cell = 0; cell < length(row); ++cell) sum += weights[cell] * row[cell];
  return sum;
}

TEST(Classifiers, BecomeRulesThatAgreeOnEveryRow) {
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(seed);
    const Examples examples = random_examples(model, random, 0.2);
    const bool is_svm = seed % 2 == 0;
    const std::vector<Prototype> prototypes =
        is_svm ? learn_hyperplane(Lesson(model.schema, examples).task()).as_prototypes()
               : nearest_neighbours(Lesson(model.schema, examples).task());
    Lesson lesson(model.schema, examples);
    const Learned learned =
        learn_classacq(lesson.task(), is_svm ? Classifier::kSvm : Classifier::kNearest, kMostRules);
    const Checker checker(model.schema, learned.rules);
    for (const Row& row : all_rows(model.schema))
      ASSERT_EQ(checker.accepts(row), is_nearest_valid(prototypes, model.schema, row));
    EXPECT_EQ(learned.suspects, lesson.misjudged(learned.rules));
  }
}

TEST(Classifiers, NearestNeighbourMeasuresNumbersByTheirRange) {
  const Schema schema = Schema::grid({1}, 0, 9);
  Examples examples(1);
  examples.add(Row{Value(1)}, {true});
  examples.add(Row{Value(7)}, {false});
  const Learned learned =
      learn_classacq(Lesson(schema, examples).task(), Classifier::kNearest, kMostRules);
  EXPECT_EQ(all_solutions({schema, learned.rules}).size(), 5U);
}

TEST(Classifiers, AnSvmFindsAKnapsack) {
  const Schema schema = Schema::grid({3}, 0, 6);
  Examples examples(3);
  for (const Row& row : all_rows(schema)) examples.add(row, {weighted_sum({2, 5, 4}, row) <= 30});
  const Learned learned =
      learn_classacq(Lesson(schema, examples).task(), Classifier::kSvm, kMostRules);
  EXPECT_EQ(learned.status, Status::kConsistent);
  ASSERT_EQ(learned.rules.size(), 1U);
  EXPECT_EQ(learned.rules[0].relation, Relation(Sum{Op::kLe, 30, {2, 5, 4}}));
}

// In a cube of side 2, a facet's weights are determinants of two differences, so at most 8.
TEST(Classifiers, AHullHasTheRowsThatNoPlaneCutsOff) {
  constexpr int kHeaviest = 8;
  const Schema schema = Schema::grid({3}, 0, 2);
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    std::vector<Row> points;
    Examples examples(3);
    while (length(points) <= round % 12)
      examples.add(points.emplace_back(random_row(random, schema)), {true});
    std::vector<Row> inside = all_rows(schema);
    Point corner(3);
    do {
      const Point weights{corner[0] - kHeaviest, corner[1] - kHeaviest, corner[2] - kHeaviest};
      const auto height = [&](const Row& row) { return weighted_sum(weights, row); };
      const int top = height(*std::ranges::max_element(points, {}, height));
      std::erase_if(inside, [&](const Row& row) { return height(row) > top; });
    } while (advance(corner, Shape(3, (2 * kHeaviest) + 1)));
    const Learned learned =
        learn_classacq(Lesson(schema, examples).task(), Classifier::kHull, kMostRules);
    ASSERT_EQ(all_solutions({schema, learned.rules}), inside) << round;
  }
}

TEST(Classifiers, AreRefusedRatherThanApproximated) {
  const Schema schema = Schema::grid({5}, 0, 3);
  Random random(1);
  Examples examples(5);
  while (examples.size() < 60) examples.add(random_row(random, schema), {random.chance(0.5)});
  for (const Classifier classifier : {Classifier::kNearest, Classifier::kHull})
    EXPECT_THROW(learn_classacq(Lesson(schema, examples).task(), classifier, 8), Error);
}

}  // namespace
}  // namespace ruleseer::testing
