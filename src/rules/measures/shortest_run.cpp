// The length of the shortest run of cells. One that touches an end of the selection may go on
// beyond it, and is left out. With no other run there is no measure.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

/// Keeps the shortest run that is over, or 0; and the length of the one under way.
struct InnerRunTracker {
  /// Every cell so far is in the run that touches the start.
  static constexpr Number kStart = StatePair::state(0, -1);

  static Number step(Number state, Number /*reading*/, const Parameters& /*parameters*/) {
    const auto [shortest, run] = StatePair::of(state);
    const bool matters = state != kStart && (shortest == 0 || run < shortest);
    return matters ? StatePair::state(shortest, run + 1) : state;
  }
  static Number skip(Number state, const Parameters& /*parameters*/) {
    const auto [shortest, run] = StatePair::of(state);
    return StatePair::state(run > 0 ? run : shortest, 0);
  }
  static Number finish(Number state, const Parameters& /*parameters*/) {
    const Number shortest = StatePair::of(state).first;
    return shortest == 0 ? kNone : shortest;
  }
};

}  // namespace

constinit const Measure kShortestRun =
    folding<InnerRunTracker>({.name = "shortestRun",
                              .bits = 5,
                              .reads = Measure::Reads::kPresence,
                              .is_ordered = true,
                              .words = {"the shortest run of {0} that touches neither end",
                                        "la plus courte suite de {0} hors des extrémités"}});

}  // namespace ruleseer
