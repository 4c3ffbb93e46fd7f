#include "interview/published/acquisition.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "model/checker.hpp"
#include "support/brute_force.hpp"
#include "support/interviewee.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::interview {
namespace {

using testing::Conversation;

constexpr std::array kAlgorithms{Algorithm::kQuAcq, Algorithm::kMQuAcq, Algorithm::kMQuAcq2,
                                 Algorithm::kGrowAcq};

Conversation talk(const Model& target, const PublishedSettings& settings,
                  const testing::Habits& habits = {}, const Transcript& examples = {}) {
  return testing::converse(*ask_about_constraints(target.schema, examples, settings), target,
                           habits);
}

void expect_exact(const Model& target, const Conversation& conversation) {
  EXPECT_EQ(conversation.stage, Stage::kFinished);
  EXPECT_TRUE(testing::is_equivalent(target, conversation.rules));
}

/// Random candidates of the bias that one random row keeps: unary, implied and stacked ones too.
Model random_network(const Schema& schema, const Bias& bias, Random& random) {
  Row solution;
  for (const Variable cell : all_variables(schema.width()))
    solution.push_back(random.pick(schema.domain(cell)));
  Model model{schema, {}};
  for (int entry = 0; entry < length(bias); ++entry) {
    for_each_candidate(bias, entry, schema, [&](ScopeView cells) {
      if (random.chance(0.2) && !breaks(bias[entry].relation, cells, solution, schema.values)) {
        model.rules.push_back({bias[entry].relation, Listed{{Scope(cells.begin(), cells.end())}}});
      }
      return true;
    });
  }
  return model;
}

TEST(Acquisition, LearnsRandomNetworksExactly) {
  const Schema schema = Schema::grid({5}, 1, 4);
  Bias bias = usual_bias(schema);
  bias.push_back({Difference{.op = Op::kNe, .absolute = true, .value = 1}});
  bias.push_back({Sum{.op = Op::kLe, .value = 9, .weights = {}}});
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model target = random_network(schema, bias, random);
    const Conversation conversation = talk(target,
                                           {.algorithm = kAlgorithms[seed % 4],
                                            .seed = seed,
                                            .guided = seed / 4 % 2 == 1,
                                            .robust = seed >= 8,
                                            .bias = bias},
                                           {.unsure = seed % 3 == 0 ? 0.1 : 0, .seed = seed});
    EXPECT_EQ(conversation.stage, Stage::kFinished);
    EXPECT_EQ(testing::all_solutions({schema, conversation.rules}), testing::all_solutions(target));
  }
}

TEST(Acquisition, LearnsBothConstraintsOnEachPairOfQueens) {
  const Model target = testing::queens(6);
  Bias bias = comparison_bias();
  bias.push_back({Difference{.op = Op::kNe, .absolute = true, .value = std::nullopt}});
  for (const Algorithm algorithm : kAlgorithms)
    expect_exact(target, talk(target, {.algorithm = algorithm, .bias = bias}));
}

TEST(Acquisition, GuidanceSavesQuestions) {
  const Model target = testing::sudoku(2, 2);
  PublishedSettings settings{.algorithm = Algorithm::kGrowAcq, .bias = comparison_bias()};
  const Conversation plain = talk(target, settings);
  settings.guided = true;
  const Conversation guided = talk(target, settings);
  expect_exact(target, plain);
  expect_exact(target, guided);
  EXPECT_LT(2 * length(guided.transcript), length(plain.transcript));
}

TEST(Acquisition, RobustCountingOutlivesAWrongAnswer) {
  const Model target{Schema::grid({3}, 1, 3), {{AllDifferent{}, Everything{}}}};
  const Checker checker(target);
  for (int slip = 0; slip < 8; ++slip) {
    const auto interviewer =
        ask_about_constraints(target.schema, {}, {.robust = true, .bias = comparison_bias()});
    for (int asked = 0; const std::optional<Question> question = interviewer->turn().question;
         ++asked) {
      const bool yes = checker.accepts(question->row) != (asked == slip);
      interviewer->hear({question->row, yes ? Answer::kYes : Answer::kNo});
    }
    EXPECT_TRUE(testing::is_equivalent(target, interviewer->rules())) << slip;
  }
}

TEST(Acquisition, UsesAnswersToOtherQuestions) {
  const Model target = testing::latin_square(3);
  const Bias bias = comparison_bias();
  const Conversation earlier =
      talk(target, {.algorithm = Algorithm::kGrowAcq, .seed = 1, .bias = bias});
  const auto later = ask_about_constraints(target.schema, {}, {.seed = 2, .bias = bias});
  for (const Exchange& exchange : earlier.transcript) later->hear(exchange);
  const Conversation rest = testing::converse(*later, target);
  expect_exact(target, rest);
  EXPECT_LT(2 * length(rest.transcript), length(earlier.transcript));
}

TEST(Acquisition, SaysWhenTheBiasExplainsNoRejection) {
  const Model target = testing::latin_square(3);
  const Transcript examples{{testing::row_of_digits("11......."), Answer::kNo}};
  EXPECT_EQ(talk(target, {.bias = {{Compare{Op::kEq}}}}, {}, examples).stage,
            Stage::kInexpressible);
}

}  // namespace
}  // namespace ruleseer::interview
