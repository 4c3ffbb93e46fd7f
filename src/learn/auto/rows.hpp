#pragma once

#include "base/random.hpp"
#include "model/schema.hpp"

namespace ruleseer::automatic {

/// Of the cells that both rows fill, the share in which they differ; 1 if there are none.
double distance(RowView left, RowView right);

/// Whether every filled cell of `part` has the same value in `whole`.
bool completes(RowView whole, RowView part);

/// The row with one cell changed or two swapped, within their domains. It may come out unchanged.
Row small_edit(RowView row, const Schema& schema, Random& random);

}  // namespace ruleseer::automatic
