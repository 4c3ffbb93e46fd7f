#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

std::vector<Family> rows_and_columns(const Shape& shape) {
  return {Blocks::lines(shape, 1), Blocks::lines(shape, 0)};
}

}  // namespace

Model latin_square(int size) {
  Model model{Schema::grid({size, size}, 1, size), {}};
  for (const Family& lines : rows_and_columns(model.schema.shape)) {
    model.rules.push_back({AllDifferent{}, lines});
  }
  return model;
}

Model sudoku(int box_height, int box_width) {
  Model model = latin_square(box_height * box_width);
  model.rules.push_back(
      {AllDifferent{}, Blocks::tiles(model.schema.shape, {box_height, box_width})});
  return model;
}

Model queens(int size) {
  return {
      Schema::grid({size}, 1, size),
      {{AllDifferent{}, Everything{}}, {Difference{Op::kNe, true, std::nullopt}, Everything{}}}};
}

Model schur(int balls) {
  return {Schema::grid({balls}, 1, 3), {{NotAllEqual{}, Positions{{1, 1, -1}, 0, true}}}};
}

Model golomb(int marks, int length) {
  const Family pairs = Subsets{{Everything{}}, 2};
  return {Schema::grid({marks}, 0, length),
          {{Compare{Op::kLt}, Everything{}}, {CompareDifferences{}, PairsOf{{pairs}}}}};
}

Model magic_square(int size) {
  const Shape shape{size, size};
  std::vector<Family> lines = rows_and_columns(shape);
  lines.emplace_back(Diagonals{shape});
  const int total = size * ((size * size) + 1) / 2;
  return {Schema::grid(shape, 1, size * size),
          {{AllDifferent{}, Everything{}}, {Sum{Op::kEq, total, {}}, Union{lines}}}};
}

Model takuzu(int size) {
  const Shape shape{size, size};
  const std::vector<Family> lines = rows_and_columns(shape);
  return {Schema::grid(shape, 0, 1),
          {{Sum{Op::kEq, size / 2, {}}, Union{lines}},
           {NotAllEqual{}, Runs{lines, 3, false}},
           {DifferentSequences{}, PairsOf{lines}}}};
}

Model nurses(int days, int shifts, int seats, int staff) {
  const Shape shape{days, shifts, seats};
  const AxisLink next_day{AxisLink::Kind::kNext, {}, {}};
  const AxisLink last_then_first{AxisLink::Kind::kAny, {shifts - 1}, {0}};
  return {Schema::grid(shape, 1, staff),
          {{AllDifferent{}, Blocks::tiles(shape, {1, shifts, seats})},
           {AllDifferent{}, AxisPairs{shape, {next_day, last_then_first, AxisLink{}}}}}};
}

Row row_of_digits(std::string_view digits) {
  Row row;
  for (const char digit : digits) row.push_back(digit == '.' ? kBlank : Value(digit - '1'));
  return row;
}

}  // namespace ruleseer::testing
