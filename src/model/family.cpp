#include "model/family.hpp"

namespace ruleseer {

Blocks Blocks::tiles(const Shape& shape, const Point& size) {
  return {.shape = shape,
          .size = size,
          .step = size,
          .start = Point(shape.size(), 0),
          .spacing = Point(shape.size(), 1)};
}

Blocks Blocks::windows(const Shape& shape, const Point& size) {
  Blocks blocks = tiles(shape, size);
  for (int axis = 0; axis < length(shape); ++axis) {
    if (size[axis] < shape[axis]) blocks.step[axis] = 1;
  }
  return blocks;
}

Blocks Blocks::lines(const Shape& shape, int axis) {
  Point size(shape.size(), 1);
  size[axis] = shape[axis];
  return tiles(shape, size);
}

bool Union::operator==(const Union&) const = default;
bool Runs::operator==(const Runs&) const = default;
bool Subsets::operator==(const Subsets&) const = default;
bool PairsOf::operator==(const PairsOf&) const = default;

std::span<const Family> operands(const Family& family) {
  return std::visit(
      [](const auto& form) -> std::span<const Family> {
        if constexpr (requires { form.of; }) return form.of;
        return {};
      },
      family.form());
}

const Shape* grid_of(const Family& family) {
  for (const Family& operand : operands(family)) {
    if (const Shape* shape = grid_of(operand)) return shape;
  }
  return std::visit(
      [](const auto& form) -> const Shape* {
        if constexpr (requires { form.shape; }) return &form.shape;
        return nullptr;
      },
      family.form());
}

}  // namespace ruleseer
