#pragma once

#include "learn/auto/pool.hpp"

// The learner counts each valid example as a solution drawn at random. Real ones are edits of each
// other, or come from a solver with habits. These measure by how much, against a pool of solutions
// that were drawn at random.

namespace ruleseer::automatic {

/// From 0 to 1: lower when the examples lie closer together than the solutions do.
double independence(const Catalogue& catalogue, const Rows& valid, Pool& pool);

/// At least 1: how many times further the frequencies of a typical cell's values are from those in
/// the solutions than chance explains. Dividing evidence by it is the correction of
/// quasi-likelihood (Wedderburn, 1974).
double overdispersion(const Catalogue& catalogue, const Rows& valid, Pool& pool);

}  // namespace ruleseer::automatic
