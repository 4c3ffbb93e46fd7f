// The wording of exports. tests/package/export.test.ts checks their meaning, in MiniZinc.

#include "export/export.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer::exporter {
namespace {

constexpr std::array kFormats{Format::kMiniZinc, Format::kXcsp3, Format::kCpmpy};

std::string written(const Model& model, Format format) {
  return write(model, format, Locale::kEnglish);
}

::testing::AssertionResult says(const Model& model, Format format, std::string_view wanted) {
  const std::string text = written(model, format);
  if (text.find(wanted) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "Expected " << wanted << " in\n" << text;
}

TEST(Export, WritesSudokuAsLoopsOfGlobalConstraints) {
  const Model model = testing::sudoku(3, 3);
  EXPECT_TRUE(says(model, Format::kMiniZinc,
                   "constraint forall(r in {1, 4, 7}, c in {1, 4, 7})(\n"
                   "  all_different([x[i, j] | i in r..r + 2, j in c..c + 2])\n);"));
  EXPECT_TRUE(says(model, Format::kCpmpy,
                   "    cp.AllDifferent([x[r, c] for c in range(9)])\n    for r in range(9)\n"));
  EXPECT_TRUE(says(model, Format::kXcsp3, "<allDifferent> %... </allDifferent>"));
  EXPECT_TRUE(says(model, Format::kXcsp3, "<args> x[3..5][6..8] </args>"));
}

TEST(Export, WritesAGolombRulerAsOneAllDifferent) {
  EXPECT_TRUE(says(testing::golomb(10, 60), Format::kMiniZinc,
                   "all_different([abs(x[i] - x[j]) | i in 1..10, j in i + 1..10])"));
}

TEST(Export, ReshapesTheArrayForARuleOnAnotherGrid) {
  Model model = testing::nurses(5, 3, 2, 8);
  model.schema.shape = {5, 6};
  EXPECT_TRUE(says(model, Format::kCpmpy, "grid_1 = x.reshape(5, 3, 2)"));
  EXPECT_TRUE(says(model, Format::kCpmpy, "grid_1[i, 2, j] != grid_1[i + 1, 0, k]"));
}

TEST(Export, GivesXcsp3GlobalsEachCellOnce) {
  EXPECT_TRUE(says(testing::schur(2), Format::kXcsp3, "<intension> ne(x[0],x[1]) </intension>"));
  const Scope twice{Variable(0), Variable(1), Variable(0)};
  const Model model{Schema::grid({2}, 1, 3), {{Sum{Op::kEq, 5, {}}, Listed{{twice}}}}};
  EXPECT_TRUE(says(model, Format::kXcsp3, "<supports> (1,3)(2,1) </supports>"));
}

TEST(Export, CommentsEachRuleAndNotesDomainsThatWereOnlySeen) {
  for (int seed = 0; seed < 150; ++seed) {
    const Model model = testing::random_model(seed);
    for (const Format format : kFormats) {
      for (const Rule& rule : model.rules) {
        ASSERT_TRUE(says(model, format, describe(rule, model.schema, Locale::kEnglish)));
      }
      ASSERT_NE(model.schema.variables[0].declared,
                static_cast<bool>(says(model, format, "only the values seen")));
    }
  }
}

TEST(Export, WritesAMeasureOfFixedCellsAsAGlobalConstraint) {
  const auto in_rows = [](const Measured& relation) {
    return Model{Schema::grid({2, 3}, 1, 3), {{relation, Blocks::lines({2, 3}, 1)}}};
  };
  EXPECT_TRUE(says(in_rows({.measure = &kSum, .term = {Term::Base::kSize, 1}}), Format::kMiniZinc,
                   "constraint sum([x[2, 1], x[2, 2], x[2, 3]]) = 4;"));
  EXPECT_TRUE(says(in_rows({.of = {{.values = {Value(2)}}}, .term = {.offset = 1}}), Format::kCpmpy,
                   "model += cp.Count([x[0, 0], x[0, 1], x[0, 2]], 3) == 1"));
  EXPECT_TRUE(says(in_rows({.measure = &kRepeats}), Format::kXcsp3,
                   "<allDifferent> x[1][0] x[1][1] x[1][2] </allDifferent>"));
}

TEST(Export, WritesSoftRulesAsAnObjective) {
  const Model model{Schema::grid({2}, 1, 3),
                    {{.relation = Compare{Op::kLt}, .family = Everything{}, .soft = Soft{2.5}}}};
  EXPECT_TRUE(
      says(model, Format::kMiniZinc, "var int: cost = 250 * flag_2;\nsolve minimize cost;"));
  EXPECT_TRUE(says(model, Format::kCpmpy, "cost = 250 * flag_2\nmodel.minimize(cost)"));
  EXPECT_TRUE(says(model, Format::kXcsp3, R"(type="COP")"));
  EXPECT_TRUE(says(model, Format::kXcsp3, "<coeffs> 250 </coeffs>"));
}

TEST(Export, KeepsNamesInsideComments) {
  const std::string name = "a\nPAYLOAD\r--> <b/> \u2028*/ $1 \"'";
  Model model{Schema::grid({2}, 1, 2), {}};
  model.schema.values = ValueTable({name, name + "!"});
  model.schema.axes = {name};
  for (VariableInfo& variable : model.schema.variables) variable.name = name;
  model.rules.push_back({Combination{{{Value(0)}, {Value(1)}}}, Listed{{all_variables(2)}}});
  model.schema.givens = {{name, Given::Kind::kBoard, {Clue{{name}}}}};
  model.rules.push_back(
      {Measured{.measure = &kFirst, .term = {Term::Base::kGiven, 0, {name}}}, Everything{}});
  for (const Format format : kFormats) {
    const std::string text = written(model, format);
    const std::string opener = std::array{"% ", "<!-- ", "# "}[static_cast<int>(format)];
    ASSERT_NE(text.find("<b/>"), std::string::npos);
    for (auto at = text.find("<b/>"); at != std::string::npos; at = text.find("<b/>", at + 1)) {
      const std::size_t start = text.find_last_of("\r\n", at);
      const std::string before = text.substr(start, at - start);
      EXPECT_NE(before.find(opener), std::string::npos) << before;
      EXPECT_EQ(before.find("-->"), std::string::npos) << before;
    }
  }
  EXPECT_TRUE(says(model, Format::kCpmpy,
                   "cp.any([x_a_PAYLOAD_b_1_ != v_a_PAYLOAD_b_1_, x_a_PAYLOAD_b_1_2 != "));
}

TEST(Export, LoopsStayShortHoweverManyConstraintsTheyMake) {
  const Model model = testing::queens(5000);
  EXPECT_LT(written(model, Format::kMiniZinc).size(), 1000U);
  EXPECT_THROW(written(model, Format::kXcsp3), Error);
}

}  // namespace
}  // namespace ruleseer::exporter
