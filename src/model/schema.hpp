#pragma once

#include <string>
#include <vector>

#include "model/grid.hpp"
#include "model/value.hpp"

namespace ruleseer {

struct VariableInfo {
  /// Empty when the user gave none.
  std::string name;
  /// Never empty.
  ValueSet domain;
  /// A declared domain binds. Any other is only the values seen so far, which solving uses and
  /// checking ignores.
  bool declared = true;
};

/// What a problem's rows look like, whatever its rules.
struct Schema {
  /// Exactly the values that occur in some domain.
  ValueTable values;
  std::vector<VariableInfo> variables;
  /// One dimension when the user gave no shape.
  Shape shape;
  /// A name for each dimension, such as "day", or none at all.
  std::vector<std::string> axes;

  /// Nameless variables that all take the integers from `low` to `high`.
  static Schema grid(const Shape& shape, int low, int high);

  [[nodiscard]] int width() const { return length(variables); }
  [[nodiscard]] const ValueSet& domain(Variable cell) const { return variables[cell].domain; }
  /// Whether every value of these cells is a number, so that order applies.
  [[nodiscard]] bool has_numbers(ScopeView cells) const;
  /// Whether every value of these cells is an integer, so that arithmetic applies.
  [[nodiscard]] bool has_integers(ScopeView cells) const;
};

}  // namespace ruleseer
