// The first reading. With none it equals no term.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct FirstReading {
  static constexpr Number kStart = kNone - 1;
  static Number step(Number first, Number reading, const Parameters& /*parameters*/) {
    return first == kStart ? reading : first;
  }
};

}  // namespace

constinit const Measure kFirst =
    folding<FirstReading>({.name = "first",
                           .bits = 3,
                           .reads = Measure::Reads::kAnything,
                           .is_ordered = true,
                           .words = {"the first of the {0}", "la première des {0}"}});

}  // namespace ruleseer
