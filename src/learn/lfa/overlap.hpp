#pragma once

#include <vector>

#include "learn/lfa/positives.hpp"

namespace ruleseer::lfa {

/// The inner loop of LFA. Given a value for each cell and some valid examples, it finds the cells
/// in which one of those examples holds the value.
///
/// The first examples are read across, 64 cells at a time, which settles most cells. Each cell that
/// remains is then read down, 64 examples at a time, until the first that holds its value.
class Overlap {
 public:
  Overlap(const Positives& positives, int arity);

  /// Sets the values; a cell may be blank.
  Work load(RowView values);
  /// Only cells from `first_cell` on are sure to be found. The set lasts until the next call.
  const Bitset& cells_held_by(bits::View examples, int first_cell, Work& work);

 private:
  struct Holders {
    int cell;
    const bits::Word* examples;
  };

  const Positives& positives_;
  /// The words of a set of examples that are read across.
  int words_across_ = 0;
  /// For each example read across, the cells in which it holds the value.
  BitMatrix across_;
  /// The cells whose value some example holds.
  std::vector<Holders> down_;
  Bitset found_;
};

}  // namespace ruleseer::lfa
