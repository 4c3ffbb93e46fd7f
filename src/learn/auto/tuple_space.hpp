#pragma once

#include <vector>

#include "learn/auto/proposals.hpp"

namespace ruleseer::automatic {

/// Numbers the tuples of some length. In a symmetric space, a pair and its reverse are one tuple.
struct TupleSpace {
  static constexpr int kMostTuples = 16'384;
  /// A tuple counts as absent when it comes this many times less often than it should, since a
  /// wrong label may have brought it in.
  static constexpr int kRare = 8;

  int values = 0;
  int arity = 2;
  bool symmetric = false;

  /// Exact up to kMostTuples, and above it otherwise.
  [[nodiscard]] int size() const;
  /// -1 if a cell is blank.
  [[nodiscard]] int index(ScopeView cells, RowView row) const;
  /// The price of a table that forbids so many tuples.
  [[nodiscard]] double bits(int forbidden) const;
  /// Lists the allowed tuples when they are far fewer.
  [[nodiscard]] Table table(const Bitset& forbidden) const;
};

/// How often each tuple occurs on the scopes.
std::vector<int> occurrences(const Brief& brief, const TupleSpace& space, const Scopes& scopes,
                             std::span<const RowView> rows);

}  // namespace ruleseer::automatic
