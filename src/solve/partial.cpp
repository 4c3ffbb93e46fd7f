#include "solve/partial.hpp"

namespace ruleseer::solve {

Model narrowed(Model model, RowView partial) {
  for (int cell = 0; cell < length(partial); ++cell) {
    if (partial[cell] != kBlank) model.schema.variables[cell].domain = {partial[cell]};
  }
  return model;
}

std::optional<Variable> unsuitable_cell(const Relation& relation, ScopeView scope, RowView partial,
                                        const ValueTable& values) {
  const Needs needed = needs(relation);
  if (needed == Needs::kAnyValues || length(scope) < arity(relation)) return std::nullopt;
  for (const Variable cell : scope) {
    const Value value = partial[cell];
    if (value == kBlank || values.integer(value)) continue;
    if (needed == Needs::kIntegers || !values.is_number(value)) return cell;
  }
  return std::nullopt;
}

std::optional<Unsuitable> find_unsuitable(const Model& model, RowView partial) {
  for (int index = 0; index < length(model.rules); ++index) {
    const Rule& rule = model.rules[index];
    if (rule.soft || needs(rule.relation) == Needs::kAnyValues) continue;
    for (const Scope& scope : expand(rule.family, model.schema.width())) {
      if (const auto cell = unsuitable_cell(rule.relation, scope, partial, model.schema.values))
        return Unsuitable{index, *cell};
    }
  }
  return std::nullopt;
}

}  // namespace ruleseer::solve
