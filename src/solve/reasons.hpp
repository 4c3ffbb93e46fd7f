#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "model/checker.hpp"

// What follows from the filled cells of a row, and why. Soft rules do not count. Each function
// throws kTimeLimit when the budget ends before it knows the answer.

namespace ruleseer::solve {

/// A blank cell that has one value in every completion.
struct Hint {
  Variable cell;
  Value value;
  /// Some constraints of these rules force it, given these filled cells. None can be left out.
  std::vector<int> rules;
  Scope cells;
  /// The cells of each of those constraints.
  Scopes constraints;
};

/// A hint with a short reason. There is none if no cell is forced, or the row has no completion.
std::optional<Hint> hint(const Model& model, RowView partial, Budget& budget);

/// The constraints that are broken however the blanks are filled, each with the filled cells that
/// are to blame, or with its own if no filling could ever satisfy it. A value outside its cell's
/// domain counts as a blank.
std::vector<Violation> foresee(const Model& model, RowView partial, Budget& budget);

}  // namespace ruleseer::solve
