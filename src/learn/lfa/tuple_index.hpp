#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "base/util.hpp"

namespace ruleseer::lfa {

/// A tuple read as a number, with its values as digits, so that codes are in lexicographic order.
using TupleCode = std::int64_t;

/// Numbers tuples as they come. Large domains have far more tuples than the examples show.
class TupleIndex {
 public:
  /// Every code is below `bound`. A slot for each code pays off only over enough `uses`.
  TupleIndex(TupleCode bound, Work uses)
      : direct_(bound <= std::clamp(uses, kFirstHashTable, kLargestDirectTable)),
        slots_(direct_ ? bound : kFirstHashTable, -1) {}

  [[nodiscard]] int size() const { return length(codes_); }
  [[nodiscard]] TupleCode code(int tuple) const { return codes_[tuple]; }
  [[nodiscard]] bool contains(TupleCode code) const { return slots_[slot_of(code)] >= 0; }

  int intern(TupleCode code) {
    int& tuple = slots_[slot_of(code)];
    if (tuple >= 0) return tuple;
    tuple = size();
    codes_.push_back(code);
    if (!direct_ && 2 * codes_.size() > slots_.size()) grow();
    return size() - 1;
  }

 private:
  static constexpr TupleCode kLargestDirectTable = 1 << 20;
  static constexpr TupleCode kFirstHashTable = 1 << 10;

  [[nodiscard]] std::size_t slot_of(TupleCode code) const {
    if (direct_) return code;
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = mix(code) & mask;
    while (slots_[slot] >= 0 && codes_[slots_[slot]] != code) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), -1);
    for (int tuple = 0; tuple < size(); ++tuple) slots_[slot_of(codes_[tuple])] = tuple;
  }

  bool direct_;
  std::vector<int> slots_;
  std::vector<TupleCode> codes_;
};

}  // namespace ruleseer::lfa
