#pragma once

#include <vector>

#include "base/bitset.hpp"
#include "candidates/grammar/families.hpp"
#include "learn/readable/constraint_set.hpp"

namespace ruleseer::readable {

/// A family of the grammar, all of whose constraints are in some set.
struct Match {
  const grammar::PricedFamily* priced = nullptr;
  Bitset constraints;
};

/// Finds the grammar's families inside sets of constraints. Its matches must not outlive it.
class FamilyFinder {
 public:
  FamilyFinder(const Schema& board, Budget& budget)
      : shape_(board.shape),
        budget_(budget),
        width_(board.width()),
        any_grid_(grammar::may_hide_a_grid(board)) {}

  /// The cheapest family that makes exactly these constraints.
  std::optional<Family> exact(const ConstraintSet& constraints);
  /// Families that are each shorter than listing the constraints that only they make.
  std::vector<Match> cover(const ConstraintSet& constraints);

 private:
  /// Visits the families inside the set, cheapest first, until `visit` returns false or the budget
  /// ends.
  template <class Visit>
  void for_each_match(const ConstraintSet& constraints, const Visit& visit);

  const Shape& shape_;
  Budget& budget_;
  int width_;
  bool any_grid_;
  // Both are filled on first use. A family's first scopes rule it out of most sets.
  std::vector<grammar::PricedFamily> families_;
  std::vector<Scopes> probes_;
};

}  // namespace ruleseer::readable
