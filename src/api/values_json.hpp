#pragma once

#include <vector>

#include "api/field.hpp"

// Lists of values and cells, as they stand in requests and replies.

namespace ruleseer::api {

ValueSet read_value_set(const Field& field, const ValueTable& values);
Scope read_scope(const Field& field, int width);

Json write_symbol(const Symbol& symbol);
/// A row, a tuple or a set, with null for a blank cell.
Json write_values(RowView row, const ValueTable& values);
Json write_rows(const std::vector<Row>& rows, const ValueTable& values);
Json write_scope(ScopeView scope);
Json write_scopes(const Scopes& scopes);

}  // namespace ruleseer::api
