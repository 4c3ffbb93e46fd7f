// The rules that are found, with no shape given.

#include <gtest/gtest.h>

#include "study.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

Scope cells(std::initializer_list<int> numbers) {
  Scope scope;
  for (const int number : numbers) scope.push_back(Variable(number));
  return scope;
}

std::vector<Rule> expect_exact(const Model& target, int examples) {
  const automatic::Result result =
      study(without_shape(target.schema), examples_of(target, examples));
  EXPECT_EQ(result.learned.status, Status::kConsistent);
  EXPECT_EQ(disagreements(target, result.learned.rules), 0);
  return result.learned.rules;
}

TEST(AutoRules, SudokuIsRowsColumnsAndBoxes) {
  const std::vector<Rule> rules = expect_exact(sudoku(2, 3), 12);
  ASSERT_EQ(rules.size(), 3U);
  EXPECT_EQ(rules[0].family, Family(Blocks::lines({6, 6}, 1)));
  EXPECT_EQ(rules[1].family, Family(Blocks::lines({6, 6}, 0)));
  EXPECT_EQ(rules[2].family, Family(Blocks::tiles({6, 6}, {2, 3})));
  for (const Rule& rule : rules) {
    EXPECT_EQ(rule.relation, Relation(AllDifferent{}));
    EXPECT_EQ(rule.evidence->strength, Evidence::Strength::kStrong);
    EXPECT_GT(rule.evidence->rejects, 0);
  }
}

TEST(AutoRules, QueensAndSchurHaveTheirWholeSolutionSets) {
  for (const Model& target : {queens(8), schur(8)}) {
    const std::vector<Rule> rules = expect_exact(target, 30);
    EXPECT_LE(rules.size(), 2U);
    EXPECT_EQ(all_solutions({target.schema, rules}), all_solutions(target));
  }
}

TEST(AutoRules, FindsCountsSumsAndRosters) {
  expect_exact(takuzu(6), 60);
  expect_exact(magic_square(3), 16);
  EXPECT_EQ(expect_exact(nurses(5, 3, 2, 9), 30).size(), 2U);
}

TEST(AutoRules, FindsGroupsWhateverTheOrderOfTheCells) {
  Model target = latin_square(5);
  Scope order = all_variables(25);
  Random(3).shuffle(order);
  for (Rule& rule : target.rules) {
    Scopes scopes = expand(rule.family, 25);
    for (Scope& scope : scopes) {
      for (Variable& cell : scope) cell = order[cell];
    }
    rule.family = Listed{scopes};
  }
  const std::vector<Rule> rules = expect_exact(target, 40);
  EXPECT_EQ(constrained_cells(rules, 25), constrained_cells(target.rules, 25));
}

TEST(AutoRules, FindsSignsAndCages) {
  Model target = latin_square(5);
  target.rules.push_back({Compare{Op::kLt}, Listed{{cells({3, 4}), cells({17, 12})}}});
  target.rules.push_back({Sum{Op::kEq, 9, {}}, Listed{{cells({5, 6, 10})}}});
  EXPECT_EQ(expect_exact(target, 100).size(), 4U);
}

TEST(AutoRules, FindsOneTableOnScatteredPairs) {
  const Table table(Table::Lists::kForbidden, 2, row_of_digits("1114234243"));
  const Listed pairs{{cells({0, 5}), cells({3, 1}), cells({2, 6}), cells({6, 4}), cells({1, 5})}};
  const Model target{Schema::grid({7}, 1, 4), {{table, pairs}}};
  EXPECT_EQ(all_solutions({target.schema, expect_exact(target, 300)}), all_solutions(target));
}

