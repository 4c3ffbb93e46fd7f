// The largest reading; 0 if there are none. One below `from` makes it exceed every term.

#include <algorithm>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Maximum {
  static constexpr Number kStart = -kNone;

  static Number step(Number largest, Number reading, const Parameters& parameters) {
    return reading < parameters.from ? kFirstCode - 1 : std::max(largest, reading);
  }
  static Number finish(Number largest, const Parameters& /*parameters*/) {
    return largest == kStart ? 0 : largest;
  }
};

}  // namespace

constinit const Measure kLargest =
    folding<Maximum>({.name = "largest",
                      .bits = 4,
                      .form = Measure::Form::kMaximum,
                      .words = {"the largest of the {0}", "la plus grande des {0}"}});

}  // namespace ruleseer
