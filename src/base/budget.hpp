#pragma once

#include <cstdint>
#include <limits>

namespace ruleseer {

/// An amount of computation. One unit is about one step of a tight loop.
using Work = std::int64_t;

/// Roughly the work that WebAssembly does in a second. Every algorithm charges on this scale.
inline constexpr Work kWorkPerSecond = 1'000'000'000;

class Clock {
 public:
  virtual ~Clock() = default;
  [[nodiscard]] virtual double now_ms() const = 0;
};

/// Tells a search when to stop. A budget of work gives the same result on every machine; a budget
/// of time is what a caller's time limit becomes.
class Budget {
 public:
  static Budget unlimited() { return {}; }
  static Budget of_work(Work work);
  /// The clock must outlive the budget.
  static Budget of_time(const Clock& clock, double milliseconds);

  /// A budget for one step: a fraction of what is left of this one, which it charges too and must
  /// not outlive.
  Budget share(double fraction);
  /// The same, but ending after `work` at the latest.
  Budget capped(Work work);

  /// A budget for polishing what a search has found, which may go on a little after this one ends.
  /// It does not charge this one.
  [[nodiscard]] Budget overtime() const;

  /// Makes a budget of time end early enough for `work` to follow. A later call replaces this one.
  /// A budget of work promises no time, and is unaffected.
  void reserve(Work work);
  /// Whether reserving so much would leave the search a fair part of its time.
  [[nodiscard]] bool can_reserve(Work work) const;

  /// Records work done, and says whether the search may go on.
  bool spend(Work work) {
    spent_ += work;
    if (parent_ != nullptr && !parent_->spend(work)) exhausted_ = true;
    if (spent_ >= next_review_) review();
    return !exhausted_;
  }

  [[nodiscard]] bool exhausted() const { return exhausted_; }
  [[nodiscard]] Work spent() const { return spent_; }
  /// The work that may still be done. For a budget of time this is an estimate.
  [[nodiscard]] Work remaining() const;
  /// From 0 to 1, for progress reports.
  [[nodiscard]] double fraction_used() const;

 private:
  static constexpr Work kEndless = std::numeric_limits<Work>::max() / 2;

  Budget() = default;
  void review();
  [[nodiscard]] double time_left_ms() const;

  Budget* parent_ = nullptr;
  const Clock* clock_ = nullptr;
  double start_ms_ = 0;
  double limit_ms_ = 0;
  double reserved_ms_ = 0;
  Work limit_ = kEndless;
  Work spent_ = 0;
  Work next_review_ = 0;
  bool exhausted_ = false;
};

}  // namespace ruleseer
