#pragma once

#include <vector>

#include "model/sites.hpp"

namespace ruleseer {

/// Whether a measure compares so with a term. A code, and no reading at all, have no order.
inline bool compares(Number measured, Op op, Number term) {
  return holds(measured, op, term) && (!is_order(op) || std::max(measured, term) < kFirstCode);
}

/// A measure with its tests and its reading, made ready for one board, which must outlive it.
class Gauge {
 public:
  /// `of` stands for the relation's own tests.
  Gauge(const Measured& relation, const Tests& of, const Schema& board);

  /// What a cell reads as with this value. `position` counts from 0.
  [[nodiscard]] Number read(Variable cell, Value value, int position, Anchor anchor) const;
  /// How many cells beyond the edge a site has.
  [[nodiscard]] int outside(const Site& site) const;
  /// The measure that a machine's last state stands for.
  [[nodiscard]] Number finish(Number state, const Parameters& parameters) const {
    return reduce(measure_->fold.finish(state, parameters));
  }
  [[nodiscard]] Number reduce(Number number) const {
    return modulus_ == 0 || number >= kFirstCode ? number
                                                 : ((number % modulus_) + modulus_) % modulus_;
  }

  /// The measure of these cells of a site, or kNone if one is blank or they have none.
  [[nodiscard]] Number measure(const Site& site, ScopeView cells, RowView row,
                               std::span<const Number> list = {}) const;

 private:
  const Measure* measure_;
  const ValueTable* values_;
  Plane plane_;
  Filter filter_;
  Reading::Kind kind_;
  std::optional<Value> edge_;
  std::optional<Number> from_;
  int modulus_;
  // What each value reads as, if nothing else matters; and what each cell's clue does.
  std::vector<Number> by_value_;
  std::vector<Number> by_cell_;
  mutable std::vector<Number> numbers_;
  mutable Scope cells_;
};

}  // namespace ruleseer
