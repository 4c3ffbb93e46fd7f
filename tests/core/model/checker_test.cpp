#include "model/checker.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer {
namespace {

using testing::row_of_digits;

TEST(Checker, GivesThePublishedNumbersOfSolutions) {
  EXPECT_EQ(testing::all_solutions(testing::sudoku(2, 2)).size(), 288U);
  EXPECT_EQ(testing::all_solutions(testing::queens(8)).size(), 92U);
  EXPECT_EQ(testing::all_solutions(testing::schur(9)).size(), 546U);
  EXPECT_EQ(testing::all_solutions(testing::magic_square(3)).size(), 8U);
  EXPECT_EQ(testing::all_solutions(testing::takuzu(4)).size(), 72U);
  EXPECT_EQ(testing::all_solutions(testing::golomb(5, 11)).size(), 4U);
}

TEST(Checker, JudgesPairsOneByOneAndSumsWhenFull) {
  const Model magic = testing::magic_square(3);
  const Checker checker(magic);
  EXPECT_FALSE(checker.accepts(row_of_digits("1.......1")));
  EXPECT_TRUE(checker.accepts(row_of_digits("98.......")));
  EXPECT_FALSE(checker.accepts(row_of_digits("981......")));
}

TEST(Checker, KeepsTheOrderOfAWideScopeWithBlanks) {
  const Model model{Schema::grid({500}, 1, 2), {{Compare{Op::kLt}, Everything{}}}};
  Row row(500, kBlank);
  row[10] = Value(0);
  row[400] = Value(1);
  EXPECT_TRUE(Checker(model).accepts(row));
  std::ranges::reverse(row);
  EXPECT_FALSE(Checker(model).accepts(row));
}

TEST(Checker, NamesTheBrokenPairs) {
  const Model model = testing::latin_square(3);
  const std::vector<Violation> violations = Checker(model).explain(row_of_digits("121......"));
  ASSERT_EQ(violations.size(), 1U);
  EXPECT_EQ(violations[0].cells, (Scope{Variable(0), Variable(2)}));
  EXPECT_EQ(violations[0].constraints, Scopes{violations[0].cells});
}

TEST(Checker, OnlyADeclaredDomainBinds) {
  Model model{Schema::grid({2}, 1, 2), {{AllDifferent{}, Everything{}}}};
  const Row row{Value(0), model.schema.values.intern(std::string("new"))};
  EXPECT_FALSE(Checker(model).accepts(row));
  model.schema.variables[1].declared = false;
  EXPECT_TRUE(Checker(model).accepts(row));
  model.rules[0].relation = Compare{Op::kLe};
  EXPECT_FALSE(Checker(model).accepts(row));
}

TEST(Checker, ExplainsExactlyTheRowsThatItRejects) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Model model = testing::random_model(seed);
    const Checker checker(model);
    Random random(seed);
    for (int trial = 0; trial < 20; ++trial) {
      const Row row = testing::random_row(random, model.schema, 0.2);
      ASSERT_EQ(checker.explain(row).empty(), checker.accepts(row)) << "seed " << seed;
    }
  }
}

TEST(Table, FindsExactlyItsTuplesWhetherDenseOrSparse) {
  Random random(7);
  for (const int values : {3, 900}) {
    std::vector<Row> rows(40, Row(3));
    std::vector<Value> listed;
    for (Row& row : rows) {
      for (Value& value : row) value = Value(random.below(values));
      if (listed.size() < 30) listed.insert(listed.end(), row.begin(), row.end());
    }
    const Table table(Table::Lists::kForbidden, 3, listed);
    for (const Row& row : rows) {
      const bool among = std::find(rows.begin(), rows.begin() + 10, row) != rows.begin() + 10;
      EXPECT_EQ(table.is_listed(row, all_variables(3)), among);
    }
  }
}

}  // namespace
}  // namespace ruleseer
