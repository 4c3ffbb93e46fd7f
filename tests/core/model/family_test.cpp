#include "rules/family.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.hpp"
#include "support/random_model.hpp"

namespace ruleseer {
namespace {

using Cells = std::vector<std::vector<int>>;

Cells cells_of(const Family& family, int width) {
  Cells cells;
  for (const Scope& scope : expand(family, width)) cells.emplace_back(scope.begin(), scope.end());
  return cells;
}

TEST(Family, Blocks) {
  EXPECT_EQ(cells_of(Blocks::lines({2, 3}, 1), 6), (Cells{{0, 1, 2}, {3, 4, 5}}));
  EXPECT_EQ(cells_of(Blocks::lines({2, 3}, 0), 6), (Cells{{0, 3}, {1, 4}, {2, 5}}));
  Blocks windows = Blocks::windows({2, 3}, {2, 2});
  EXPECT_EQ(cells_of(windows, 6), (Cells{{0, 1, 3, 4}, {1, 2, 4, 5}}));
  windows.wrap = true;
  EXPECT_EQ(cells_of(windows, 6), (Cells{{0, 1, 3, 4}, {1, 2, 4, 5}, {2, 0, 5, 3}}));
  const Blocks spread{.shape = {8}, .size = {2}, .step = {2}, .start = {1}, .spacing = {3}};
  EXPECT_EQ(cells_of(spread, 8), (Cells{{1, 4}, {3, 6}}));
}

TEST(Family, Diagonals) {
  using Which = Diagonals::Which;
  using Slope = Diagonals::Slope;
  EXPECT_EQ(cells_of(Diagonals{{3, 3}}, 9), (Cells{{0, 4, 8}, {2, 4, 6}}));
  EXPECT_EQ(cells_of(Diagonals{{3, 3}, Which::kAll, Slope::kFalling}, 9),
            (Cells{{3, 7}, {0, 4, 8}, {1, 5}}));
  EXPECT_EQ(cells_of(Diagonals{{3, 3}, Which::kBroken, Slope::kRising}, 9),
            (Cells{{2, 4, 6}, {1, 3, 8}, {0, 5, 7}}));
}

TEST(Family, Pairs) {
  EXPECT_EQ(cells_of(Offsets{{2, 3}, {{1, -1}}}, 6), (Cells{{1, 3}, {2, 4}}));
  const AxisLink next{.kind = AxisLink::Kind::kNext};
  EXPECT_EQ(cells_of(AxisPairs{{3, 2}, {next, {.from = {1}, .to = {0}}}}, 6),
            (Cells{{1, 2}, {3, 4}}));
  EXPECT_EQ(cells_of(AxisPairs{{2, 2}, {{.kind = AxisLink::Kind::kSame}, {}}}, 4),
            (Cells{{0, 1}, {2, 3}}));
}

TEST(Family, Positions) {
  EXPECT_EQ(cells_of(Positions{{1, 1, -1}}, 5),
            (Cells{{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {1, 2, 4}}));
  EXPECT_EQ(cells_of(Positions{{1, 1, -1}, 0, true}, 3), (Cells{{0, 0, 1}, {0, 1, 2}}));
}

TEST(Family, Where) {
  const Where follows{
      .attributes = {{0, 1, 1, 2}},
      .conditions = {{.left = {1, 0}, .op = Op::kEq, .right = {0, 0}, .offset = 1}}};
  EXPECT_EQ(cells_of(follows, 4), (Cells{{0, 1}, {0, 2}, {1, 3}, {2, 3}}));
}

TEST(Family, Combinations) {
  const Runs ring{.of = {Everything{}}, .length = 2, .wrap = true};
  EXPECT_EQ(cells_of(ring, 3), (Cells{{0, 1}, {1, 2}, {2, 0}}));
  EXPECT_EQ(cells_of(PairsOf{{Subsets{{Everything{}}, 2}}}, 3),
            (Cells{{0, 1, 0, 2}, {0, 1, 1, 2}, {0, 2, 1, 2}}));
}

TEST(Family, FirstScopesAreAmongAllTheScopes) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Schema schema = testing::random_schema(random);
    const Family family = testing::random_family(random, schema);
    const Scopes all = expand(family, schema.width());
    for (const Scope& scope : first_scopes(family, schema.width(), 2)) {
      EXPECT_NE(std::ranges::find(all, scope), all.end());
    }
  }
}

TEST(Family, RefusesToGrowWithoutBound) {
  EXPECT_THROW(expand(Subsets{{Everything{}}, 32}, 1000), Error);
}

}  // namespace
}  // namespace ruleseer
