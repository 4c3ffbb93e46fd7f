#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "candidates/grammar/relations.hpp"
#include "candidates/specimens.hpp"

// What can be said of listed cells before any example shows what holds there.

namespace ruleseer::candidates {

/// The bits that name these cells, fewer if they form one piece of a grid. There is at least one.
double scope_bits(ScopeView scope, std::span<const Shape> grids);

/// Forbids these values together, in this order.
grammar::PricedRelation forbidding(RowView values, const Schema& board);

/// The grammar's relations and measures on so many cells, with every constant; and that one cell is
/// the sum of the others. The scope is not in their prices.
std::vector<grammar::PricedRelation> relations_on(const Scope& scope, const Schema& board);

/// Random rows that go to extremes too: of one value, of a few, of all, and in order.
std::vector<Specimen> varied_foils(const Schema& board, Random& random);

}  // namespace ruleseer::candidates
