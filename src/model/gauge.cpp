#include "model/gauge.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace ruleseer {
namespace {

/// Each cell's region; its clue if that is an integer; or a code for any other clue.
std::vector<Number> read_clues(const Given& given, const Schema& board) {
  std::vector<Number> numbers(board.width(), kNone);
  if (!given.groups.empty()) {
    const std::vector<int> owners = given.group_of_cells(board.width());
    std::ranges::transform(owners, numbers.begin(),
                           [](int owner) { return owner < 0 ? kNone : owner; });
    return numbers;
  }
  // A clue that is a value has that value's code, since a term may equal it.
  ValueTable symbols = board.values;
  for (const Variable cell : all_variables(board.width())) {
    const Clue* const clue = given.at(cell, board.shape);
    if (clue != nullptr && clue->single() != nullptr) {
      numbers[cell] = code_of(symbols.intern(*clue->single()), symbols);
    }
  }
  return numbers;
}

}  // namespace

Gauge::Gauge(const Measured& relation, const Tests& of, const Schema& board)
    : measure_(relation.measure),
      values_(&board.values),
      plane_(board.shape),
      filter_(of, board),
      kind_(relation.reading.kind),
      edge_(relation.edge),
      from_(relation.from),
      modulus_(relation.modulus) {
  if (kind_ == Reading::Kind::kGiven)
    by_cell_ = read_clues(board.given(relation.reading.given), board);
  const bool by_value = kind_ == Reading::Kind::kValue && !filter_.reads_own_value() &&
                        std::ranges::none_of(of, &Test::is_fixed);
  for (int value = 0; by_value && value < board.values.size(); ++value) {
    by_value_.push_back(read(kNoCell, Value(value), 0, {}));
  }
}

Number Gauge::read(Variable cell, Value value, int position, Anchor anchor) const {
  if (!filter_.passes(cell, value, anchor)) return kNone;
  if (measure_->reads == Measure::Reads::kPresence) return 1;
  Number number = code_of(value, *values_);
  if (kind_ == Reading::Kind::kPosition) return position + 1;
  if (kind_ == Reading::Kind::kGiven) number = cell == kNoCell ? kNone : by_cell_[cell];
  if (kind_ == Reading::Kind::kDistance) {
    const Number own = code_of(anchor.value, *values_);
    return std::max(number, own) < kFirstCode ? std::abs(number - own) : kNone;
  }
  return number < kFirstCode || measure_->reads == Measure::Reads::kAnything ? number : kNone;
}

int Gauge::outside(const Site& site) const {
  if (!edge_) return 0;
  return measure_->form == Measure::Form::kAreas ? 1 : site.arms.outside;
}

Number Gauge::measure(const Site& site, ScopeView cells, RowView row,
                      std::span<const Number> list) const {
  const int count = length(cells);
  const int total = count + outside(site);
  if (length(numbers_) < total) numbers_.resize(total);
  const Anchor anchor = site.anchor_in(row);
  for (int at = 0; at < count; ++at) {
    const Value value = row[cells[at]];
    if (value == kBlank) return kNone;
    numbers_[at] = by_value_.empty() ? read(cells[at], value, at, anchor) : by_value_[value];
  }
  if (total > count) {
    cells_.assign(cells.begin(), cells.end());
    cells_.resize(total, kNoCell);
    cells = cells_;
    for (int at = count; at < total; ++at) numbers_[at] = read(kNoCell, *edge_, at, anchor);
  }
  return reduce(measure_->of({std::span(numbers_).first(total), cells, plane_, {list, from_}}));
}

}  // namespace ruleseer
