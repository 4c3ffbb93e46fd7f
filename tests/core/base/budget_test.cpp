#include "base/budget.hpp"

#include <gtest/gtest.h>

namespace ruleseer {
namespace {

struct ManualClock : Clock {
  double time = 0;
  [[nodiscard]] double now_ms() const override { return time; }
};

TEST(Budget, EndsWhenTheWorkIsSpent) {
  Budget budget = Budget::of_work(100);
  EXPECT_TRUE(budget.spend(99));
  EXPECT_EQ(budget.remaining(), 1);
  EXPECT_FALSE(budget.spend(1));
  EXPECT_TRUE(budget.exhausted());
}

TEST(Budget, AShareEndsFirstAndChargesItsParent) {
  Budget budget = Budget::of_work(100);
  budget.spend(20);
  Budget part = budget.share(0.5);
  EXPECT_TRUE(part.spend(39));
  EXPECT_FALSE(part.spend(1));
  EXPECT_FALSE(budget.exhausted());
  EXPECT_EQ(budget.spent(), 60);
  EXPECT_EQ(budget.capped(1000).remaining(), 40);
}

TEST(Budget, ADeadlineEndsEveryPart) {
  ManualClock clock;
  Budget budget = Budget::of_time(clock, 100);
  Budget half = budget.share(0.5);
  Budget capped = budget.capped(1000 * kWorkPerSecond);
  EXPECT_TRUE(half.spend(kWorkPerSecond));
  clock.time = 60;
  EXPECT_FALSE(half.spend(kWorkPerSecond));
  EXPECT_TRUE(capped.spend(kWorkPerSecond));
  clock.time = 100;
  EXPECT_FALSE(capped.spend(kWorkPerSecond));
}

TEST(Budget, AReserveBringsADeadlineForwardUntilItIsReplaced) {
  ManualClock clock;
  Budget budget = Budget::of_time(clock, 1000);
  EXPECT_TRUE(budget.can_reserve(kWorkPerSecond / 2));
  EXPECT_FALSE(budget.can_reserve(kWorkPerSecond));
  clock.time = 600;
  budget.reserve(kWorkPerSecond / 2);
  budget.reserve(kWorkPerSecond / 4);
  EXPECT_TRUE(budget.spend(kWorkPerSecond));
  budget.reserve(kWorkPerSecond / 2);
  EXPECT_FALSE(budget.spend(kWorkPerSecond));
}

TEST(Budget, AReserveLeavesABudgetOfWorkWhole) {
  Budget budget = Budget::of_work(100);
  EXPECT_TRUE(budget.can_reserve(kWorkPerSecond));
  budget.reserve(kWorkPerSecond);
  EXPECT_TRUE(budget.spend(99));
}

TEST(Budget, OvertimeEndsSoonAfterTheDeadlineWheneverItBegins) {
  ManualClock clock;
  Budget budget = Budget::of_time(clock, 100);
  clock.time = 110;
  EXPECT_FALSE(budget.spend(kWorkPerSecond));
  Budget overtime = budget.overtime();
  EXPECT_TRUE(overtime.spend(kWorkPerSecond));
  clock.time = 160;
  EXPECT_FALSE(overtime.spend(kWorkPerSecond));
  EXPECT_TRUE(budget.overtime().exhausted());
}

}  // namespace
}  // namespace ruleseer
