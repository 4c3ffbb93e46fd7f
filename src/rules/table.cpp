#include "rules/table.hpp"

#include <algorithm>
#include <numeric>

namespace ruleseer {

Table::Table(Lists lists, int arity, const std::vector<Value>& tuples)
    : lists_(lists), arity_(arity) {
  const auto given = [&](int index) {
    return RowView(tuples).subspan(static_cast<std::size_t>(index) * arity, arity);
  };
  std::vector<int> order(length(tuples) / arity);
  std::iota(order.begin(), order.end(), 0);
  const auto before = [&](int left, int right) {
    return std::ranges::lexicographical_compare(given(left), given(right));
  };
  if (!std::ranges::is_sorted(order, before)) {
    // Most lists come sorted, and a heap sort adds least to the download.
    std::ranges::make_heap(order, before);
    std::ranges::sort_heap(order, before);
  }
  for (const int index : order) {
    if (size() > 0 && std::ranges::equal(tuple(size() - 1), given(index))) continue;
    tuples_.insert(tuples_.end(), given(index).begin(), given(index).end());
  }
  index_densely();
}

void Table::index_densely() {
  if (tuples_.empty()) return;
  base_ = std::ranges::max(tuples_) + 1;
  const std::int64_t affordable = 4096 + (256 * std::ssize(tuples_));
  std::int64_t bits = 1;
  for (int position = 0; position < arity_; ++position) {
    bits *= base_;
    if (bits > affordable) return;
  }
  dense_.resize(bits);
  for (int index = 0; index < size(); ++index) {
    std::size_t bit = 0;
    for (const Value value : tuple(index)) bit = (bit * base_) + value;
    dense_[bit] = true;
  }
}

bool Table::is_symmetric() const {
  // Carrying the first position to each later one generates every order.
  Scope order = all_variables(arity_);
  for (int position = 1; position < arity_; ++position) {
    std::swap(order[position - 1], order[position]);
    for (int index = 0; index < size(); ++index) {
      if (!is_listed(tuple(index), order)) return false;
    }
  }
  return true;
}

bool Table::is_listed(RowView row, ScopeView cells) const {
  if (!dense_.empty()) {
    std::size_t bit = 0;
    for (const Variable cell : cells) {
      if (row[cell] >= base_) return false;
      bit = (bit * base_) + row[cell];
    }
    return dense_[bit];
  }
  int low = 0;
  int high = size();
  while (low < high) {
    const int middle = std::midpoint(low, high);
    const RowView listed = tuple(middle);
    int position = 0;
    while (position < arity_ && listed[position] == row[cells[position]]) ++position;
    if (position == arity_) return true;
    if (listed[position] < row[cells[position]]) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return false;
}

}  // namespace ruleseer
