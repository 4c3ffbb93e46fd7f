// Rules with guards, selections, measures and terms, on seeded random boards.

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <span>

#include "api/bias_json.hpp"
#include "api/model_json.hpp"
#include "api/moving.hpp"
#include "api/values_json.hpp"
#include "model/checker.hpp"
#include "solve/solve.hpp"
#include "support/brute_force.hpp"
#include "support/naive.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"
#include "support/solve_checks.hpp"

namespace ruleseer::testing {
namespace {

using api::Field;
using api::Json;

// One round goes through every measure with every selection.
constexpr int kRound = 273;
constexpr int kSeeds = 3 * kRound;

const std::vector<Json>& saved_models() {
  static const std::vector<Json> kAll = [] {
    std::vector<Json> all;
    for (int seed = 0; seed < kSeeds; ++seed) all.push_back(random_measured(seed));
    return all;
  }();
  return kAll;
}

class Measures : public ::testing::Test {
 protected:
  void for_each_model(const std::function<void(const Json& saved, const Model& model)>& check,
                      int count = kSeeds) {
    for (const Json& saved : std::span(saved_models()).first(count)) {
      SCOPED_TRACE(saved.dump());
      check(saved, opened(saved));
    }
  }

  void expect_naive_verdicts(const Json& saved, const Model& model) {
    const Checker checker(model);
    for (int round = 0; round < 12; ++round) {
      const Row row = random_row(random, model.schema);
      const Json values = api::write_values(row, model.schema.values);
      for (int rule = 0; rule < length(model.rules); ++rule) {
        ASSERT_NE(checker.breaks(rule, row), naively_keeps(saved, saved["rules"][rule], values))
            << "rule " << rule << " on " << values;
      }
    }
  }

  Random random{1};
};

TEST_F(Measures, RandomRulesUseEveryPart) {
  std::string text;
  for (const Json& saved : saved_models()) text += saved["rules"].dump();
  std::vector<std::string_view> parts{"where",     "eachValue", "edge",    "from",    "modulus",
                                      "remainder", "own",       "place",   "is",      "size",
                                      "share",     "average",   "other",   "factor",  "divisor",
                                      "position",  "distance",  "corners", "mirrors", "touching",
                                      "apart",     "until",     "reach",   "dot",     "some"};
  for (const Measure* measure : measures()) parts.push_back(measure->name);
  for (const SelectionKind* kind : selection_kinds()) parts.push_back(kind->name);
  for (const std::string_view part : parts)
    EXPECT_NE(text.find(Json(part).dump()), text.npos) << part;
}

TEST_F(Measures, AreCheckedAsTheirDefinitionsSay) {
  for_each_model(
      [&](const Json& saved, const Model& model) { expect_naive_verdicts(saved, model); });
}

TEST_F(Measures, AreCheckedSoInCasesThatRandomRulesSeldomMeet) {
  Json saved = Json::parse(R"({"format": "ruleseer-model", "version": 2, "shape": [2, 2],
    "domain": [1, 2, "a", "b"],
    "given": {"clue": {"cells": ["b", "a", null, null]}, "left": {"rows": [2, 0]}}})");
  for (const Json& rule : Json::parse(R"([
         {"scopes": {"type": "rows"}, "select": {"type": "between", "marks": [{"given": "clue"}]},
          "relation": {"type": "sum", "op": "=", "value": {"given": "left"}}},
         {"scopes": {"type": "cells"}, "where": [{"given": "clue", "is": "b"}],
          "relation": {"type": "first", "reads": {"given": "clue"}, "op": "=",
                       "value": {"given": "clue"}}}])")) {
    saved["rules"] = Json::array({rule});
    expect_naive_verdicts(saved, opened(saved));
  }
  saved["rules"] = Json::parse(R"([{"scopes": {"type": "all"},
    "relation": {"type": "largest", "from": 2, "op": ">=", "value": 2}}])");
  EXPECT_THROW(opened(saved), Error);
}

TEST_F(Measures, AreNotBrokenByBlankingCellsAndAreExplainedWithCells) {
  for_each_model([&](const Json& /*saved*/, const Model& model) {
    const Checker checker(model);
    for (int round = 0; round < 12; ++round) {
      Row row = random_row(random, model.schema);
      const std::vector<Violation> violations = checker.explain(row);
      ASSERT_EQ(violations.empty(), checker.accepts(row));
      for (const Violation& violation : violations) ASSERT_FALSE(violation.cells.empty());
      for (Value& value : row) value = random.chance(0.3) ? kBlank : value;
      ASSERT_TRUE(!violations.empty() || checker.accepts(row));
    }
  });
}

TEST_F(Measures, AreSolvedAsBruteForceDoes) {
  for_each_model(
      [&](const Json& /*saved*/, const Model& model) {
        const std::vector<Row> solutions = all_solutions(model);
        check_count(model, solutions, random);
        check_sample(model, solutions, random);
        for (int round = 0; round < 3; ++round) check_completion(model, solutions, random);
      },
      kRound);
}

TEST_F(Measures, HaveNearMissesWhereBruteForceDoes) {
  for_each_model(
      [&](const Json& /*saved*/, const Model& model) { check_near_misses(model, random); }, kRound);
}

