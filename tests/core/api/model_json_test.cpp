#include "api/model_json.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/random_model.hpp"

namespace ruleseer::api {
namespace {

/// The message with which a saved model is refused, after a JSON merge patch.
std::string refusal(const char* patch, ErrorCode code = ErrorCode::kInvalidModel) {
  Json request = Json::parse(R"({"model": {"format": "ruleseer-model", "version": 1,
                                           "shape": [2, 2], "domain": [1, 2], "rules": []}})");
  request["model"].merge_patch(Json::parse(patch));
  try {
    read_model(Field(request)["model"]);
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), code) << error.what();
    return error.what();
  }
  return "accepted";
}

TEST(ModelJson, EveryModelSurvivesSaving) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Model model = testing::random_model(seed);
    const Json saved = Json::parse(write_model(model, Locale::kEnglish).dump());
    const Model loaded = read_model(Field(saved));
    ASSERT_EQ(write_model(loaded, Locale::kEnglish), saved) << "seed " << seed;
    for (int rule = 0; rule < length(model.rules); ++rule) {
      ASSERT_EQ(loaded.rules[rule].family, model.rules[rule].family) << "seed " << seed;
    }
  }
}

TEST(ModelJson, NamesTheCauseAndThePlace) {
  EXPECT_EQ(refusal(R"({"rules": [{"relation": {"type": "sum", "op": "="}}]})"),
            "model.rules[0].relation.value is missing.");
  EXPECT_EQ(refusal(R"({"rules": [{"relation": {"type": "allDifferent"},
                                   "scopes": {"type": "listed", "cells": [[0, 4]]}}]})"),
            "model.rules[0].scopes.cells[0][1] must be an integer from 0 to 3, not 4.");
  EXPECT_EQ(refusal(R"({"rules": [{"relation": {"type": "table", "forbidden": [["x"]]}}]})"),
            R"(model.rules[0].relation.forbidden[0][0] is "x", which is in no domain.)");
  EXPECT_EQ(refusal(R"({"rules": [{"relation": {"type": "compareDifferences", "op": "="},
                                   "scopes": {"type": "rows"}}]})"),
            "model.rules[0] has a scope of 2 cells, but its relation takes 4.");
  EXPECT_EQ(refusal(R"({"domain": ["a"], "rules": [{"relation": {"type": "compare", "op": "<"},
                                                    "scopes": {"type": "all"}}]})"),
            "model.rules[0] needs numbers, but the cell at index 0 takes other values.");
  EXPECT_EQ(refusal(R"({"shape": [1000, 1000]})", ErrorCode::kLimitExceeded),
            "model.shape has 1000000 cells; the limit is 10000.");
}

TEST(ModelJson, SaysWhenAModelIsFromANewerVersion) {
  EXPECT_NE(refusal(R"({"version": 3, "novelty": 1})", ErrorCode::kNewerVersion).find("newer"),
            std::string::npos);
}

TEST(ModelJson, RefusesDeepNestingWithoutOverflowingTheStack) {
  EXPECT_THROW(parse_request(std::string(100'000, '[') + std::string(100'000, ']')), Error);
}

}  // namespace
}  // namespace ruleseer::api
