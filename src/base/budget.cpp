#include "base/budget.hpp"

#include <algorithm>

namespace ruleseer {
namespace {

// Reading the clock leaves WebAssembly, so it is read about five times a millisecond.
constexpr Work kWorkBetweenClockReads = kWorkPerSecond / 5000;
constexpr double kWorkPerMillisecond = static_cast<double>(kWorkPerSecond) / 1000;

// Callers are promised an answer within 100 ms and a tenth of their limit. Overtime and a small
// result take about half of that, since the last step of either may overrun.
constexpr double kOvertimeMs = 30;
constexpr double kOvertimeShare = 0.04;
constexpr Work kUnreservedWork = kWorkPerSecond / 100;
constexpr Work kOvertimeWork = 5 * kWorkPerSecond;
constexpr double kGreatestReservedShare = 0.6;

double ms_to_reserve(Work work) {
  return static_cast<double>(std::max<Work>(0, work - kUnreservedWork)) / kWorkPerMillisecond;
}

}  // namespace

Budget Budget::of_work(Work work) {
  Budget budget;
  budget.limit_ = std::min(work, kEndless);
  budget.review();
  return budget;
}

Budget Budget::of_time(const Clock& clock, double milliseconds) {
  Budget budget;
  budget.clock_ = &clock;
  budget.start_ms_ = clock.now_ms();
  budget.limit_ms_ = milliseconds;
  budget.review();
  return budget;
}

Budget Budget::share(double fraction) {
  Budget part = clock_ == nullptr
                    ? of_work(static_cast<Work>(static_cast<double>(remaining()) * fraction))
                    : of_time(*clock_, time_left_ms() * fraction);
  part.parent_ = this;
  part.exhausted_ = part.exhausted_ || exhausted_;
  return part;
}

Budget Budget::capped(Work work) {
  Budget part = of_work(std::min(work, limit_ - spent_));
  part.parent_ = this;
  part.exhausted_ = part.exhausted_ || exhausted_;
  return part;
}

Budget Budget::overtime() const {
  if (clock_ == nullptr) return of_work(kOvertimeWork);
  return of_time(*clock_, time_left_ms() + kOvertimeMs + (kOvertimeShare * limit_ms_));
}

void Budget::reserve(Work work) { reserved_ms_ = ms_to_reserve(work); }

bool Budget::can_reserve(Work work) const {
  return clock_ == nullptr || ms_to_reserve(work) <= kGreatestReservedShare * limit_ms_;
}

Work Budget::remaining() const {
  if (exhausted_) return 0;
  Work left = limit_ - spent_;
  if (clock_ != nullptr) {
    const double estimate = time_left_ms() * kWorkPerMillisecond;
    left = static_cast<Work>(std::clamp(estimate, 0.0, static_cast<double>(left)));
  }
  return parent_ == nullptr ? left : std::min(left, parent_->remaining());
}

double Budget::fraction_used() const {
  if (exhausted_) return 1;
  if (clock_ == nullptr) return static_cast<double>(spent_) / static_cast<double>(limit_);
  return std::min(1.0, 1 - (time_left_ms() / limit_ms_));
}

double Budget::time_left_ms() const {
  return start_ms_ + limit_ms_ - reserved_ms_ - clock_->now_ms();
}

void Budget::review() {
  if (spent_ >= limit_ || (clock_ != nullptr && time_left_ms() <= 0)) {
    exhausted_ = true;
  }
  next_review_ = clock_ == nullptr ? limit_ : spent_ + kWorkBetweenClockReads;
}

}  // namespace ruleseer
