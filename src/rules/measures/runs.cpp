// Whether the lengths of the runs of cells are, in order, the anchor's list of clues.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

/// Keeps the number of runs that are over, and the length of the one under way.
struct RunMatcher {
  static constexpr Number kStart = 0;
  static constexpr Number kFailed = -1;

  static Number step(Number state, Number /*reading*/, const Parameters& parameters) {
    if (state == kFailed) return state;
    const auto [over, run] = StatePair::of(state);
    const bool fits = over < length(parameters.list) && run < parameters.list[over];
    return fits ? StatePair::state(over, run + 1) : kFailed;
  }
  static Number skip(Number state, const Parameters& parameters) {
    const auto [over, run] = StatePair::of(state);
    if (state == kFailed || run == 0) return state;
    return run == parameters.list[over] ? StatePair::state(over + 1, 0) : kFailed;
  }
  static Number finish(Number state, const Parameters& parameters) {
    return skip(state, parameters) == StatePair::state(length(parameters.list), 0) ? 0 : 1;
  }
};

}  // namespace

constinit const Measure kRuns =
    folding<RunMatcher>({.name = "runs",
                         .bits = 3,
                         .reads = Measure::Reads::kPresence,
                         .is_ordered = true,
                         .takes_list = true,
                         .words = {"the list of the lengths of the runs of {0}",
                                   "la liste des longueurs des suites de {0}"}});

}  // namespace ruleseer
