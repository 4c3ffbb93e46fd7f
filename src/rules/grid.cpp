#include "rules/grid.hpp"

namespace ruleseer {

int cell_count(const Shape& shape) {
  int count = 1;
  for (const int extent : shape) count *= extent;
  return count;
}

Point point_of(const Shape& shape, Variable cell) {
  Point point(shape.size());
  int rest = cell;
  for (int axis = length(shape) - 1; axis >= 0; --axis) {
    point[axis] = rest % shape[axis];
    rest /= shape[axis];
  }
  return point;
}

std::optional<Variable> cell_at(const Shape& shape, const Point& point, bool wrap) {
  int cell = 0;
  for (int axis = 0; axis < length(shape); ++axis) {
    const int extent = shape[axis];
    const int index = wrap ? ((point[axis] % extent) + extent) % extent : point[axis];
    if (index < 0 || index >= extent) return std::nullopt;
    cell = (cell * extent) + index;
  }
  return Variable(cell);
}

bool advance(Point& point, const Shape& shape) {
  for (int axis = length(shape) - 1; axis >= 0; --axis) {
    if (++point[axis] < shape[axis]) return true;
    point[axis] = 0;
  }
  return false;
}

}  // namespace ruleseer
