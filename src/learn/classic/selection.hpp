#pragma once

#include <cstdint>
#include <vector>

#include "learn/bias/bias.hpp"
#include "learn/learning.hpp"

namespace ruleseer::classic {

/// Counts the cells of what a learner keeps, and reserves the time to return them. The learner
/// stops, as if out of budget, when there is no more room.
class KeptCells {
 public:
  explicit KeptCells(Budget& budget) : budget_(budget) {}

  /// Negative for cells that are dropped.
  void add(int cells);
  /// Whether there is room for `times` as many.
  [[nodiscard]] bool has_room(int times = 1) const;

 private:
  Budget& budget_;
  int count_ = 0;
};

/// Some candidates of a bias: the cells of each, for each entry.
using Selection = std::vector<Scopes>;

/// Readable rules, made in the task's overtime. While that lasts, a constraint is left out when a
/// single other one on the same cells implies it, as x < y does x ≤ y.
std::vector<Rule> to_rules(const Bias& bias, const Selection& selection, const Task& task);

}  // namespace ruleseer::classic
