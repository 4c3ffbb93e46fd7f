// The other tests trust these helpers, so they are checked against published counts.

#include <gtest/gtest.h>

#include <set>

#include "support/brute_force.hpp"
#include "support/puzzles.hpp"
#include "support/random_measured.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

TEST(BruteForce, FindsTheKnownNumbersOfSolutions) {
  EXPECT_EQ(all_solutions(latin_square(4)).size(), 576U);
  EXPECT_EQ(all_solutions(sudoku(2, 2)).size(), 288U);
  EXPECT_EQ(all_solutions(queens(6)).size(), 4U);
  EXPECT_EQ(all_solutions(schur(9)).size(), 546U);
  EXPECT_EQ(all_solutions(golomb(4, 6)).size(), 2U);
  EXPECT_EQ(all_solutions(magic_square(3)).size(), 8U);
  EXPECT_EQ(all_solutions(takuzu(4)).size(), 72U);
}

TEST(RandomModel, CoversEveryRelationAndFamily) {
  std::set<std::size_t> relations;
  std::set<std::size_t> families;
  for (int seed = 0; seed < 200; ++seed) {
    for (const Model& model : {random_model(seed), opened(random_measured(seed))}) {
      for (const Rule& rule : model.rules) {
        relations.insert(rule.relation.index());
        families.insert(rule.family.index());
      }
    }
  }
  EXPECT_EQ(relations.size(), std::variant_size_v<Relation>);
  EXPECT_EQ(families.size(), std::variant_size_v<FamilyForm>);
}

}  // namespace
}  // namespace ruleseer::testing
