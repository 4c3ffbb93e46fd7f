#pragma once

#include <vector>

#include "base/budget.hpp"
#include "model/ground.hpp"

namespace ruleseer::solve {

/// The scopes that each cell is in, for judging a change to one cell without reading the rest of
/// the row. Those of soft rules do not count. The model must outlive it.
class Incidence {
 public:
  explicit Incidence(const Model& model);

  [[nodiscard]] const GroundRule& rule(int index) const { return rules_[index]; }
  [[nodiscard]] const Scopes& scopes(int rule) const { return rules_[rule].scopes(); }
  /// The cells that are in some scope, and those that are in none.
  [[nodiscard]] const Scope& bound_cells() const { return bound_cells_; }
  [[nodiscard]] const Scope& free_cells() const { return free_cells_; }

  /// The first rule, other than `ignored`, that the row breaks on a scope with this cell, or -1.
  /// A scope that the budget cannot pay for is not read, and counts as broken.
  int first_broken(RowView row, Variable cell, Budget& budget, int ignored = -1) const;

 private:
  struct Place {
    int rule = 0;
    int scope = 0;
  };

  std::vector<GroundRule> rules_;
  std::vector<std::vector<Place>> places_;
  Scope bound_cells_;
  Scope free_cells_;
};

}  // namespace ruleseer::solve
