#pragma once

#include <utility>
#include <vector>

#include "learn/tacq/gains.hpp"

namespace ruleseer::tacq {

/// A cell with a value of the attribute being guessed.
struct Placement {
  int cell;
  int level;
};

/// A partial attribute, which says what placing one more cell would gain. See `guess_clusters` for
/// the pattern.
class Levels {
 public:
  /// Levels may lie within this many times the number of cells on either side of 0.
  static constexpr int kReach = 4;

  Levels(const Gains& gains, const std::vector<int>& pattern)
      : gains_(gains), pattern_(pattern), cells_(2 * kReach * gains.width() + 1) {}

  /// What the rule gains from a new placement, or Gains::kBarred.
  int gain(Placement placement);

  void place(Placement placement) {
    at(placement.level).push_back(placement.cell);
    placed_.push_back(placement);
  }
  /// Places cells, all moved up by `shift`, unless one is barred. Returns the gain, or kBarred.
  int try_place(const std::vector<Placement>& placements, int shift = 0);
  /// Undoes all but the first `count` placements.
  void keep_first(int count);

  [[nodiscard]] const std::vector<Placement>& placed() const { return placed_; }
  /// The work done since the last call.
  Work take_work() { return std::exchange(work_, 0); }

 private:
  std::vector<int>& at(int level) { return cells_[level + kReach * gains_.width()]; }
  bool sum(Placement placement, int own_position, int position, int number, int& total);

  const Gains& gains_;
  const std::vector<int>& pattern_;
  std::vector<std::vector<int>> cells_;
  std::vector<Placement> placed_;
  Work work_ = 0;
};

}  // namespace ruleseer::tacq
