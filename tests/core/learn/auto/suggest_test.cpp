#include <gtest/gtest.h>

#include "study.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

TEST(AutoSuggestions, StartValidAreNewAndTeachTheRules) {
  const Model target = queens(7);
  Examples examples(7);
  for (int asked = 0; asked < 16; ++asked) {
    const Row row = automatic::suggest(OneBoard(target.schema, examples).study());
    examples.add(row, {Checker(target).accepts(row)});
    EXPECT_EQ(examples.first_occurrences().back(), asked);
  }
  EXPECT_LT(examples.labelled(true).front(), 4);
  EXPECT_GE(examples.labelled(false).size(), 3U);
  EXPECT_EQ(disagreements(target, study(target.schema, examples).learned.rules), 0);
}

}  // namespace
}  // namespace ruleseer::testing
