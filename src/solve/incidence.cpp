#include "solve/incidence.hpp"

namespace ruleseer::solve {
namespace {

constexpr Work kWorkPerCell = 10;

}  // namespace

Incidence::Incidence(const Model& model) : model_(model), places_(model.schema.width()) {
  for (int rule = 0; rule < length(model.rules); ++rule) {
    scopes_.push_back(expand(model.rules[rule].family, model.schema.width()));
    for (int scope = 0; scope < length(scopes_[rule]); ++scope) {
      for (const Variable cell : scopes_[rule][scope]) places_[cell].push_back({rule, scope});
    }
  }
}

int Incidence::first_broken(RowView row, Variable cell, Budget& budget, int ignored) const {
  for (const Place& place : places_[cell]) {
    if (place.rule == ignored) continue;
    const Relation& relation = model_.rules[place.rule].relation;
    const Scope& scope = scopes_[place.rule][place.scope];
    const bool pairwise = arity(relation) == 2 && !std::holds_alternative<AllDifferent>(relation);
    budget.spend(kWorkPerCell * length(scope) * (pairwise ? length(scope) / 2 : 1));
    if (breaks(relation, scope, row, model_.schema.values)) return place.rule;
  }
  return -1;
}

}  // namespace ruleseer::solve
