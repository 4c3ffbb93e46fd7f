#pragma once

#include "api/field.hpp"
#include "rules/family.hpp"
#include "rules/measured.hpp"

// The general form of a rule: its `where`, `eachValue` and `select`, and a `relation` that is a
// measure.

namespace ruleseer::api {

/// Whether the rule needs that form.
bool is_measured(const Field& rule);
/// Refuses parts that do not suit each other, the family or the board.
Measured read_measured(const Field& rule, const Family& family, const Schema& board);
void write_measured(Json& rule, const Measured& relation, const ValueTable& values);

}  // namespace ruleseer::api
