#pragma once

#include <optional>
#include <vector>

#include "rules/value.hpp"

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

/// A displacement on a plane.
struct Move {
  int down = 0;
  int right = 0;
  bool operator==(const Move&) const = default;
};

/// A board seen as rows and columns. One of a single dimension is a single row.
struct Plane {
  explicit Plane(const Shape& shape)
      : columns(shape.back()), rows(cell_count(shape) / shape.back()) {}

  [[nodiscard]] int cells() const { return rows * columns; }
  [[nodiscard]] int row(Variable cell) const { return cell / columns; }
  [[nodiscard]] int column(Variable cell) const { return cell % columns; }
  [[nodiscard]] std::optional<Variable> at(int down, int right) const {
    if (down < 0 || down >= rows || right < 0 || right >= columns) return std::nullopt;
    return Variable((down * columns) + right);
  }
  [[nodiscard]] std::optional<Variable> after(Variable cell, Move move) const {
    return at(row(cell) + move.down, column(cell) + move.right);
  }
  [[nodiscard]] bool is_on_border(Variable cell) const {
    return cell < columns || cell + columns >= cells() || column(cell) == 0 ||
           column(cell) == columns - 1;
  }
  /// Visits the cells that share a side with this one.
  template <class Visit>
  void for_each_side(Variable cell, const Visit& visit) const {
    const int right = column(cell);
    if (cell >= columns) visit(Variable(cell - columns));
    if (right > 0) visit(Variable(cell - 1));
    if (right + 1 < columns) visit(Variable(cell + 1));
    if (cell + columns < cells()) visit(Variable(cell + columns));
  }

  int columns;
  int rows;
};

}  // namespace ruleseer
