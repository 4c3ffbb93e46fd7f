#include "learn/tacq/constraint_set.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"

namespace ruleseer::tacq {
namespace {

constexpr int kGreatestArity = 4;
constexpr double kMostScopes = 3e7;

/// The permutations that turn a scope of `from` into a scope of `to` with the same meaning.
Scopes isomorphisms(const Table& from, const Table& to) {
  Scopes found;
  if (from.arity() != to.arity() || from.size() != to.size()) return found;
  Scope permutation = all_variables(from.arity());
  do {
    int index = 0;
    while (index < from.size() && to.is_listed(from.tuple(index), permutation)) ++index;
    if (index == from.size()) found.push_back(permutation);
  } while (from.arity() <= kGreatestArity &&
           std::next_permutation(permutation.begin(), permutation.end()));
  return found;
}

/// For each position of a scope, the first position with the same cell.
void find_repeats(ScopeView scope, Scope& first_positions) {
  first_positions.clear();
  for (const Variable cell : scope) {
    first_positions.push_back(Variable(std::ranges::find(scope, cell) - scope.begin()));
  }
}

/// Gathers scopes under the projections of their relations.
class Sorter {
 public:
  struct Group {
    Table relation;
    Scope scopes_end_to_end;
  };

  void add(const Table& relation, const Scopes& scopes) {
    std::vector<Route> routes;
    Scope repeats;
    for (const Scope& scope : scopes) {
      find_repeats(scope, repeats);
      auto route = std::ranges::find(routes, repeats, &Route::repeats);
      if (route == routes.end()) route = routes.insert(route, route_for(relation, repeats));
      for (const Variable position : route->positions) {
        groups_[route->group].scopes_end_to_end.push_back(scope[position]);
      }
    }
  }

  std::vector<Group> take() { return std::move(groups_); }

 private:
  /// Where the scopes with one pattern of repeats go, and which of their positions.
  struct Route {
    Scope repeats;
    int group;
    Scope positions;
  };

  Route route_for(const Table& relation, const Scope& repeats) {
    Scope kept;
    for (const Variable position : all_variables(relation.arity())) {
      if (repeats[position] == position) kept.push_back(position);
    }
    Row tuples;
    for (int index = 0; index < relation.size(); ++index) {
      const RowView tuple = relation.tuple(index);
      if (!std::ranges::equal(tuple, repeats, {}, {}, [&](Variable at) { return tuple[at]; })) {
        continue;
      }
      for (const Variable position : kept) tuples.push_back(tuple[position]);
    }
    if (tuples.empty()) return {repeats, 0, {}};

    Table projected(Table::Lists::kForbidden, length(kept), tuples);
    for (int group = 0; group < length(groups_); ++group) {
      const Scopes orders = isomorphisms(projected, groups_[group].relation);
      if (!orders.empty()) return {repeats, group, reordered(kept, orders.front())};
    }
    groups_.push_back({std::move(projected), {}});
    return {repeats, length(groups_) - 1, kept};
  }

  std::vector<Group> groups_;
};

}  // namespace

ConstraintSet::ConstraintSet(Table relation, int width, ScopeView scopes_end_to_end)
    : relation_(std::move(relation)),
      width_(width),
      symmetries_(isomorphisms(relation_, relation_)) {
  const double all_scopes = std::pow(width, arity());
  // Rules overlap, and together they must stay within the size of a model.
  if (arity() <= kGreatestArity && all_scopes <= kMostScopes &&
      length(scopes_end_to_end) <= limits::kScopeCells / 4) {
    constraint_at_.assign(std::lround(all_scopes), kOutside);
  }
  for (int start = 0; start < length(scopes_end_to_end); start += arity()) {
    const ScopeView scope = scopes_end_to_end.subspan(start, arity());
    if (is_searchable()) {
      if (find(scope) != kOutside) continue;
      for (const Scope& order : symmetries_) {
        constraint_at_[number(reordered(scope, order))] = uncovered_;
      }
    }
    cells_.insert(cells_.end(), scope.begin(), scope.end());
    ++uncovered_;
  }
  covered_.resize(uncovered_);
}

Scope reordered(ScopeView scope, ScopeView permutation) {
  Scope result(permutation.size());
  for (int position = 0; position < length(result); ++position) {
    result[position] = scope[permutation[position]];
  }
  return result;
}

std::vector<ConstraintSet> sort_by_relation(std::span<const Rule> network, int width) {
  Sorter sorter;
  for (const Rule& rule : network) {
    sorter.add(std::get<Table>(rule.relation), std::get<Listed>(rule.family.form()).scopes);
  }
  std::vector<ConstraintSet> sets;
  for (auto& [relation, scopes] : sorter.take()) {
    sets.emplace_back(std::move(relation), width, scopes);
  }
  return sets;
}

}  // namespace ruleseer::tacq
