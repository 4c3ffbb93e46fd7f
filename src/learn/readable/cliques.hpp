#pragma once

#include "base/bitset.hpp"
#include "learn/readable/constraint_set.hpp"

namespace ruleseer::readable {

/// Scopes that make the `wanted` constraints of the set, and none outside it. In a graph they are
/// cliques where that is shorter than listing the pairs, while the budget lasts. They come before
/// the pairs.
Scopes list_scopes(const ConstraintSet& constraints, const Bitset& wanted, int width,
                   Budget& budget);

}  // namespace ruleseer::readable
