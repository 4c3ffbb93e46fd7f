// The number of cells.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Counter {
  static constexpr Number kStart = 0;
  static Number step(Number count, Number /*reading*/, const Parameters& /*parameters*/) {
    return count + 1;
  }
};

}  // namespace

constinit const Measure kCount =
    folding<Counter>({.name = "count",
                      .bits = 1,
                      .reads = Measure::Reads::kPresence,
                      .form = Measure::Form::kSum,
                      .words = {"the number of {0}", "le nombre de {0}"}});

}  // namespace ruleseer
