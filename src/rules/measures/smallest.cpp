// The smallest reading; 0 if there are none.

#include <algorithm>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Minimum {
  static constexpr Number kStart = kNone;

  static Number step(Number smallest, Number reading, const Parameters& /*parameters*/) {
    return std::min(smallest, reading);
  }
  static Number finish(Number smallest, const Parameters& /*parameters*/) {
    return smallest == kStart ? 0 : smallest;
  }
};

}  // namespace

constinit const Measure kSmallest =
    folding<Minimum>({.name = "smallest",
                      .bits = 5,
                      .words = {"the smallest of the {0}", "la plus petite des {0}"}});

}  // namespace ruleseer
