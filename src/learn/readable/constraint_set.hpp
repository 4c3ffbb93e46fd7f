#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "rules/relation.hpp"

namespace ruleseer::readable {

/// The distinct constraints that one relation makes on some scopes, numbered from 0. For a
/// symmetric relation the cells of each are in increasing order.
class ConstraintSet {
 public:
  /// The most cells that a constraint may have.
  static constexpr int kMaxCells = 4;

  /// Nothing if some constraint has too many cells, or the budget ends.
  static std::optional<ConstraintSet> of(const Relation& relation, const Scopes& scopes,
                                         Budget& budget);

  [[nodiscard]] int size() const { return length(keys_); }
  [[nodiscard]] Scope cells(int index) const;
  [[nodiscard]] bool is_unary() const { return arity_ == 1; }
  /// Whether the constraints are the edges of an undirected graph.
  [[nodiscard]] bool is_graph() const { return arity_ == 2 && symmetric_; }

  /// The constraints that the relation would make on these scopes, if all are in the set and the
  /// budget lasts.
  [[nodiscard]] std::optional<std::vector<int>> find_all(const Scopes& scopes,
                                                         Budget& budget) const;

 private:
  ConstraintSet(int arity, bool symmetric) : arity_(arity), symmetric_(symmetric) {}

  /// The cells packed into one word, or 0 when there are too many.
  [[nodiscard]] std::uint64_t key(ScopeView cells) const;

  int arity_;
  bool symmetric_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace ruleseer::readable
