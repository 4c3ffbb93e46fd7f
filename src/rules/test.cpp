#include "rules/test.hpp"

#include <algorithm>
#include <cstdlib>

namespace ruleseer {
namespace {

bool is_at(Test::Place place, const Shape& shape, Variable cell) {
  const Plane plane(shape);
  if (place == Test::Place::kTop) return plane.row(cell) == 0;
  if (place == Test::Place::kBottom) return plane.row(cell) == plane.rows - 1;
  if (place == Test::Place::kLeft) return plane.column(cell) == 0;
  if (place == Test::Place::kRight) return plane.column(cell) == plane.columns - 1;
  if (place == Test::Place::kDiagonal) return plane.row(cell) == plane.column(cell);
  const Point point = point_of(shape, cell);
  int axes = 0;
  int ends = 0;
  int middles = 0;
  for (int axis = 0; axis < length(shape); ++axis) {
    if (shape[axis] == 1) continue;
    ++axes;
    ends += point[axis] == 0 || point[axis] == shape[axis] - 1 ? 1 : 0;
    middles += std::abs((2 * point[axis]) + 1 - shape[axis]) <= 1 ? 1 : 0;
  }
  if (place == Test::Place::kBorder) return ends > 0 || axes == 0;
  return (place == Test::Place::kCorner ? ends : middles) == axes;
}

bool admits_cell(const Test& test, const Schema& board, Variable cell) {
  if (test.kind == Test::Kind::kPlace) return is_at(test.place, board.shape, cell) != test.negated;
  return test.admits(board.given(test.given).at(cell, board.shape));
}

bool admits_value(const Test& test, const ValueTable& values, Value value) {
  if (test.kind == Test::Kind::kValues) return contains(test.values, value) != test.negated;
  const auto integer = values.integer(value);
  return (integer && (*integer - test.number) % test.modulus == 0) != test.negated;
}

}  // namespace

bool Test::admits(const Clue* clue) const {
  const bool found =
      clue != nullptr &&
      (symbols.empty() || std::ranges::find_first_of(symbols, clue->symbols) != symbols.end());
  return found != negated;
}

Test Test::operator!() const {
  Test opposite = *this;
  opposite.negated = !negated;
  return opposite;
}

Filter::Filter(const Tests& tests, const Schema& board)
    : table_(&board.values), values_(board.values.size(), 1) {
  for (const Test& test : tests) {
    (test.is_fixed() ? reads_cells_ : reads_values_) = true;
    if (test.is_fixed()) cells_.resize(board.width(), 1);
    if (test.kind == Test::Kind::kOwn) {
      own_.push_back(test);
    } else if (test.kind == Test::Kind::kRegion) {
      regions_.push_back({board.given(test.given).group_of_cells(board.width()), !test.negated});
    } else if (test.is_fixed()) {
      for (int cell = 0; cell < board.width(); ++cell) {
        if (!admits_cell(test, board, Variable(cell))) cells_[cell] = 0;
      }
    } else {
      for (int value = 0; value < length(values_); ++value) {
        if (!admits_value(test, board.values, Value(value))) values_[value] = 0;
      }
    }
  }
}

bool Filter::shares_regions(Variable cell, Variable anchor) const {
  return std::ranges::all_of(regions_, [&](const Partition& partition) {
    const int region = partition.regions[cell];
    return (region >= 0 && region == partition.regions[anchor]) == partition.same;
  });
}

bool Filter::compares(Value value, Value own) const {
  return std::ranges::all_of(own_, [&](const Test& test) {
    // A name is no number, so only ≠ holds of it.
    const bool found =
        test.number == 0 && !is_order(test.op)
            ? holds(value, test.op, own)
            : holds(table_->number(value), test.op, table_->number(own) + test.number);
    return found != test.negated;
  });
}

}  // namespace ruleseer
