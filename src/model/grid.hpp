#pragma once

#include <optional>
#include <vector>

#include "model/value.hpp"

namespace ruleseer {

/// The length of each dimension. Cells are numbered row-major.
using Shape = std::vector<int>;
/// An index, or a displacement, for each dimension.
using Point = std::vector<int>;

int cell_count(const Shape& shape);
Point point_of(const Shape& shape, Variable cell);
/// The cell at a point. Outside the grid there is none, unless the grid wraps round.
std::optional<Variable> cell_at(const Shape& shape, const Point& point, bool wrap = false);
/// Steps to the next point in row-major order. After the last it returns false.
bool advance(Point& point, const Shape& shape);

}  // namespace ruleseer
