#pragma once

#include <vector>

#include "base/random.hpp"
#include "candidates/specimens.hpp"

namespace ruleseer::candidates {

/// What the model with no rules already explains: that some values are commoner than others, and
/// that cells tend to repeat the one before. Each is taken up only if it pays for its numbers.
class Habits {
 public:
  explicit Habits(const Specimens& specimens);

  /// A random row with those habits.
  [[nodiscard]] Row draw(const Schema& board, Random& random) const;

 private:
  // Empty when all values are equally likely.
  std::vector<double> weights_;
  double stickiness_ = 0;
};

/// The share of the valid examples that count as independent: less than 1 when they lie closer to
/// each other than these solutions lie to them, as records and edited copies do.
double independence(const Specimens& specimens, const std::vector<int>& solutions);

}  // namespace ruleseer::candidates
