#pragma once

#include <optional>

#include "model/model.hpp"

// What completing a partly filled row and explaining why that fails have in common.

namespace ruleseer::solve {

/// The model in which each filled cell has only its value, so that most clauses are settled before
/// they are stored.
Model narrowed(Model model, RowView partial);

/// A filled cell of the scope whose value has no order, or no arithmetic, where the relation needs
/// it. Every completion breaks the relation there, and the encoder must not be given such a value.
std::optional<Variable> unsuitable_cell(const Relation& relation, ScopeView scope, RowView partial,
                                        const ValueTable& values);

struct Unsuitable {
  int rule = 0;
  Variable cell{};
};

/// The same, for any scope of any rule that is not soft.
std::optional<Unsuitable> find_unsuitable(const Model& model, RowView partial);

}  // namespace ruleseer::solve
