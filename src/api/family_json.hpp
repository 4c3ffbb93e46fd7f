#pragma once

#include "api/field.hpp"
#include "rules/family.hpp"

// The public form of a family of scopes, as docs/rules.md gives it.

namespace ruleseer::api {

/// A shape within the limits on dimensions and variables.
Shape read_shape(const Field& field);

/// `shape` is the model's, for a family that names none.
Family read_family(const Field& field, const Schema& board);
/// A grid is only named where it is not the board's `shape`.
Json write_family(const Family& family, const Shape& shape);

}  // namespace ruleseer::api
