// What the learner promises about labels, whatever rules it finds.

#include <gtest/gtest.h>

#include "study.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

using Strength = Evidence::Strength;

Examples with_wrong_labels(const Examples& examples, const std::vector<int>& wrong,
                           bool sure = false) {
  return relabelled(examples, [&](int index, Label label) {
    return std::ranges::binary_search(wrong, index) ? Label{!label.valid, sure} : label;
  });
}

TEST(AutoLabels, SuspectsExactlyTheWrongOnes) {
  const Model target = latin_square(5);
  const Examples clean = examples_of(target, 100);
  for (const std::vector<int>& wrong : {std::vector{3, 8, 21, 30, 44, 57, 62, 75, 86, 99},
                                        {0, 10, 20, 30, 40, 50, 60, 70, 80, 90},
                                        {41}}) {
    const Learned learned = study(target.schema, with_wrong_labels(clean, wrong)).learned;
    EXPECT_EQ(learned.status, Status::kNoisy);
    EXPECT_EQ(learned.suspects, wrong);
    EXPECT_EQ(disagreements(target, learned.rules), 0);
  }
}

TEST(AutoLabels, NeverOverrulesASureOne) {
  const Model target = latin_square(4);
  const Examples examples = with_wrong_labels(examples_of(target, 40), {6, 13}, true);
  const Learned learned = study(target.schema, examples).learned;
  const Checker checker(target.schema, learned.rules);
  EXPECT_FALSE(checker.accepts(examples.row(6)));
  EXPECT_TRUE(checker.accepts(examples.row(13)));
}

TEST(AutoLabels, TwoSureOnesThatConflictAreContradictory) {
  Examples examples(3);
  examples.add(row_of_digits("123"), {true, true});
  examples.add(row_of_digits("113"), {false});
  examples.add(row_of_digits("1.3"), {false, true});
  const Learned learned = study(Schema::grid({3}, 1, 3), examples).learned;
  EXPECT_EQ(learned.status, Status::kContradictory);
  EXPECT_EQ(learned.suspects, (std::vector{0, 2}));
}

TEST(AutoLabels, RandomOnesGiveNoStrongRule) {
  const Model target = latin_square(4);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Random random(seed);
    const auto toss = [&](int /*index*/, Label /*label*/) { return Label{random.chance(0.5)}; };
    const auto result = study(target.schema, relabelled(examples_of(target, 60, seed), toss));
    EXPECT_EQ(count_rules(result, Strength::kStrong), 0);
    EXPECT_TRUE(result.needs_more_examples);
  }
}

TEST(AutoLabels, TooFewAreFittedByWeakRules) {
  const Model target = schur(9);
  const auto result = study(target.schema, examples_of(target, 2));
  EXPECT_EQ(result.learned.status, Status::kConsistent);
  EXPECT_GT(count_rules(result, Strength::kWeak), 0);
  EXPECT_TRUE(result.needs_more_examples);
  EXPECT_FALSE(study(target.schema, examples_of(target, 60)).needs_more_examples);
}

TEST(AutoLabels, InvalidOnesAloneLeaveASolution) {
  const Model target = latin_square(4);
  const Examples all = examples_of(target, 20);
  const Learned learned = study(target.schema, all.subset(all.labelled(false))).learned;
  Budget budget = Budget::unlimited();
  EXPECT_EQ(learned.status, Status::kConsistent);
  EXPECT_EQ(solve::count({target.schema, learned.rules}, 1, budget), 1);
}

TEST(AutoLabels, AreFittedEvenWithNoBudget) {
  const Model target = latin_square(4);
  OneBoard lesson(target.schema, examples_of(target, 20), 0);
  EXPECT_TRUE(lesson.misjudged(automatic::learn(lesson.study()).learned.rules).empty());
}

TEST(AutoLabels, EveryMisjudgedExampleIsASuspectAndNoneIsSure) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const bool tiny = seed % 3 != 0;
    const Schema schema =
        tiny ? Schema::grid({1 + random.below(3)}, 1, 1 + random.below(3)) : random_schema(random);
    Examples examples(schema.width());
    for (int left = 1 + random.below(tiny ? 5 : 30); left > 0; --left) {
      examples.add(random_row(random, schema, 0.15), {random.chance(0.5), random.chance(0.2)});
    }
    automatic::Advice advice;
    if (!tiny && seed % 2 == 0)
      advice = {{random_rule(random, schema)}, {random_rule(random, schema)}};
    OneBoard lesson(schema, examples);
    const Row suggested = automatic::suggest(lesson.study(), advice);
    EXPECT_TRUE(Checker(schema, {}).accepts(suggested)) << seed;
    EXPECT_EQ(std::ranges::count(suggested, kBlank), 0) << seed;

    const Learned learned = automatic::learn(lesson.study(), advice).learned;
    const bool conflict = learned.status == Status::kContradictory;
    for (const int suspect : learned.suspects)
      EXPECT_EQ(examples.label(suspect).sure, conflict) << seed;
    EXPECT_TRUE(conflict || learned.suspects == lesson.misjudged(learned.rules)) << seed;
  }
}

}  // namespace
}  // namespace ruleseer::testing
