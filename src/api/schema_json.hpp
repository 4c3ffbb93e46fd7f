#pragma once

#include <optional>
#include <vector>

#include "api/field.hpp"
#include "rules/schema.hpp"

// The fields `shape`, `axes`, `domain`, `seen`, `variables`, `given` and `needs`, wherever they
// stand.

namespace ruleseer::api {

/// Appends the values of a domain, which may be absent.
void collect_symbols(const Field& list, std::vector<Symbol>& symbols);

/// A schema that gives every variable its values, as a model or an interview needs.
Schema read_schema(const Field& field);

/// The schema of examples that have `width` cells and show `symbols`. A variable with no declared
/// domain is left with an empty one.
Schema read_open_schema(const Field& field, int width, const std::vector<Symbol>& symbols);

Json write_schema(const Schema& schema);

}  // namespace ruleseer::api