TEST(AutoRules, ReadsForbiddenCombinationsFromRecords) {
  Model target{Schema::grid({5}, 1, 4), {}};
  target.schema.variables[1].domain = all_values(2);
  target.schema.variables[3].domain = all_values(3);
  target.rules.push_back(
      {Combination{{row_of_digits("14"), row_of_digits("2")}}, Listed{{cells({0, 3})}}});
  target.rules.push_back({Combination{{row_of_digits("3")}}, Listed{{cells({4})}}});
  std::vector<Row> rows = all_rows(target.schema);
  Random(5).shuffle(rows);
  Examples examples(5);
  for (const Row& row : std::span(rows).first(150))
    examples.add(row, {Checker(target).accepts(row)});
  const std::vector<Rule> rules = study(target.schema, examples).learned.rules;
  EXPECT_EQ(rules.size(), 2U);
  EXPECT_EQ(all_solutions({target.schema, rules}), all_solutions(target));
}

TEST(AutoRules, NeedsNeitherInvalidNorFullExamples) {
  const Model target = sudoku(2, 3);
  const Examples full = examples_of(target, 40);
  Random random(7);
  Examples partial(36);
  for (const int index : full.labelled(true)) {
    Row row(full.row(index).begin(), full.row(index).end());
    for (Value& value : row) value = random.chance(0.3) ? kBlank : value;
    partial.add(row, {});
  }
  EXPECT_EQ(disagreements(target, study(target.schema, partial).learned.rules), 0);
}

TEST(AutoRules, CountsARepeatedExampleOnce) {
  const Model target = latin_square(4);
  const Examples once = examples_of(target, 4);
  const auto repeated =
      study(target.schema, once.subset({0, 1, 2, 3, 0, 0, 2, 2, 0, 2, 1, 0, 2})).learned.rules;
  const auto rules = study(target.schema, once).learned.rules;
  ASSERT_EQ(repeated.size(), rules.size());
  for (std::size_t index = 0; index < rules.size(); ++index) {
    EXPECT_EQ(repeated[index].family, rules[index].family);
    EXPECT_EQ(repeated[index].evidence->bits, rules[index].evidence->bits);
    EXPECT_EQ(repeated[index].evidence->rejects, rules[index].evidence->rejects);
  }
}

TEST(AutoRules, TakesTheUsersRulesAsGiven) {
  const Model target = sudoku(2, 2);
  const Rule& boxes = target.rules[2];
  const auto confirmed = study(target.schema, examples_of(target, 2), {{boxes}, {}}).learned.rules;
  EXPECT_EQ(confirmed[0].family, boxes.family);
  EXPECT_EQ(confirmed[0].standing, Standing::kConfirmed);

  // Nor does a rejected rule come back in other words.
  const auto rejected = study(target.schema, examples_of(target, 80), {{}, {boxes}}).learned.rules;
  EXPECT_EQ(all_solutions({target.schema, rejected}).size(), 576U);
}

TEST(AutoRules, RejectsOnlyWhatWasRejected) {
  const Model target{Schema::grid({3}, 1, 5), {{Compare{Op::kLt}, Listed{{cells({0, 1})}}}}};
  const Rule reverse{Compare{Op::kLt}, Listed{{cells({1, 0})}}};
  const auto rules = study(target.schema, examples_of(target, 60), {{}, {reverse}}).learned.rules;
  EXPECT_EQ(all_solutions({target.schema, rules}), all_solutions(target));
}

TEST(AutoRules, KeepsToTheShapeThatWasGiven) {
  // The rule is plain only on a 6×4 grid.
  Model target{Schema::grid({6, 4}, 1, 6), {{AllDifferent{}, Blocks::lines({6, 4}, 1)}}};
  const Examples examples = examples_of(target, 40);
  Schema given = target.schema;
  given.shape = {2, 12};
  Schema named = without_shape(target.schema);
  for (int cell = 0; cell < named.width(); ++cell)
    named.variables[cell].name = "v" + std::to_string(cell);
  for (const Schema& schema : {given, named}) {
    const std::vector<Rule> rules = study(schema, examples).learned.rules;
    EXPECT_EQ(disagreements(target, rules), 0);
    for (const Rule& rule : rules) {
      const Shape* const grid = grid_of(rule.family);
      EXPECT_TRUE(grid == nullptr || *grid == schema.shape);
    }
  }
}

}  // namespace
}  // namespace ruleseer::testing
