#include "learn/tacq/constraint_set.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace ruleseer::tacq {
namespace {

constexpr int kGreatestArity = 4;
constexpr int kMostScopes = 30'000'000;
/// A pass over the scopes cannot be interrupted, and one rule takes several.
constexpr int kFewestPasses = 8;

Scopes symmetries_of(const Table& table) {
  Scopes found;
  Scope permutation = all_variables(table.arity());
  do {
    int index = 0;
    while (index < table.size() && table.is_listed(table.tuple(index), permutation)) ++index;
    if (index == table.size()) found.push_back(permutation);
  } while (std::next_permutation(permutation.begin(), permutation.end()));
  return found;
}

}  // namespace

ConstraintSet::ConstraintSet(const Rule& rule, int width, Budget& budget)
    : rule_(rule),
      scopes_(std::get<Listed>(rule.family.form()).scopes),
      arity_(ruleseer::arity(rule.relation)),
      width_(width),
      covered_(scopes_.size()),
      uncovered_(size()) {
  if (arity_ > kGreatestArity) return;
  std::int64_t all_scopes = 1;
  for (int position = 0; position < arity_; ++position) all_scopes *= width;
  if (all_scopes > kMostScopes || budget.exhausted() ||
      !budget.can_reserve(kFewestPasses * kScopeWork * all_scopes)) {
    return;
  }
  symmetries_ = symmetries_of(std::get<Table>(rule.relation));
  // Rules overlap, and together they must stay within the size of a model.
  if (Work{size()} * arity_ * length(symmetries_) > limits::kScopeCells / 2) return;
  constraint_at_.assign(static_cast<std::size_t>(all_scopes), kOutside);
  for (int constraint = 0; constraint < size(); ++constraint) {
    for (const Scope& order : symmetries_) {
      constraint_at_[number(reordered(scope(constraint), order))] = constraint;
    }
  }
  budget.spend(all_scopes);
}

Scope reordered(ScopeView scope, ScopeView permutation) {
  Scope result(permutation.size());
  for (int position = 0; position < length(result); ++position) {
    result[position] = scope[permutation[position]];
  }
  return result;
}

}  // namespace ruleseer::tacq
