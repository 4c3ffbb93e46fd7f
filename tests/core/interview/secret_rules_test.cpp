// Rules that people invent, stated as plain functions of the values, which run from 1.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "interview/rules/hypotheses.hpp"
#include "interview/rules/rule_interviewer.hpp"
#include "model/checker.hpp"
#include "support/brute_force.hpp"
#include "support/random_model.hpp"

namespace ruleseer::interview {
namespace {

using Numbers = std::vector<int>;

int sum(const Numbers& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0); }

/// A test of some groups of cells, or of the whole row.
struct Secret {
  const char* name;
  Schema board;
  std::function<bool(const Numbers&)> holds;
  std::vector<Numbers> groups = {};

  /// A group with blanks passes, unless the person sees across them that it cannot.
  [[nodiscard]] bool accepts(RowView row, int sight = 0) const {
    Numbers everything(row.size());
    std::iota(everything.begin(), everything.end(), 0);
    return std::ranges::all_of(groups.empty() ? std::vector<Numbers>{everything} : groups,
                               [&](Numbers group) {
                                 for (int& cell : group) cell = row[cell] + 1;
                                 const auto blanks = std::ranges::count(group, 0);
                                 return blanks > sight || can_hold(group);
                               });
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  [[nodiscard]] bool can_hold(Numbers group) const {
    const auto blank = std::ranges::find(group, 0);
    if (blank == group.end()) return holds(group);
    for (*blank = 1; *blank <= board.values.size(); ++*blank) {
      if (can_hold(group)) return true;
    }
    return false;
  }
};

struct Outcome {
  Stage stage = Stage::kAsking;
  std::vector<Rule> rules;
  int misjudged = 0;
};

Outcome guess(const Secret& secret, int sight, int most) {
  const auto interviewer = ask_about_rules(secret.board, {}, {});
  Turn turn = interviewer->turn();
  for (; turn.question && most > 0; turn = interviewer->turn(), --most) {
    const Row& row = turn.question->row;
    interviewer->hear({row, secret.accepts(row, sight) ? Answer::kYes : Answer::kNo});
  }
  Outcome outcome{turn.stage, interviewer->rules(turn.stage)};
  const Checker checker(secret.board, outcome.rules);
  for (const Row& row : testing::all_solutions({secret.board, {}}))
    outcome.misjudged += checker.accepts(row) != secret.accepts(row) ? 1 : 0;
  return outcome;
}

TEST(SecretRules, AreFoundWhetherOrNotThePersonSaysNoEarly) {
  const Schema line = Schema::grid({5}, 1, 6);
  const Schema square = Schema::grid({3, 3}, 1, 3);
  const std::vector<Secret> secrets{
      {"sum is 14", line, [](const Numbers& row) { return sum(row) == 14; }},
      {"odd sum", line, [](const Numbers& row) { return sum(row) % 2 == 1; }},
      {"has a 5", line, [](const Numbers& row) { return std::ranges::count(row, 5) > 0; }},
      {"middle is smallest",
       line,
       [](const Numbers& pair) { return pair[0] > pair[1]; },
       {{0, 2}, {1, 2}, {3, 2}, {4, 2}}},
      {"increases, judged when full", line,
       [](const Numbers& row) { return std::ranges::is_sorted(row); }},
      {"corners are 2",
       square,
       [](const Numbers& cell) { return cell[0] == 2; },
       {{0}, {2}, {6}, {8}}},
      {"at most three 1s", square,
       [](const Numbers& row) { return std::ranges::count(row, 1) <= 3; }},
  };
  for (const Secret& secret : secrets) {
    for (const int sight : {0, 3}) {
      SCOPED_TRACE(std::string(secret.name) + (sight > 0 ? ", early" : ""));
      const Outcome outcome = guess(secret, sight, 100);
      EXPECT_EQ(outcome.stage, Stage::kFinished);
      EXPECT_EQ(outcome.misjudged, 0);
      EXPECT_EQ(outcome.rules.size(), 1U);
    }
  }
}

TEST(SecretRules, BeyondTheLanguageAreSaidNotToBeFound) {
  const Schema line = Schema::grid({5}, 1, 9);
  const std::vector<Secret> secrets{
      {"prime sum", line,
       [](const Numbers& row) {
         return std::set{5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43}.contains(sum(row));
       }},
      {"weighted sum", line,
       [](const Numbers& row) {
         return sum(row) + row[1] + (2 * row[2]) + (3 * row[3]) + (4 * row[4]) < 70;
       }},
  };
  for (const Secret& secret : secrets)
    EXPECT_EQ(guess(secret, 0, 300).stage, Stage::kInexpressible) << secret.name;
}

// Questions are built with the checker's verdicts, and their answers weighed with the pool's. Were
// they to differ, an interview would ask the same thing for ever.
TEST(Hypotheses, JudgePartlyFilledRowsAsTheCheckerDoes) {
  for (const Schema& board : {Schema::grid({3, 3}, 1, 3), Schema::grid({5}, 1, 6)}) {
    Hypotheses hypotheses(board);
    Random random(1);
    for (int index = 0; index < 8; ++index)
      hypotheses.hear({testing::random_row(random, board, index / 20.0), Answer::kNo});
    int differences = 0;
    for (int rule = 0; rule < hypotheses.size(); ++rule) {
      for (int index = 0; index < 8; ++index) {
        const bool breaks =
            breaks_any(hypotheses.constraints(rule), hypotheses.transcript()[index].row);
        differences += breaks != hypotheses.breaks(rule, index) ? 1 : 0;
      }
    }
    EXPECT_GT(hypotheses.size(), 1000);
    EXPECT_EQ(differences, 0);
  }
}

}  // namespace
}  // namespace ruleseer::interview
