// Everyday rules, each written in its natural form, and the sentences that they must get.

#include <gtest/gtest.h>

#include <fstream>

#include "api/model_json.hpp"
#include "model/forms.hpp"
#include "support/brute_force.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

using api::Json;

void expect_sentences(const Json& entry, const Model& model) {
  for (int rule = 0; rule < length(model.rules); ++rule) {
    const auto said = [&](Locale locale) {
      return describe(model.rules[rule], model.schema, locale);
    };
    EXPECT_EQ(said(Locale::kEnglish), entry["model"]["rules"][rule]["text"].get<std::string>());
    EXPECT_EQ(said(Locale::kFrench), entry["french"][rule].get<std::string>());
  }
}

TEST(Sentences, AreThoseThatAPersonWouldSay) {
  for (const char* file : {"tests/support/sentences.json", "tests/support/schedules.json"}) {
    for (const Json& entry : Json::parse(std::ifstream(file)))
      expect_sentences(entry, built(entry["model"]));
  }
}

TEST(Sentences, AreTheSameForARosterThatStandsOnNoBoard) {
  Json ward = Json::parse(std::ifstream("tests/support/schedules.json"))["ward"];
  Json& saved = ward["model"];
  saved.erase("given");
  saved.update({{"format", "ruleseer-model"}, {"version", 2}});
  saved["needs"] = {{"name", "rows"}, {"weekday", "columns"}};
  expect_sentences(ward, api::read_any_model(api::Field(saved)));
}

TEST(Sentences, ThatAreCutShortAreSavedWholeToo) {
  const Model model{Schema::grid({2}, 1, 30),
                    {{Count{.values = all_values(20), .value = 1}, Everything{}}}};
  const Json rule = api::write_model(model, Locale::kEnglish)["rules"][0];
  EXPECT_EQ(rule["text"], "1, 2, 3, 4, 5, 6 and 14 others together appear exactly once");
  EXPECT_TRUE(
      rule["fullText"].get<std::string>().ends_with("18, 19 and 20 together appear exactly once"));
}

// A sentence is only true of its rule if the form that is worded is equivalent to the rule.
TEST(Sentences, ComeFromAnEquivalentForm) {
  const Schema board = Schema::grid({2, 3}, 1, 3);
  const Family rows = Blocks::lines(board.shape, 1);
  const Family columns = Blocks::lines(board.shape, 0);
  const std::vector<Family> families{Runs{{rows}},
                                     Runs{{rows, columns}},
                                     Runs{{rows}, 2, true},
                                     Runs{{Everything{}}},
                                     Blocks::windows(board.shape, {1, 2}),
                                     Offsets{board.shape, {{1, 0}}},
                                     Offsets{board.shape, {{0, -1}}},
                                     Union{{Runs{{columns}}, Offsets{board.shape, {{0, 1}}}}}};
  Random random(1);
  int reworded = 0;
  for (int round = 0; round < 600; ++round) {
    std::vector<Value> tuples(2 * (1 + random.below(2)));
    for (Value& value : tuples) value = Value(random.below(3));
    Rule rule{Table(Table::Lists::kForbidden, 2, tuples), random.pick(families)};
    if (round % 3 == 1) rule.relation = Combination{{make_set(tuples), {tuples[0]}}};
    if (round % 3 == 2) rule = random_rule(random, board);
    const std::optional<Rule> measure = as_measure(rule, board.shape);
    if (!measure) continue;
    ++reworded;
    ASSERT_EQ(all_solutions({board, {*measure}}), all_solutions({board, {rule}})) << round;
  }
  EXPECT_GT(reworded, 150);
}

}  // namespace
}  // namespace ruleseer::testing
