#include "interview/rules/rule_interviewer.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "model/checker.hpp"
#include "support/brute_force.hpp"
#include "support/interviewee.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer::interview {
namespace {

using testing::Conversation;
using testing::rule_on;

Conversation talk(const Model& target, const testing::Habits& habits = {},
                  const RuleSettings& settings = {}, const Transcript& examples = {}) {
  return testing::converse(*ask_about_rules(target.schema, examples, settings), target, habits);
}

void expect_exact(const Model& target, const Conversation& conversation, int most_questions) {
  EXPECT_EQ(conversation.stage, Stage::kFinished);
  EXPECT_TRUE(testing::is_equivalent(target, conversation.rules));
  EXPECT_LE(length(conversation.transcript), most_questions);
}

Model with(Model model, Rule rule) {
  model.rules.push_back(std::move(rule));
  return model;
}

/// Answers by a function of the row, until the interview ends.
template <class Judge>
Stage stage_after(const Schema& schema, const Judge& judge) {
  const auto interviewer = ask_about_rules(schema, {}, {});
  for (int asked = 0; asked < 400; ++asked) {
    const Turn turn = interviewer->turn();
    if (!turn.question) return turn.stage;
    interviewer->hear({turn.question->row, judge(turn.question->row)});
  }
  return Stage::kAsking;
}

TEST(Interviewee, TellsWrongRulesFromRightOnes) {
  const Model sudoku = testing::sudoku(2, 2);
  EXPECT_TRUE(testing::is_equivalent(sudoku, sudoku.rules));
  EXPECT_FALSE(testing::is_equivalent(sudoku, testing::latin_square(4).rules));
  EXPECT_FALSE(testing::is_equivalent(testing::latin_square(4), sudoku.rules));
}

TEST(RuleInterviewer, InfersSudokuFromAFewMembersOfEachRule) {
  const Model target = testing::sudoku(2, 2);
  const Conversation conversation = talk(target);
  expect_exact(target, conversation, 40);
  EXPECT_EQ(testing::all_solutions({target.schema, conversation.rules}).size(), 288U);
  ASSERT_EQ(conversation.rules.size(), 3U);
  for (const Rule& rule : conversation.rules) EXPECT_EQ(rule.standing, Standing::kInferred);
  for (const Exchange& exchange : conversation.transcript) {
    EXPECT_EQ(std::ranges::count(conversation.transcript, exchange), 1);
  }
}

TEST(RuleInterviewer, LearnsQueens) {
  const Model target = testing::queens(8);
  expect_exact(target, talk(target), 45);
}

TEST(RuleInterviewer, LearnsCluesBesideARule) {
  const Model target = testing::murder();
  expect_exact(target, talk(target), 150);
}

TEST(RuleInterviewer, GrowsIrregularRegions) {
  const Model target = testing::jigsaw(4, 1);
  expect_exact(target, talk(target), 150);
}

TEST(RuleInterviewer, LearnsCountsAndRuns) {
  const Model target = testing::takuzu(4);
  expect_exact(target, talk(target), 120);
}

TEST(RuleInterviewer, LearnsACageAndARestrictedCell) {
  const Relation never_one = Table(Table::Lists::kForbidden, 1, {Value(0)});
  const Model target = with(with(testing::latin_square(3), rule_on(never_one, {{8}})),
                            rule_on(Sum{.op = Op::kEq, .value = 5, .weights = {}}, {{0, 1, 3}}));
  expect_exact(target, talk(target), 120);
}

TEST(RuleInterviewer, SurvivesWrongAnswersAndUnsure) {
  const Model target = testing::sudoku(2, 2);
  const Checker checker(target);
  const Conversation conversation =
      talk(target, {.wrong = 0.1, .unsure = 0.1, .seed = 2}, {.error_rate = 0.1});
  expect_exact(target, conversation, 160);
  const auto is_wrong = [&](const Exchange& exchange) {
    return exchange.answer == (checker.accepts(exchange.row) ? Answer::kNo : Answer::kYes);
  };
  EXPECT_GE(std::ranges::count_if(conversation.transcript, is_wrong), 2);
}

TEST(RuleInterviewer, ThoroughFindsAnExemptPair) {
  Model target = testing::sudoku(2, 2);
  std::vector<std::vector<int>> pairs;
  for (const Rule& rule : target.rules) {
    for (const Scope& scope : expand(rule.family, 16)) {
      for_each_constraint(2, scope, [&](ScopeView pair) {
        if (pair[0] != 0 || pair[1] != 1) pairs.push_back({pair[0], pair[1]});
        return true;
      });
    }
  }
  target.rules = {rule_on(AllDifferent{}, pairs)};
  const Conversation conversation = talk(target, {}, {.thorough = true});
  const Checker learned(target.schema, conversation.rules);
  for_each_constraint(2, all_variables(16), [&](ScopeView pair) {
    const Row row = restricted_to(Row(16, Value(2)), pair);
    EXPECT_EQ(learned.accepts(row), Checker(target).accepts(row));
    return true;
  });
  for (const Rule& rule : conversation.rules) EXPECT_EQ(rule.standing, Standing::kConfirmed);
}

TEST(RuleInterviewer, ExamplesSaveQuestions) {
  const Model target = testing::latin_square(4);
  const std::vector<Row> solutions = testing::all_solutions(target);
  Random random(1);
  Transcript examples;
  for (int count = 0; count < 30; ++count)
    examples.push_back({random.pick(solutions), Answer::kYes});
  expect_exact(target, talk(target, {}, {}, examples), length(talk(target).transcript) - 5);
}

TEST(RuleInterviewer, AsksTheSameAfterHearingTheAnswersAnew) {
  const Model target = testing::queens(6);
  const Transcript transcript = talk(target, {.wrong = 0.05, .seed = 3}).transcript;
  for (const int heard : {3, 11, length(transcript) - 1}) {
    const auto resumed = ask_about_rules(target.schema, {}, {});
    for (int index = 0; index < heard; ++index) resumed->hear(transcript[index]);
    EXPECT_EQ(resumed->turn().question.value().row, transcript[heard].row);
  }
}

TEST(RuleInterviewer, AsksTheSameAfterRewinding) {
  const Model target = testing::queens(6);
  const auto interviewer = ask_about_rules(target.schema, {}, {});
  const Transcript transcript = testing::converse(*interviewer, target).transcript;
  const int last = length(transcript) - 1;
  const int kept = interviewer->rewind(last).value();
  EXPECT_GT(kept, 0);
  for (int index = kept; index < last; ++index) interviewer->hear(transcript[index]);
  EXPECT_EQ(interviewer->turn().question.value().row, transcript[last].row);
}

// Tiny boards of every kind: names, fractions, uneven domains, any relation on any family.
TEST(RuleInterviewer, EndsOnRandomModelsAndFitsItsAnswers) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    const Model target = testing::random_model(seed);
    const Conversation conversation = talk(target);
    EXPECT_NE(conversation.stage, Stage::kAsking);
    if (conversation.stage != Stage::kFinished) continue;
    const Checker learned(target.schema, conversation.rules);
    const auto is_misjudged = [&](const Exchange& exchange) {
      return learned.accepts(exchange.row) != (exchange.answer == Answer::kYes);
    };
    EXPECT_LE(std::ranges::count_if(conversation.transcript, is_misjudged), 2);
  }
}

TEST(RuleInterviewer, EndsWhenTheAnswersFitNothing) {
  const Schema schema = Schema::grid({6}, 1, 3);
  Random random(1);
  EXPECT_GE(
      stage_after(schema, [&](RowView) { return random.chance(0.5) ? Answer::kYes : Answer::kNo; }),
      Stage::kInconsistent);
  EXPECT_EQ(stage_after(schema, [](RowView) { return Answer::kNo; }), Stage::kUnsatisfiable);
  EXPECT_EQ(stage_after(schema, [](RowView) { return Answer::kUnsure; }), Stage::kUnanswered);
  const auto by_parity = [](RowView row) {
    int sum = 0;
    for (const Value value : row) sum += value;
    return length(filled_cells(row)) == length(row) && sum % 2 == 1 ? Answer::kNo : Answer::kYes;
  };
  EXPECT_GE(stage_after(schema, by_parity), Stage::kInconsistent);
}

}  // namespace
}  // namespace ruleseer::interview
