#include "learn/lfa/positives.hpp"

#include <utility>

namespace ruleseer::lfa {

Positives::Positives(std::vector<RowView> rows, int width, int values, Budget& budget)
    : rows_(std::move(rows)),
      width_(width),
      values_(values),
      set_indexes_(static_cast<std::size_t>(width) * values) {
  int sets = 1;
  for (const RowView row : rows_) {
    for (int cell = 0; cell < width; ++cell) {
      if (row[cell] == kBlank) continue;
      int& set = set_indexes_[(cell * values) + row[cell]];
      if (set == 0) set = sets++;
    }
  }
  sets_ = BitMatrix(sets, size());
  for (int index = 0; index < size(); ++index) {
    const RowView row = rows_[index];
    for (int cell = 0; cell < width; ++cell) {
      if (row[cell] != kBlank) sets_.set(set_of(cell, row[cell]), index);
    }
  }
  budget.spend((Work{5} * size() * width) + (Work{sets} * words()));
}

BitMatrix Positives::sets_from_all(int count) const {
  BitMatrix sets(count, size());
  bits::unite(sets.row(0), Bitset(size(), true));
  return sets;
}

int Positives::first_showing(ScopeView scope, RowView tuple, Budget& budget) const {
  int first = -1;
  Work steps = 0;
  for (int at = 0; at < words() && first < 0; ++at) {
    bits::Word common = ~bits::Word{0};
    for (int place = 0; place < length(scope) && common != 0; ++place, ++steps) {
      common &= holders(scope[place], tuple[place])[at];
    }
    if (common != 0) first = (at * bits::kWordBits) + std::countr_zero(common);
  }
  budget.spend(3 * steps);
  return first;
}

}  // namespace ruleseer::lfa
