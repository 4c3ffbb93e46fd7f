#pragma once

#include <vector>

#include "api/field.hpp"
#include "rules/schema.hpp"

// The fields `given` and `needs`.

namespace ruleseer::api {

/// How many clues a given has, if it has one for each cell, line or corner.
int place_count(Given::Kind kind, const Plane& plane);

/// The givens of a board of this shape, in order of their names. The field may be absent.
std::vector<Given> read_givens(const Field& field, const Shape& shape);
/// Adds those of `more` whose names are new.
void add_givens(std::vector<Given>& givens, const std::vector<Given>& more);
Json write_givens(const std::vector<Given>& givens);

/// Givens that have only a name and a kind.
std::vector<Given> read_needs(const Field& field);
Json write_needs(const std::vector<Given>& givens);

/// The name of one of the board's givens, which is of one of these kinds if any are listed.
std::string read_given_name(const Field& field, const Schema& board,
                            std::initializer_list<Given::Kind> kinds = {});

/// A kind of given as it stands in a message.
std::string kind_in_words(Given::Kind kind);

}  // namespace ruleseer::api
