#include "base/budget.hpp"

#include <algorithm>

namespace ruleseer {
namespace {

// Reading the clock leaves WebAssembly, so it is read about five times a millisecond.
constexpr Work kWorkBetweenClockReads = kWorkPerSecond / 5000;
constexpr double kWorkPerMillisecond = static_cast<double>(kWorkPerSecond) / 1000;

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
  budget.deadline_ms_ = budget.start_ms_ + milliseconds;
  budget.review();
  return budget;
}

Budget Budget::share(double fraction) {
  Budget part = clock_ == nullptr
                    ? of_work(static_cast<Work>(static_cast<double>(remaining()) * fraction))
                    : of_time(*clock_, (deadline_ms_ - clock_->now_ms()) * fraction);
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

Work Budget::remaining() const {
  if (exhausted_) return 0;
  Work left = limit_ - spent_;
  if (clock_ != nullptr) {
    const double estimate = (deadline_ms_ - clock_->now_ms()) * kWorkPerMillisecond;
    left = static_cast<Work>(std::clamp(estimate, 0.0, static_cast<double>(left)));
  }
  return parent_ == nullptr ? left : std::min(left, parent_->remaining());
}

double Budget::fraction_used() const {
  if (exhausted_) return 1;
  if (clock_ == nullptr) return static_cast<double>(spent_) / static_cast<double>(limit_);
  return std::min(1.0, (clock_->now_ms() - start_ms_) / (deadline_ms_ - start_ms_));
}

void Budget::review() {
  if (spent_ >= limit_ || (clock_ != nullptr && clock_->now_ms() >= deadline_ms_)) {
    exhausted_ = true;
  }
  next_review_ = clock_ == nullptr ? limit_ : spent_ + kWorkBetweenClockReads;
}

}  // namespace ruleseer
