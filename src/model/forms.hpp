#pragma once

#include <optional>

#include "model/model.hpp"

// The language can say one thing in several ways. Wording brings them to one, so that a rule gets
// the same sentence whichever way it came. The forms agree on full rows.

namespace ruleseer {

/// If the scopes are the pairs of cells one step to the right, down or both: those moves.
std::vector<Move> steps_of(const Family& family, const Shape& shape);

/// Whether the scopes are the whole rows (axis 1) or the whole columns (axis 0) of a plane.
bool are_lines(const Family& family, const Shape& shape, int axis);

/// If the scopes are all the runs of one length along rows: that length. Otherwise 0.
int run_along_rows(const Family& family, const Shape& shape);

/// The rule as a measure: if it is one, or a count, or a ban on some values next to others.
std::optional<Rule> as_measure(const Rule& rule, const Shape& shape);

/// Whether a count is to be 0.
bool allows_none(const Measured& relation);

/// If it counts whether a cell passes a test and only one answer will do: that answer.
std::optional<bool> demanded_answer(const Measured& relation);

/// "No cell that passes the guards has a neighbour that holds these values."
bool bans_neighbours(const Measured& relation);

}  // namespace ruleseer
