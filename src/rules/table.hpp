#pragma once

#include <cstdint>
#include <vector>

#include "rules/value.hpp"

namespace ruleseer {

/// A relation given by its forbidden tuples, or by its allowed ones. The two differ on a value that
/// the model has never seen: it is in no tuple, so only a list of allowed tuples rejects it.
class Table {
 public:
  enum class Lists : std::uint8_t { kForbidden, kAllowed };

  /// `tuples` holds `arity` values for each tuple, end to end, in any order and with any repeats.
  Table(Lists lists, int arity, const std::vector<Value>& tuples);

  [[nodiscard]] Lists lists() const { return lists_; }
  [[nodiscard]] bool lists_allowed() const { return lists_ == Lists::kAllowed; }
  [[nodiscard]] int arity() const { return arity_; }
  /// The number of tuples listed.
  [[nodiscard]] int size() const { return length(tuples_) / arity_; }
  /// Tuples are in lexicographic order.
  [[nodiscard]] RowView tuple(int index) const {
    return RowView(tuples_).subspan(static_cast<std::size_t>(index) * arity_, arity_);
  }

  /// Whether the values of `row` on these cells, which must be filled, are a listed tuple.
  [[nodiscard]] bool is_listed(RowView row, ScopeView cells) const;

  /// Whether every reordering of a listed tuple is listed.
  [[nodiscard]] bool is_symmetric() const;

  bool operator==(const Table& other) const {
    return lists_ == other.lists_ && arity_ == other.arity_ && tuples_ == other.tuples_;
  }

 private:
  void index_densely();

  Lists lists_;
  int arity_;
  std::vector<Value> tuples_;
  // A bit for each tuple over the values below base_, unless that is far larger than the list.
  std::vector<bool> dense_;
  int base_ = 0;
};

}  // namespace ruleseer
