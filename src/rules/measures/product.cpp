// The product of the readings; 1 if there are none.

#include <cmath>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Multiplier {
  static constexpr Number kStart = 1;
  // Beyond every term, so that larger products need not be told apart.
  static constexpr double kHuge = 0x1p56;

  static Number step(Number product, Number reading, const Parameters& /*parameters*/) {
    const double estimate = static_cast<double>(product) * static_cast<double>(reading);
    if (std::abs(estimate) < kHuge) return product * reading;
    return static_cast<Number>(std::copysign(kHuge, estimate));
  }
};

}  // namespace

constinit const Measure kProduct = folding<Multiplier>(
    {.name = "product", .bits = 4, .words = {"the product of the {0}", "le produit des {0}"}});

}  // namespace ruleseer
