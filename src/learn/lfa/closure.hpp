#pragma once

#include "learn/lfa/network.hpp"
#include "learn/lfa/space.hpp"

namespace ruleseer::lfa {

/// The strictest relation that some scopes can share: it allows only the tuples that a valid
/// example shows on one of them. Every optimal network is made of these, so its scopes determine
/// it.
class Closure {
 public:
  Closure(const Space& space, const Bitset& scopes, Budget& budget);

  [[nodiscard]] TupleCode forbidden_count() const {
    return space_->tuple_count() - allowed_.size();
  }
  [[nodiscard]] bool rejects(RowView row, Budget& budget) const;
  [[nodiscard]] AppliedRelation to_relation() const;

 private:
  [[nodiscard]] int scope_count() const { return length(cells_) / space_->arity(); }
  [[nodiscard]] ScopeView scope(int index) const {
    const std::size_t arity = space_->arity();
    return {&cells_[index * arity], arity};
  }
  void allow_if_shown(TupleCode code, Budget& budget);

  const Space* space_;
  /// The scopes, end to end.
  Scope cells_;
  TupleIndex allowed_;
};

}  // namespace ruleseer::lfa
