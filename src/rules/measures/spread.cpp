// How far apart the largest and the smallest reading are: by difference, or by ratio.

#include <algorithm>
#include <limits>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

/// Keeps the smallest and the largest.
struct Extremes {
  static constexpr Number kStart = StatePair::state(1, 0);

  static Number step(Number state, Number reading, const Parameters& /*parameters*/) {
    // Only the distance between two extreme values passes 32 bits.
    reading = std::min<Number>(reading, std::numeric_limits<std::int32_t>::max());
    if (state == kStart) return StatePair::state(reading, reading);
    const auto [low, high] = StatePair::of(state);
    return StatePair::state(std::min<Number>(low, reading), std::max<Number>(high, reading));
  }
};

/// 0 if there are no readings.
struct Range : Extremes {
  static Number finish(Number state, const Parameters& /*parameters*/) {
    const auto [low, high] = StatePair::of(state);
    return state == kStart ? 0 : Number{high} - low;
  }
};

/// 0 unless the smallest is positive and divides the largest.
struct Ratio : Extremes {
  static Number finish(Number state, const Parameters& /*parameters*/) {
    const auto [low, high] = StatePair::of(state);
    return low > 0 && high % low == 0 ? high / low : 0;
  }
};

}  // namespace

constinit const Measure kRange =
    folding<Range>({.name = "range",
                    .bits = 4.5,
                    .words = {"the largest minus the smallest of the {0}",
                              "l’écart entre la plus grande et la plus petite des {0}"}});

constinit const Measure kRatio =
    folding<Ratio>({.name = "ratio",
                    .bits = 5,
                    .words = {"the largest divided by the smallest of the {0}",
                              "le quotient de la plus grande par la plus petite des {0}"}});

}  // namespace ruleseer
