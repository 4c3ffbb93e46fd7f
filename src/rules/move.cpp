// Lays a family on another board.

#include <algorithm>
#include <utility>

#include "rules/family.hpp"

namespace ruleseer {
namespace {

/// The squarest boxes of `side` cells, which lie as `like` does.
std::optional<Point> box_size(int side, const Point& like) {
  int shorter = 1;
  for (int divisor = 2; divisor * divisor <= side; ++divisor) {
    if (side % divisor == 0) shorter = divisor;
  }
  if (shorter == 1) return std::nullopt;
  return like[0] > like[1] ? Point{side / shorter, shorter} : Point{shorter, side / shorter};
}

// Each adapts a family, whose shape is still the old one, to a grid. It says whether that fits.

bool adapt(Blocks& blocks, const Shape& grid) {
  // A line of one cell is still a line, as it is when saved.
  for (const int axis : {1, 0}) {
    if (length(grid) != 2 || blocks != Blocks::lines(blocks.shape, axis)) continue;
    blocks = Blocks::lines(grid, axis);
    return true;
  }
  if (blocks.are_boxes() && grid != blocks.shape) {
    const auto size = box_size(grid[0], blocks.size);
    if (!size || grid[0] != grid[1]) return false;
    blocks = Blocks::tiles(grid, *size);
  }
  for (int axis = 0; axis < length(grid); ++axis) {
    if (blocks.size[axis] == blocks.shape[axis] && blocks.shape[axis] > 1 &&
        blocks.step[axis] == blocks.size[axis]) {
      blocks.size[axis] = blocks.step[axis] = grid[axis];
    }
    if (blocks.size[axis] > grid[axis] || blocks.start[axis] >= grid[axis]) return false;
  }
  return true;
}

bool adapt(AxisPairs& pairs, const Shape& grid) {
  for (int axis = 0; axis < length(grid); ++axis) {
    for (std::vector<int>* indexes : {&pairs.links[axis].from, &pairs.links[axis].to}) {
      for (int& index : *indexes) {
        if (index == pairs.shape[axis] - 1) index = grid[axis] - 1;
        if (index >= grid[axis]) return false;
      }
    }
  }
  return true;
}

bool adapt(Mirrors& mirrors, const Shape& grid) {
  return mirrors.flip < Mirrors::Flip::kDiagonal || (grid.size() == 2 && grid[0] == grid[1]);
}

bool adapt(auto& /*family*/, const Shape& /*grid*/) { return true; }

}  // namespace

std::optional<Family> moved(const Family& family, const Shape& from, const Schema& to) {
  const int width = cell_count(from);
  const auto lay = [&]<class Form>(Form form) -> std::optional<Family> {
    if constexpr (std::is_same_v<Form, Regions>) {
      return Regions::on(to, form.given, form.touching);
    } else if constexpr (std::is_same_v<Form, Listed> || std::is_same_v<Form, Where>) {
      if (from != to.shape) return std::nullopt;
    } else if constexpr (requires { form.of; }) {
      if (length(form.of) + 2 == width && family == Family(PairsOf::by_distance(width))) {
        return to.width() > 2 ? Family(PairsOf::by_distance(to.width())) : Listed{};
      }
      for (Family& operand : form.of) {
        std::optional<Family> laid = moved(operand, from, to);
        if (!laid) return std::nullopt;
        operand = std::move(*laid);
      }
    } else if constexpr (requires { form.shape; }) {
      if (from == to.shape) return form;
      const Shape grid = form.shape.size() == 1 ? Shape{to.width()} : to.shape;
      const bool is_own_grid = form.shape.size() > 1 && form.shape != from;
      if (is_own_grid || grid.size() != form.shape.size() || !adapt(form, grid))
        return std::nullopt;
      form.shape = grid;
    }
    return form;
  };
  return std::visit(lay, family.form());
}

}  // namespace ruleseer
