#pragma once

#include "learn/tacq/gains.hpp"

namespace ruleseer::tacq {

/// Guesses attributes for a rule that applies to two cells when the first's value is `op` the
/// second's, where `op` is < or ≠. A barred pair forces ≥ or =, so the finest attribute is made of
/// the strong components of the barred pairs. Coarser ones merge neighbouring values.
Attributes guess_layers(const Gains& gains, Op op, Budget& budget);

}  // namespace ruleseer::tacq
