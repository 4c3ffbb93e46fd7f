// The sum of the readings.

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Adder {
  static constexpr Number kStart = 0;
  static Number step(Number sum, Number reading, const Parameters& /*parameters*/) {
    return sum + reading;
  }
};

}  // namespace

constinit const Measure kSum =
    folding<Adder>({.name = "sum",
                    .bits = 2,
                    .form = Measure::Form::kSum,
                    .words = {"the sum of the {0}", "la somme des {0}"}});

}  // namespace ruleseer
