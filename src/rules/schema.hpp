#pragma once

#include <string>
#include <vector>

#include "rules/given.hpp"
#include "rules/grid.hpp"
#include "rules/value.hpp"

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

/// A board: what its rows look like and what is given on it, whatever its rules.
struct Schema {
  /// Exactly the values that occur in some domain.
  ValueTable values;
  std::vector<VariableInfo> variables;
  /// One dimension when the user gave no shape.
  Shape shape;
  /// A name for each dimension, such as "day", or none at all.
  std::vector<std::string> axes;
  /// In order of their names.
  std::vector<Given> givens = {};
  /// It only stands for the boards of a model that was learned on several: its givens have a name
  /// and a kind, and no clues.
  bool is_placeholder = false;
  /// The board's own values, when the table has others too: of other boards, or of rows to judge.
  ValueSet own_values = {};

  /// Nameless variables that all take the integers from `low` to `high`.
  static Schema grid(const Shape& shape, int low, int high);

  [[nodiscard]] int width() const { return length(variables); }
  [[nodiscard]] const ValueSet& domain(Variable cell) const { return variables[cell].domain; }
  [[nodiscard]] ValueSet palette() const {
    return own_values.empty() ? all_values(values.size()) : own_values;
  }
  /// Null if the board has no given of that name.
  [[nodiscard]] const Given* find_given(std::string_view name) const;
  [[nodiscard]] const Given& given(std::string_view name) const { return *find_given(name); }
  /// Whether every value of these cells is a number, so that order applies.
  [[nodiscard]] bool has_numbers(ScopeView cells) const;
  /// Whether every value of these cells is an integer, so that arithmetic applies.
  [[nodiscard]] bool has_integers(ScopeView cells) const;
};

}  // namespace ruleseer
