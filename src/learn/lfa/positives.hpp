#pragma once

#include <vector>

#include "base/bitset.hpp"
#include "base/budget.hpp"
#include "model/examples.hpp"

namespace ruleseer::lfa {

/// The valid examples, indexed so that those which show a tuple on a scope are an intersection.
class Positives {
 public:
  Positives(std::vector<RowView> rows, int width, int values, Budget& budget);

  [[nodiscard]] int size() const { return length(rows_); }
  [[nodiscard]] int width() const { return width_; }
  /// The size of the value table.
  [[nodiscard]] int values() const { return values_; }
  [[nodiscard]] int words() const { return bits::words_for(size()); }
  [[nodiscard]] RowView row(int index) const { return rows_[index]; }

  /// Whether some example has this value in this cell.
  [[nodiscard]] bool any_holds(int cell, Value value) const { return set_of(cell, value) != 0; }
  /// The examples that do.
  [[nodiscard]] bits::View holders(int cell, Value value) const {
    return sets_.row(set_of(cell, value));
  }

  /// Room for narrowing the examples down step by step: set 0 has them all, and the rest are empty.
  [[nodiscard]] BitMatrix sets_from_all(int count) const;

  /// The first example that has these values in these cells, or -1.
  [[nodiscard]] int first_showing(ScopeView scope, RowView tuple, Budget& budget) const;

 private:
  [[nodiscard]] int set_of(int cell, Value value) const {
    return set_indexes_[(cell * values_) + value];
  }

  std::vector<RowView> rows_;
  int width_;
  int values_;
  std::vector<int> set_indexes_;
  /// Set 0 is empty.
  BitMatrix sets_;
};

}  // namespace ruleseer::lfa
