#include "learn/classic/classacq.hpp"

#include <gtest/gtest.h>

#include "small_problem.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

TEST(ClassAcq, AgreesWithItsTreeAndReportsWhatItMisjudges) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(seed);
    Lesson lesson(model.schema, random_examples(model, random, 0.2));
    const ClassifierResult result = learn_classacq(lesson.task(), {.max_depth = 1 + seed % 8});
    const Learned& learned = result.learned;
    const Checker checker(model.schema, learned.rules);
    for (int trial = 0; trial < 200; ++trial) {
      const Row row = random_row(random, model.schema, 0.1);
      ASSERT_EQ(checker.accepts(row), result.accepts(row));
    }
    EXPECT_EQ(learned.suspects, lesson.misjudged(learned.rules));
    EXPECT_EQ(learned.status, learned.suspects.empty() ? Status::kConsistent : Status::kNoisy);
  }
}

TEST(ClassAcq, FollowsASureExampleAgainstTheMajority) {
  Examples examples(2);
  examples.add(row_of_digits("12"), {true});
  examples.add(row_of_digits("11"), {false, true});
  examples.add(row_of_digits("11"), {true});
  examples.add(row_of_digits("11"), {true});
  const Schema schema = Schema::grid({2}, 1, 2);
  const Learned noisy = learn_classacq(Lesson(schema, examples).task(), {}).learned;
  EXPECT_EQ(noisy.status, Status::kNoisy);
  EXPECT_EQ(noisy.suspects, (std::vector{2, 3}));

  examples.add(row_of_digits("11"), {true, true});
  const Learned torn = learn_classacq(Lesson(schema, examples).task(), {}).learned;
  EXPECT_EQ(torn.status, Status::kContradictory);
  EXPECT_EQ(torn.suspects, (std::vector{1, 4}));
}

TEST(ClassAcq, IsUnfinishedWhenItRunsOutOfNodes) {
  Examples examples(2);
  for (const auto digits : {"11", "12", "21", "22"}) {
    examples.add(row_of_digits(digits), {digits[0] == digits[1]});
  }
  Lesson lesson(Schema::grid({2}, 1, 2), examples);
  EXPECT_EQ(learn_classacq(lesson.task(), {.max_nodes = 5}).learned.status, Status::kUnfinished);
  EXPECT_EQ(learn_classacq(lesson.task(), {.max_nodes = 7}).learned.status, Status::kConsistent);
}

}  // namespace
}  // namespace ruleseer::testing
