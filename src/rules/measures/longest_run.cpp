// The length of the longest run of cells.

#include <algorithm>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

/// Keeps the longest run so far, and the one under way.
struct RunTracker {
  static constexpr Number kStart = 0;

  static Number step(Number state, Number /*reading*/, const Parameters& /*parameters*/) {
    const auto [longest, run] = StatePair::of(state);
    return StatePair::state(std::max(longest, run + 1), run + 1);
  }
  static Number skip(Number state, const Parameters& /*parameters*/) {
    return StatePair::state(StatePair::of(state).first, 0);
  }
  static Number finish(Number state, const Parameters& /*parameters*/) {
    return StatePair::of(state).first;
  }
};

}  // namespace

constinit const Measure kLongestRun =
    folding<RunTracker>({.name = "longestRun",
                         .bits = 4,
                         .reads = Measure::Reads::kPresence,
                         .is_ordered = true,
                         .words = {"the longest run of {0}", "la plus longue suite de {0}"}});

}  // namespace ruleseer
