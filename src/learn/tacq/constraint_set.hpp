#pragma once

#include <vector>

#include "base/budget.hpp"
#include "model/model.hpp"

namespace ruleseer::tacq {

/// The constraints of the initial network that share a relation, and which of them the template
/// covers so far. The orders of a scope that the relation does not tell apart are one constraint.
class ConstraintSet {
 public:
  static constexpr int kOutside = -1;
  /// The work of testing a condition on one scope.
  static constexpr Work kScopeWork = 10;

  /// The rule is a table on listed scopes, each of which is a different constraint. It must
  /// outlive the set.
  ConstraintSet(const Rule& rule, int width, Budget& budget);

  [[nodiscard]] const Relation& relation() const { return rule_.relation; }
  [[nodiscard]] int arity() const { return arity_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int size() const { return length(covered_); }
  [[nodiscard]] ScopeView scope(int constraint) const { return scopes_[constraint]; }
  /// The permutations of the positions that leave the relation unchanged.
  [[nodiscard]] const Scopes& symmetries() const { return symmetries_; }

  /// Rules are sought only where a table of all the scopes is affordable.
  [[nodiscard]] bool is_searchable() const { return !constraint_at_.empty(); }
  /// The work of one pass over all the scopes.
  [[nodiscard]] Work pass_work() const { return kScopeWork * length(constraint_at_); }
  /// The constraint on a scope of a searchable set, or kOutside.
  [[nodiscard]] int find(ScopeView scope) const { return constraint_at_[number(scope)]; }

  [[nodiscard]] bool is_covered(int constraint) const { return covered_[constraint]; }
  [[nodiscard]] int uncovered() const { return uncovered_; }
  /// The constraint must not be covered yet.
  void cover(int constraint) {
    covered_[constraint] = true;
    --uncovered_;
  }

  /// Calls `visit(scope)` for every scope of different cells, in the network or not, until one call
  /// returns false; then it returns false too.
  template <class Visit>
  bool for_each_scope(const Visit& visit) const {
    Scope scope(arity());
    return extend(scope, 0, visit);
  }

 private:
  [[nodiscard]] int number(ScopeView scope) const {
    int result = 0;
    for (const Variable cell : scope) result = result * width_ + cell;
    return result;
  }

  template <class Visit>
  bool extend(Scope& scope, int position, const Visit& visit) const {
    const bool last = position + 1 == arity();
    for (int cell = 0; cell < width_; ++cell) {
      bool repeated = false;
      for (int earlier = 0; earlier < position; ++earlier) repeated |= scope[earlier] == cell;
      if (repeated) continue;
      scope[position] = Variable(cell);
      if (!(last ? visit(ScopeView(scope)) : extend(scope, position + 1, visit))) return false;
    }
    return true;
  }

  const Rule& rule_;
  const Scopes& scopes_;
  int arity_;
  int width_;
  Scopes symmetries_;
  std::vector<int> constraint_at_;
  std::vector<bool> covered_;
  int uncovered_ = 0;
};

/// `scope` in the order that `permutation` gives.
Scope reordered(ScopeView scope, ScopeView permutation);

}  // namespace ruleseer::tacq
