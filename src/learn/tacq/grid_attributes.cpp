#include "learn/tacq/grid_attributes.hpp"

#include <algorithm>

#include "base/divisors.hpp"

namespace ruleseer::tacq {
namespace {

void add_axes(const Shape& shape, std::vector<GridAttribute>& attributes) {
  int stride = cell_count(shape);
  for (const int size : shape) {
    stride /= size;
    attributes.push_back({{stride, size}, {}});
  }
}

void add_boxes(int rows, int columns, std::vector<GridAttribute>& attributes) {
  for (const int down : divisors(rows, 2)) {
    for (const int across : divisors(columns, 2)) {
      if (down == rows) continue;
      attributes.push_back({{columns / across, across}, {rows / down * columns, down}, across});
    }
  }
}

}  // namespace

Attribute GridAttribute::values(int width) const {
  Attribute attribute(width);
  for (int cell = 0; cell < width; ++cell) {
    attribute[cell] = cell / low.stride % low.size + high_weight * (cell / high.stride % high.size);
  }
  const int least = std::ranges::min(attribute);
  for (int& value : attribute) value -= least;
  return attribute;
}

std::vector<GridAttribute> grid_attributes(const Shape& shape) {
  const int width = cell_count(shape);
  Shape likeliest = shape;
  for (const int side : divisors(width, 2)) {
    if (shape.size() == 1 && side * side == width) likeliest = {side, side};
  }
  std::vector<GridAttribute> attributes;
  add_axes(likeliest, attributes);
  for (const int span : divisors(width, 2)) {
    for (const int size : divisors(span, 2)) attributes.push_back({{span / size, size}, {}});
  }
  if (likeliest.size() == 2) {
    const GridAttribute::Digit column{1, likeliest[1]};
    const GridAttribute::Digit row{likeliest[1], likeliest[0]};
    attributes.insert(attributes.end(), {{column, row, 1}, {column, row, -1}});
  }
  for (const int columns : divisors(width, 2)) add_boxes(width / columns, columns, attributes);
  return attributes;
}

}  // namespace ruleseer::tacq
