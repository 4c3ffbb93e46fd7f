#pragma once

#include <cstdint>
#include <vector>

#include "learn/tacq/conditions.hpp"

namespace ruleseer::tacq {

/// A set of constraints as seen by a new attribute that is compared at two or three positions. For
/// each choice of cells there, it holds what a rule gains by applying to them. That makes the
/// choice of an attribute a problem on a weighted graph or hypergraph, whatever the arity.
class Gains {
 public:
  /// The rule would produce a scope outside the network.
  static constexpr int kBarred = -1;

  /// The rule applies only to scopes that also meet `guard`, a condition on known attributes.
  Gains(const ConstraintSet& set, ScopeView positions, const Conditions& guard,
        const Attributes& attributes, Budget& budget);

  [[nodiscard]] int width() const { return width_; }
  /// The uncovered constraints that meet the guard, counted in each order that does.
  [[nodiscard]] int total() const { return total_; }
  /// Cells are the digits of `number`, in base `width()`. A repeated cell gains 0.
  [[nodiscard]] int at(int number) const { return gains_[number]; }
  [[nodiscard]] int at(int first, int second) const { return gains_[first * width_ + second]; }
  [[nodiscard]] int size() const { return length(gains_); }
  /// Of the choices that gain after either cell, the share that gain after both.
  [[nodiscard]] double likeness(int cell, int other, Budget& budget) const;

 private:
  int width_;
  int total_ = 0;
  std::vector<std::int16_t> gains_;
};

}  // namespace ruleseer::tacq
