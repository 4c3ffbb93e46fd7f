#pragma once

#include <algorithm>

#include "base/random.hpp"
#include "rules/schema.hpp"

namespace ruleseer::interview {

/// A search for values of some blank cells of a row. It tries every way if there are few, and
/// otherwise makes some dives. Most dives favour one value, since many rules show only in extremes.
class Filling {
 public:
  Filling(const Schema& board, Row& row, ScopeView cells, Random& random)
      : board_(board), row_(row), random_(random) {
    for (const Variable cell : cells) {
      if (row[cell] != kBlank || std::ranges::count(blanks_, cell) > 0) continue;
      blanks_.push_back(cell);
      ways_ = std::min(ways_ * length(board.domain(cell)), kFewWays + 1);
    }
  }

  /// Whether a failure to find is a proof.
  [[nodiscard]] bool is_exhaustive() const { return ways_ <= kFewWays; }

  /// Fills the cells so that each `is_allowed(cell)` in its turn and the row `is_wanted()`, or
  /// leaves the row as it was.
  template <class IsAllowed, class IsWanted>
  bool find(const IsAllowed& is_allowed, const IsWanted& is_wanted) {
    if (blanks_.empty()) return is_wanted();
    const int values = board_.values.size();
    const int dives = std::clamp(kCellsOfAllDives / length(blanks_), 2, kMostDives);
    for (int dive = 0; dive < dives; ++dive) {
      steps_left_ = is_exhaustive() ? 2 * kFewWays * length(blanks_)
                                    : (2 * length(blanks_)) + (3 * std::min(values, kFewWays));
      if (dive > 0) {
        favourite_ = dive < 3 ? (dive - 1) * (values - 1) : random_.below(values);
        favour_ = dive < 3 ? 1 : random_.uniform();
      }
      if (extend(0, is_allowed, is_wanted)) return true;
      if (steps_left_ > 0) break;
    }
    return false;
  }

 private:
  static constexpr int kFewWays = 1000;
  static constexpr int kMostDives = 12;
  static constexpr int kCellsOfAllDives = 120;

  // The depth is the number of cells in one scope.
  template <class IsAllowed, class IsWanted>
  // NOLINTNEXTLINE(misc-no-recursion)
  bool extend(int depth, const IsAllowed& is_allowed, const IsWanted& is_wanted) {
    const Variable cell = blanks_[depth];
    const ValueSet& domain = board_.domain(cell);
    const int values = length(domain);
    int first = random_.below(values);
    int step = random_.chance(0.5) ? 1 : -1;
    if (favour_ > 0 && random_.chance(favour_)) {
      first = std::min(favourite_, values - 1);
      step = 2 * first < values ? 1 : -1;
    }
    const bool is_last = depth + 1 == length(blanks_);
    for (int tried = 0; tried < values && steps_left_-- > 0; ++tried) {
      row_[cell] = domain[(first + values + (tried * step)) % values];
      if (is_last ? is_wanted() && is_allowed(cell)
                  : is_allowed(cell) && extend(depth + 1, is_allowed, is_wanted))
        return true;
    }
    row_[cell] = kBlank;
    return false;
  }

  const Schema& board_;
  Row& row_;
  Random& random_;
  Scope blanks_;
  int ways_ = 1;
  int steps_left_ = 0;
  int favourite_ = 0;
  double favour_ = 0;
};

}  // namespace ruleseer::interview
