// Completes a partly filled row, or says which of its cells stand in the way.

#include <algorithm>
#include <utility>

#include "model/checker.hpp"
#include "solve/incidence.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

/// The schema, with each filled value in its cell's domain unless a declared domain excludes it.
Schema widened(Schema schema, RowView partial) {
  for (int cell = 0; cell < length(partial); ++cell) {
    VariableInfo& variable = schema.variables[cell];
    if (variable.declared || partial[cell] == kBlank) continue;
    variable.domain.push_back(partial[cell]);
    variable.domain = make_set(std::move(variable.domain));
  }
  return schema;
}

/// A filled cell whose value has no order, or no arithmetic, where a rule needs it. Every
/// completion breaks that rule, and the encoder must not be given such a value.
std::optional<Variable> unsuitable_cell(const Model& model, RowView partial) {
  const ValueTable& values = model.schema.values;
  for (const Rule& rule : model.rules) {
    const Needs needed = needs(rule.relation);
    if (needed == Needs::kAnyValues || rule.soft) continue;
    for (const Scope& scope : expand(rule.family, model.schema.width())) {
      if (length(scope) < arity(rule.relation)) continue;
      for (const Variable cell : scope) {
        const Value value = partial[cell];
        if (value == kBlank || values.integer(value)) continue;
        if (needed == Needs::kIntegers || !values.is_number(value)) return cell;
      }
    }
  }
  return std::nullopt;
}

/// Finds a minimal conflict by deletion, with clause-set refinement (Belov, Lynce and
/// Marques-Silva, 2012): whenever the cells left still conflict, only the solver's core is kept.
class ConflictFinder {
 public:
  ConflictFinder(const Model& model, RowView partial, Budget& budget)
      : partial_(partial),
        model_{widened(model.schema, partial), model.rules},
        encoder_(model_.schema, solver_, Incidence(model_).bound_cells(), budget) {
    post_within(encoder_, model_, budget);
  }

  /// Whether these filled cells can be completed. If not, drops those that the proof did not use.
  sat::Answer test(Scope& cells, Budget& budget) {
    sat::Literals assumptions;
    for (const Variable cell : cells) assumptions.push_back(literal(cell));
    const sat::Answer answer = solver_.solve(budget, assumptions);
    if (answer != sat::Answer::kUnsatisfiable) return answer;
    const sat::Literals& core = solver_.core();
    std::erase_if(
        cells, [&](Variable cell) { return std::ranges::find(core, literal(cell)) == core.end(); });
    return answer;
  }

  Scope minimise(Scope cells, Budget& budget) {
    for (const Variable tried : Scope(cells)) {
      Scope others = cells;
      if (std::erase(others, tried) == 0) continue;
      // One hard question must not starve the easy ones after it.
      Budget part = budget.share(0.25);
      if (test(others, part) == sat::Answer::kUnsatisfiable) cells = std::move(others);
    }
    return cells;
  }

 private:
  [[nodiscard]] sat::Literal literal(Variable cell) const {
    return encoder_.takes(cell, partial_[cell]);
  }

  RowView partial_;
  Model model_;
  sat::Solver solver_;
  Encoder encoder_;
};

}  // namespace

std::optional<Row> complete(const Model& model, RowView partial, Random& random, Budget& budget) {
  if (!Checker(model).accepts(partial) || unsuitable_cell(model, partial)) return std::nullopt;
  // A filled cell has one value, so most clauses are settled before they are stored.
  Model narrowed = model;
  for (int cell = 0; cell < length(partial); ++cell) {
    if (partial[cell] != kBlank) narrowed.schema.variables[cell].domain = {partial[cell]};
  }
  std::vector<Row> rows = sample(narrowed, 1, random, budget);
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0]);
}

std::optional<Scope> conflict(const Model& model, RowView partial, Budget& budget) {
  if (const auto cell = unsuitable_cell(model, partial)) return Scope{*cell};
  Scope cells = all_variables(length(partial));
  std::erase_if(cells, [&](Variable cell) { return partial[cell] == kBlank; });
  ConflictFinder finder(model, partial, budget);
  // A constraint that is already broken is the explanation that a person expects. But the cells
  // shown for a measure may not be enough: they leave out those that end its selection.
  if (const auto violations = Checker(hard_part(model)).explain(partial); !violations.empty()) {
    const Scope& broken = violations[0].constraints[0];
    Scope shown = cells;
    std::erase_if(shown, [&](Variable cell) { return std::ranges::count(broken, cell) == 0; });
    if (!settled(finder.test(shown, budget))) return finder.minimise(std::move(shown), budget);
  }
  if (settled(finder.test(cells, budget))) return std::nullopt;
  return finder.minimise(std::move(cells), budget);
}

}  // namespace ruleseer::solve
