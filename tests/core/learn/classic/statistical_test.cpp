#include "learn/classic/statistical.hpp"

#include <gtest/gtest.h>

#include "learn/classic/conacq.hpp"
#include "small_problem.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

std::vector<Learned> learn_both(Lesson& lesson, const Bias& bias) {
  return {learn_bayesacq(lesson.task(), bias, {}).learned,
          learn_seqacq(lesson.task(), bias, {}).learned};
}

TEST(Statistical, RecoversSudokuDespiteWrongLabels) {
  const Model target = sudoku(2, 3);
  for (const bool near_misses : {true, false}) {
    Random random(1);
    const Examples clean = solutions_and_near_misses(target, 5000, random,
                                                     [&] { return shuffled_sudoku(2, 3, random); });
    // One class after the other, as some files have them.
    Examples examples(36);
    std::vector<int> flipped;
    for (const bool valid : {false, true}) {
      for (const int example : clean.labelled(valid)) {
        const bool wrong = random.chance(0.05);
        if (wrong) flipped.push_back(examples.size());
        const Row scattered = random_row(random, target.schema);
        examples.add(valid || near_misses ? clean.row(example) : scattered, {valid != wrong});
      }
    }
    Lesson lesson(target.schema, examples);
    for (const Learned& learned : learn_both(lesson, default_bias(target.schema))) {
      EXPECT_EQ(constrained_cells(learned.rules, 36), constrained_cells(target.rules, 36));
      EXPECT_EQ(learned.status, Status::kNoisy);
      EXPECT_EQ(learned.suspects, flipped);
    }
  }
}

TEST(Statistical, ReportsWhatItOverrulesAndNeverASureExample) {
  int noisy = 0;
  int contradictory = 0;
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(seed);
    const Examples examples = random_examples(model, random, 0.1, 0.3);
    const Bias bias = default_bias(model.schema);
    const auto fits = [&](const Examples& some) {
      return learn_conacq(Lesson(model.schema, some).task(), bias).learned.status ==
             Status::kOptimal;
    };
    Lesson lesson(model.schema, examples);
    for (const Learned& learned : learn_both(lesson, bias)) {
      const bool collapsed = learned.status == Status::kContradictory;
      for (const int suspect : learned.suspects) EXPECT_EQ(examples.label(suspect).sure, collapsed);
      if (collapsed) {
        ++contradictory;
        EXPECT_TRUE(is_minimal_conflict(examples, learned.suspects, fits));
      } else {
        EXPECT_EQ(learned.suspects, lesson.misjudged(learned.rules));
        EXPECT_EQ(learned.status, learned.suspects.empty() ? Status::kConsistent : Status::kNoisy);
        noisy += learned.suspects.empty() ? 0 : 1;
      }
    }
  }
  EXPECT_GT(noisy, 5);
  EXPECT_GT(contradictory, 5);
}

TEST(Statistical, FollowsGivenConstants) {
  // Equal cells: 2 of 10 valid examples and 8 of 10 invalid ones.
  Examples examples(2);
  for (int index = 0; index < 10; ++index) {
    examples.add(row_of_digits(index < 2 ? "11" : "12"), {true});
    examples.add(row_of_digits(index < 8 ? "11" : "12"), {false});
  }
  Lesson lesson(Schema::grid({2}, 1, 2), examples);
  const Bias bias{{AllDifferent{}}};
  EXPECT_EQ(learn_bayesacq(lesson.task(), bias, {2.9, 1}).accepted, 1);
  EXPECT_EQ(learn_bayesacq(lesson.task(), bias, {3.1, 1}).accepted, 0);
  EXPECT_EQ(learn_bayesacq(lesson.task(), bias, {3.1, 0.1}).accepted, 1);
  EXPECT_EQ(learn_seqacq(lesson.task(), bias, {3, 8}).accepted, 1);
  EXPECT_EQ(learn_seqacq(lesson.task(), bias, {2, 9}).accepted, 0);
}

}  // namespace
}  // namespace ruleseer::testing
