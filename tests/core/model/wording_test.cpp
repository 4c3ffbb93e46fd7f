#include "model/wording.hpp"

#include <gtest/gtest.h>

#include "support/random_model.hpp"

namespace ruleseer {
namespace {

std::string english(const Rule& rule, const Schema& schema = Schema::grid({6, 6}, 1, 6)) {
  return describe(rule, schema, Locale::kEnglish);
}

TEST(Wording, SpeaksOfFamiliesRatherThanPairs) {
  const Family rows = Blocks::lines({6, 6}, 1);
  const Family columns = Blocks::lines({6, 6}, 0);
  EXPECT_EQ(english({AllDifferent{}, rows}), "In each row, all cells differ");
  EXPECT_EQ(english({AllDifferent{}, Offsets{{6, 6}, {{1, 1}, {1, -1}}}}),
            "Diagonal neighbours differ");
  EXPECT_EQ(english({NotAllEqual{}, Runs{{rows, columns}, 3}}),
            "In each row and column, 3 consecutive cells are never all equal");
  EXPECT_EQ(english({Compare{Op::kEq}, Offsets{{6, 6}, {{0, 2}}}}),
            "In each row, cells 2 apart are equal");
  EXPECT_EQ(english({Sum{.value = 21}, columns}), "In each column, the cells add up to 21");
  EXPECT_EQ(english({DifferentSequences{}, PairsOf{{rows}}}), "Each row is unique");
  EXPECT_EQ(describe({AllDifferent{}, rows}, Schema::grid({6, 6}, 1, 6), Locale::kFrench),
            "Dans chaque ligne, toutes les cases diffèrent");
}

TEST(Wording, UsesTheUsersNamesAsTheyAre) {
  Schema schema = Schema::grid({2, 2}, 1, 2);
  schema.values = ValueTable({std::string("off"), std::string("{0}")});
  schema.variables[0].name = "iPad {1}";
  schema.variables[1].name = "b";
  schema.axes = {"day", "shift"};
  const Combination both{{{Value(0)}, {Value(1)}}};
  const Listed pair{{{Variable(0), Variable(1)}}};
  EXPECT_EQ(english({both, pair}, schema), "If iPad {1} is off, then b is not {0}");
  const AxisPairs handover{{2, 2}, {{.kind = AxisLink::Kind::kNext}, {.from = {1}, .to = {0}}}};
  EXPECT_EQ(english({AllDifferent{}, handover}, schema),
            "Shift 2 of each day and shift 1 of the next differ");
  EXPECT_EQ(english({AllDifferent{}, pair}, schema), "iPad {1} and b differ");
  EXPECT_EQ(
      english({Count{.values = {Value(0)}, .op = Op::kLe, .value = 1}, Blocks::lines({2, 2}, 1)},
              schema),
      "In each day, off appears at most once");
}

TEST(Wording, HasASentenceForEveryRuleInEveryLanguage) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Model model = testing::random_model(seed);
    for (const Rule& rule : model.rules) {
      const std::string text = english(rule, model.schema);
      EXPECT_FALSE(text.empty() || describe(rule, model.schema, Locale::kFrench).empty());
      for (const char* blemish : {"  ", ",,", " ,", "()"}) {
        EXPECT_EQ(text.find(blemish), std::string::npos) << text;
      }
    }
  }
}

}  // namespace
}  // namespace ruleseer
