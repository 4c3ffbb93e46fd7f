#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "candidates/grammar/families.hpp"
#include "candidates/grammar/relations.hpp"

namespace ruleseer::grammar {
namespace {

double price(const Shape& given, const Family& family) {
  const auto all = families(given, given.size() == 1);
  const auto found = std::ranges::find(all, family, &PricedFamily::family);
  return found == all.end() ? INFINITY : found->bits;
}

TEST(Bits, AgreeWithTheStandardLibrary) {
  for (int step = -40; step < 60; ++step) {
    const double number = std::pow(1.37, step);
    EXPECT_NEAR(log2_of(number), std::log2(number), 1e-8);
    EXPECT_NEAR(exp2_of(std::log2(number)) / number, 1, 1e-8);
  }
  EXPECT_NEAR(subset_bits(10, 3), std::log2(120), 1e-7);
  EXPECT_NEAR(subset_bits(10, 7), std::log2(120), 1e-7);
}

TEST(Families, AreSortedAndExpandToScopesOfTheRightSize) {
  for (const Shape& given :
       {Shape{1}, {2}, {3}, {7}, {24}, {4, 4}, {1, 6}, {2, 1, 3}, {2, 2, 2, 2}}) {
    const auto all = families(given, given.size() == 1);
    EXPECT_TRUE(std::ranges::is_sorted(all, {}, &PricedFamily::bits));
    for (const PricedFamily& priced : all) {
      const Scopes scopes = expand(priced.family, cell_count(given));
      ASSERT_FALSE(scopes.empty());
      for (const PricedRelation& relation :
           whole_relations(Schema::grid(given, 1, 3), priced.family, length(scopes[0]))) {
        const int cells = arity(relation.relation);
        for (const Scope& scope : scopes) EXPECT_TRUE(cells <= 2 || length(scope) == cells);
      }
    }
  }
}

TEST(Families, AGivenShapeIsCheaperThanAGuessedOneAndIsNeverReshaped) {
  const Family boxes = Blocks::tiles({6, 6}, {2, 3});
  EXPECT_LT(price({6, 6}, boxes), price({36}, boxes));
  EXPECT_LT(price({36}, boxes), INFINITY);
  for (const PricedFamily& priced : families({12, 28}, false)) {
    const Shape* const grid = grid_of(priced.family);
    EXPECT_TRUE(grid == nullptr || *grid == (Shape{12, 28}));
  }
}

TEST(Relations, ApplyArithmeticOnlyToIntegers) {
  Schema names = Schema::grid({3}, 0, 2);
  EXPECT_GT(pair_relations(names).size(), 6U);
  names.values = ValueTable({"red", "green", "blue"});
  for (const PricedRelation& priced : pair_relations(names)) {
    EXPECT_EQ(needs(priced.relation), Needs::kAnyValues);
  }
}

}  // namespace
}  // namespace ruleseer::grammar
