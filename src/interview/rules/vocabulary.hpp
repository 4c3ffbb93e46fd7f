#pragma once

#include <vector>

#include "candidates/grammar/relations.hpp"

// The relations that an interview adds to the grammar's. A learner from examples fits their
// constants to its data; an interview has none, so it lists every constant.

namespace ruleseer::interview {

using PricedRelations = std::vector<grammar::PricedRelation>;

/// Restrictions of one cell.
PricedRelations cell_relations(const Schema& schema);
/// Relations on a pair that name values: "never a night before a morning", "different unless off".
PricedRelations value_pair_relations(const Schema& schema);
/// Sums of `size` cells, and counts if there are more than two. If there is a row of that size to
/// go by, the constants of a large domain are those near its sum.
PricedRelations total_relations(const Schema& schema, int size, RowView near = {});
/// Relations that only a closer look at a few rejected cells calls for, such as x + y = z.
PricedRelations equation_relations(const Schema& schema, int size);
/// Whether this many cells have few enough combinations of values to ask about each.
bool is_small_table(int size, const Schema& schema);
/// Forbids exactly these values, in this order.
Relation forbidding(RowView values);

}  // namespace ruleseer::interview