// Sampling and counting may fall back on the checker, so this asks the encoding alone.
TEST_F(Measures, AreEncodedExactlyWhetherKeptOrBroken) {
  for_each_model([&](const Json& /*saved*/, const Model& model) {
    sat::Solver solver;
    solve::Encoder encoder(model.schema, solver);
    const sat::Literal kept = solver.new_variable();
    encoder.post(model.rules[0], kept);
    const sat::Literal broken = encoder.broken(model.rules[0]);
    const Checker checker(model);
    for (int round = 0; round < 30; ++round) {
      const Row row = random_row(random, model.schema);
      ASSERT_NE(allows(encoder, row, kept), checker.breaks(0, row));
      ASSERT_EQ(allows(encoder, row, broken), checker.breaks(0, row));
    }
  });
}

TEST_F(Measures, JoinTheRunsOfRaysThatStopEarly) {
  const Model model = opened(Json::parse(R"({"format": "ruleseer-model", "version": 2, "shape": [5],
    "domain": [0, 1], "rules": [{"scopes": {"type": "cells"}, "where": [{"place": "centre"}],
      "select": {"type": "rays", "moves": "row", "until": [{"values": [0]}]},
      "relation": {"type": "longestRun", "op": "=", "value": 2}}]})"));
  check_count(model, all_solutions(model), random);
}

TEST_F(Measures, SurviveSaving) {
  for_each_model([&](const Json& /*saved*/, const Model& model) {
    const Json saved = Json::parse(api::write_model(model, Locale::kEnglish).dump());
    const Model loaded = opened(saved);
    ASSERT_EQ(api::write_model(loaded, Locale::kEnglish), saved);
    ASSERT_EQ(loaded.schema.givens, model.schema.givens);
    for (int rule = 0; rule < length(model.rules); ++rule) {
      ASSERT_EQ(loaded.rules[rule].relation, model.rules[rule].relation);
      ASSERT_EQ(loaded.rules[rule].family, model.rules[rule].family);
    }
  });
}

TEST_F(Measures, MeanOnAnotherBoardWhatTheyWouldIfWrittenThere) {
  int moves = 0;
  for_each_model([&](Json saved, const Model& model) {
    const Json& other = random.pick(saved_models());
    if (other["shape"].size() != saved["shape"].size()) return;
    const Json board{{"shape", other["shape"]}, {"given", other["given"]}};
    const std::string rules = saved["rules"].dump();
    const auto mentions = [&](const char* word) { return rules.find(word) != rules.npos; };
    const bool needs_square = mentions(R"("flip":"diagonal")") || mentions("quarterTurn");
    if ((mentions("listed") && board["shape"] != saved["shape"]) ||
        (needs_square && board["shape"][0] != board["shape"][1])) {
      ASSERT_THROW(api::move_model(model, Field(board)), Error);
      return;
    }
    SCOPED_TRACE(board.dump());
    saved.update(board);
    expect_naive_verdicts(saved, api::move_model(model, Field(board)));
    ++moves;
  });
  EXPECT_GT(moves, kSeeds / 2);
}

TEST_F(Measures, HaveAWholeSentenceInEachLanguage) {
  for_each_model([&](const Json& /*saved*/, const Model& model) {
    for (const Rule& rule : model.rules) {
      const std::string english = describe(rule, model.schema, Locale::kEnglish);
      const std::string french = describe(rule, model.schema, Locale::kFrench);
      ASSERT_NE(english, french);
      for (const std::string& sentence : {english, french}) {
        for (const char* flaw : {"{", "}", "  ", " ,", ",,"})
          ASSERT_EQ(sentence.find(flaw), sentence.npos) << sentence;
        ASSERT_FALSE(sentence.starts_with(' ') || sentence.ends_with(' ')) << sentence;
      }
    }
  });
}

TEST_F(Measures, StateKnownGenresAsARuleBookDoes) {
  const Json genres = Json::parse(std::ifstream("tests/support/genres.json"));
  ASSERT_GE(genres.size(), 12U);
  for (const Json& genre : genres) {
    const Json& saved = genre["model"];
    const Model model = built(saved);
    EXPECT_EQ(length(all_solutions(model)), genre["solutions"]) << genre["name"];
    for (int rule = 0; rule < length(model.rules); ++rule) {
      const auto said = [&](Locale locale) {
        return describe(model.rules[rule], model.schema, locale);
      };
      EXPECT_EQ(said(Locale::kEnglish), saved["rules"][rule]["text"].get<std::string>());
      EXPECT_EQ(said(Locale::kFrench), genre["french"][rule].get<std::string>());
    }
  }
}

TEST_F(Measures, AreRefusedInABias) {
  const Schema board = opened(saved_models()[0]).schema;
  for (const Json& entry : Json::parse(R"([
         {"type": "areas", "op": "<=", "value": 1},
         {"relation": {"type": "allDifferent", "of": []}},
         {"type": "count", "values": [], "op": "=", "value": {"given": "clue"}},
         {"relation": {"type": "visible", "op": "=", "value": 1}, "scopes": {"type": "rows"}},
         {"relation": {"type": "allDifferent"}, "scopes": {"type": "regions", "given": "none"}}])")) {
    const Json bias = Json::array({entry});
    EXPECT_THROW(api::read_bias(Field(bias), board), Error) << entry;
  }
}

}  // namespace
}  // namespace ruleseer::testing
