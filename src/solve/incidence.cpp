#include "solve/incidence.hpp"

namespace ruleseer::solve {
namespace {

constexpr Work kWorkPerCell = 10;

}  // namespace

Incidence::Incidence(const Model& model) : places_(model.schema.width()) {
  for (int rule = 0; rule < length(model.rules); ++rule) {
    rules_.emplace_back(model.rules[rule], model.schema);
    if (model.rules[rule].soft) continue;
    for (int scope = 0; scope < length(scopes(rule)); ++scope) {
      for (const Variable cell : scopes(rule)[scope]) places_[cell].push_back({rule, scope});
    }
  }
  for (const Variable cell : all_variables(model.schema.width())) {
    (places_[cell].empty() ? free_cells_ : bound_cells_).push_back(cell);
  }
}

int Incidence::first_broken(RowView row, Variable cell, Budget& budget, int ignored) const {
  for (const Place& place : places_[cell]) {
    if (place.rule == ignored) continue;
    const Relation& relation = rules_[place.rule].relation();
    const Scope& scope = scopes(place.rule)[place.scope];
    const bool pairwise = arity(relation) == 2 && !std::holds_alternative<AllDifferent>(relation);
    const Work work = kWorkPerCell * length(scope) * (pairwise ? length(scope) / 2 : 1);
    if (!budget.spend(work) || rules_[place.rule].breaks(place.scope, row)) return place.rule;
  }
  return -1;
}

}  // namespace ruleseer::solve
