#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learn/tacq/constraint_set.hpp"

namespace ruleseer::tacq {

/// An integer for each cell.
using Attribute = std::vector<int>;
using Attributes = std::vector<Attribute>;
/// No comparison ("always"), one or two.
using Conditions = std::vector<Condition>;

inline bool meets(ScopeView scope, const Condition& condition, const Attributes& attributes) {
  const auto read = [&](AttributeOf term) {
    return attributes[term.attribute][scope[term.position]];
  };
  return holds(read(condition.left), condition.op, read(condition.right) + condition.offset);
}

inline bool meets(ScopeView scope, const Conditions& conditions, const Attributes& attributes) {
  for (const Condition& condition : conditions) {
    if (!meets(scope, condition, attributes)) return false;
  }
  return true;
}

/// Every comparison of one attribute between two positions, the plainest first.
Conditions comparisons_within(int attribute, int arity);
/// Every comparison of one attribute with another, at any two positions.
Conditions comparisons_between(int attribute, int other, int arity);

/// The number of distinct values of an attribute, none of which is negative.
int width_of(const Attribute& attribute);

/// What a rule would do to a set of constraints.
struct Production {
  /// The uncovered constraints that it produces.
  std::vector<int> added;
  /// A scope outside the network that it produces. Then the rule is void, and adds nothing.
  Scope stray;
};

/// Applies a rule to every scope. This is the exact check that every guess must pass.
Production produce(const ConstraintSet& set, const Conditions& conditions,
                   const Attributes& attributes, Budget& budget);

}  // namespace ruleseer::tacq
