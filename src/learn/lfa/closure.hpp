#pragma once

#include "learn/lfa/network.hpp"
#include "learn/lfa/space.hpp"

namespace ruleseer::lfa {

/// The strictest relation that some scopes can share: it allows only the tuples that a valid
/// example shows on one of them. Every optimal network is made of these, so its scopes determine
/// it.
class Closure {
 public:
  /// The result is of no use if the budget ends.
  Closure(Space& space, const Bitset& scopes, Budget& budget);

  [[nodiscard]] int scope_count() const { return length(cells_) / space_->arity(); }
  [[nodiscard]] TupleCode forbidden_count() const {
    return space_->tuple_count() - allowed_.size();
  }
  /// The cells in the scopes of `to_relation`, and the values in its table.
  [[nodiscard]] std::int64_t result_cells() const;
  [[nodiscard]] bool rejects(RowView row, Budget& budget) const;
  [[nodiscard]] AppliedRelation to_relation() const;

  bool operator==(const Closure& other) const { return cells_ == other.cells_; }

 private:
  [[nodiscard]] bool lists_allowed() const;
  [[nodiscard]] ScopeView scope(int index) const {
    const std::size_t arity = space_->arity();
    return {&cells_[index * arity], arity};
  }

  const Space* space_;
  /// The scopes, end to end.
  Scope cells_;
  TupleIndex allowed_;
};

}  // namespace ruleseer::lfa
