// The number of readings that are larger than all before them.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

/// Keeps the count and the largest so far.
struct Skyline {
  static constexpr Number kStart = 0;

  static Number step(Number state, Number reading, const Parameters& /*parameters*/) {
    const auto [count, tallest] = StatePair::of(state);
    return count == 0 || reading > tallest ? StatePair::state(count + 1, reading) : state;
  }
  static Number finish(Number state, const Parameters& /*parameters*/) {
    return StatePair::of(state).first;
  }
};

}  // namespace

constinit const Measure kVisible =
    folding<Skyline>({.name = "visible",
                      .bits = 4,
                      .is_ordered = true,
                      .words = {"the number of {0} that are higher than all before them",
                                "le nombre de {0} plus hautes que toutes les précédentes"}});

}  // namespace ruleseer
