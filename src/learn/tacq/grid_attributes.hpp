#pragma once

#include <vector>

#include "learn/tacq/conditions.hpp"

namespace ruleseer::tacq {

/// An attribute that a person would read off a grid: a weighted sum of two digits of a cell's
/// number, written in a mixed radix.
struct GridAttribute {
  /// ⌊cell ÷ stride⌋ mod size.
  struct Digit {
    int stride = 1;
    int size = 1;
  };

  Digit low;
  Digit high;
  int high_weight = 0;

  [[nodiscard]] Attribute values(int width) const;
};

/// The axes of the given shape; then the axes, boxes and diagonals of every grid with as many
/// cells.
std::vector<GridAttribute> grid_attributes(const Shape& shape);

}  // namespace ruleseer::tacq
