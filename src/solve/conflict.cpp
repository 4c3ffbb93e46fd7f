// Says which cells of a partly filled row, and which rules, stand in the way of completing it.

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "model/checker.hpp"
#include "solve/incidence.hpp"
#include "solve/partial.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

/// The model, with each filled value in its cell's domain unless a declared domain excludes it.
Model widened(Model model, RowView partial) {
  for (int cell = 0; cell < length(partial); ++cell) {
    VariableInfo& variable = model.schema.variables[cell];
    if (variable.declared || partial[cell] == kBlank) continue;
    variable.domain.push_back(partial[cell]);
    variable.domain = make_set(std::move(variable.domain));
  }
  return model;
}

/// Finds a minimal conflict by deletion, with clause-set refinement (Belov, Lynce and
/// Marques-Silva, 2012): whenever the items left still conflict, only the solver's core is kept.
template <class Item>
class ConflictFinder {
 public:
  using Items = std::vector<Item>;

  /// An item is an index into the literals.
  ConflictFinder(sat::Solver& solver, sat::Literals literals)
      : solver_(solver), literals_(std::move(literals)) {}

  /// Whether these items can all hold. If not, drops those that the proof did not use.
  sat::Answer test(Items& items, Budget& budget) {
    sat::Literals assumptions;
    for (const Item item : items) assumptions.push_back(literals_[item]);
    const sat::Answer answer = solver_.solve(budget, assumptions);
    if (answer != sat::Answer::kUnsatisfiable) return answer;
    std::erase_if(
        items, [&](Item item) { return std::ranges::count(solver_.core(), literals_[item]) == 0; });
    return answer;
  }

  Items minimise(Items items, Budget& budget) {
    for (const Item tried : Items(items)) {
      Items others = items;
      if (std::erase(others, tried) == 0) continue;
      // One hard question must not starve the easy ones after it.
      Budget part = budget.share(0.25);
      if (test(others, part) == sat::Answer::kUnsatisfiable) items = std::move(others);
    }
    return items;
  }

 private:
  sat::Solver& solver_;
  sat::Literals literals_;
};

}  // namespace

std::optional<Scope> conflict(const Model& model, RowView partial, Budget& budget) {
  if (const auto found = find_unsuitable(model, partial)) return Scope{found->cell};
  const Model hard = widened(hard_part(model), partial);
  sat::Solver solver;
  Encoder encoder(hard.schema, solver, Incidence(hard).bound_cells(), budget);
  post_within(encoder, hard, budget);
  Scope cells = all_variables(length(partial));
  sat::Literals literals;
  for (const Variable cell : cells) literals.push_back(encoder.takes(cell, partial[cell]));
  std::erase_if(cells, [&](Variable cell) { return partial[cell] == kBlank; });
  ConflictFinder<Variable> finder(solver, std::move(literals));
  // A constraint that is already broken is the explanation that a person expects. But the cells
  // shown for a measure may not be enough: they leave out those that end its selection.
  if (const auto violations = Checker(hard).explain(partial); !violations.empty()) {
    const Scope& broken = violations[0].constraints[0];
    Scope shown = cells;
    std::erase_if(shown, [&](Variable cell) { return std::ranges::count(broken, cell) == 0; });
    if (!settled(finder.test(shown, budget))) return finder.minimise(std::move(shown), budget);
  }
  if (settled(finder.test(cells, budget))) return std::nullopt;
  return finder.minimise(std::move(cells), budget);
}

std::vector<int> conflicting_rules(const Model& model, RowView partial, Budget& budget) {
  for (const Violation& violation : Checker(model).explain(partial)) {
    if (!violation.rule) return {};
    if (!violation.soft) return {*violation.rule};
  }
  if (const auto found = find_unsuitable(model, partial)) return {found->rule};
  std::vector<int> rules;
  for (int rule = 0; rule < length(model.rules); ++rule) {
    if (!model.rules[rule].soft) rules.push_back(rule);
  }
  try {
    const Model fixed = narrowed(model, partial);
    sat::Solver solver;
    Encoder encoder(fixed.schema, solver, Incidence(fixed).bound_cells(), budget);
    const sat::Literals kept = solver.new_variables(length(model.rules));
    for (const int rule : rules) post_within(encoder, model.rules[rule], kept[rule], budget);
    ConflictFinder<int> finder(solver, kept);
    finder.test(rules, budget);
    return finder.minimise(rules, budget);
  } catch (const Error&) {
    // With no time left to choose among them, all the rules are a true answer.
    return rules;
  }
}

}  // namespace ruleseer::solve
