#include "rules/family.hpp"

#include <algorithm>
#include <set>
#include <utility>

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

bool Blocks::are_boxes() const {
  return shape.size() == 2 && shape[0] == shape[1] && cell_count(size) == shape[0] &&
         std::ranges::min(size) > 1 && *this == tiles(shape, size);
}

Regions Regions::on(const Schema& board, const std::string& given, bool touching) {
  const Given& source = board.given(given);
  if (!touching || board.is_placeholder) return {given, touching, source.groups};
  const std::vector<int> owners = source.group_of_cells(board.width());
  std::set<std::pair<int, int>> pairs;
  for (const Variable cell : all_variables(board.width())) {
    Plane(board.shape).for_each_side(cell, [&](Variable other) {
      if (owners[cell] >= 0 && owners[cell] < owners[other])
        pairs.emplace(owners[cell], owners[other]);
    });
  }
  Regions regions{given, true};
  for (const auto& [first, second] : pairs) {
    Scope& joined = regions.scopes.emplace_back(source.groups[first]);
    joined.insert(joined.end(), source.groups[second].begin(), source.groups[second].end());
  }
  return regions;
}

PairsOf PairsOf::by_distance(int width) {
  PairsOf pairs;
  for (int gap = 1; gap + 2 <= width; ++gap) {
    pairs.of.emplace_back(Offsets{.shape = {width}, .offsets = {{gap}}});
  }
  return pairs;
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

std::vector<std::string> givens_of(const Family& family) {
  if (const auto* regions = std::get_if<Regions>(&family.form())) return {regions->given};
  std::vector<std::string> names;
  for (const Family& operand : operands(family)) {
    std::ranges::copy(givens_of(operand), std::back_inserter(names));
  }
  return names;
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
