#pragma once

#include "solve/cells.hpp"

namespace ruleseer::solve {

/// Makes one constraint come out as `wanted`, satisfied or broken, whenever the condition holds.
/// The condition must imply that the cells of the constraint are filled.
///
/// Once every cell has a value, unit propagation alone makes the condition false if the constraint
/// comes out otherwise. Counting relies on that.
void add_constraint(Cells& cells, const Relation& relation, ScopeView scope, bool wanted,
                    sat::Literal condition);

}  // namespace ruleseer::solve
