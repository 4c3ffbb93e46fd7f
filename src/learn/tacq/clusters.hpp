#pragma once

#include <vector>

#include "base/random.hpp"
#include "learn/tacq/gains.hpp"

namespace ruleseer::tacq {

/// Guesses attributes for a rule made of "=" and "= + 1". The rule applies to the cells whose
/// values are `pattern` plus a constant: {0, 0} asks for a partition into cliques, and {0, 1} for
/// chains of completely joined classes. A pattern starts at 0 and skips no value.
///
/// Clusters of cells are grown greedily and independently, then improved by dissolving a few and
/// growing them again, until `patience` tries in a row have failed.
Attributes guess_clusters(const Gains& gains, const std::vector<int>& pattern, int patience,
                          Random& random, Budget& budget);

}  // namespace ruleseer::tacq
