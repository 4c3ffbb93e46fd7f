#include "learn/lfa/network.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ruleseer::lfa {
namespace {

/// Symmetries are sought among all orders of the places, of which there are too many above this.
constexpr int kHighestSymmetricArity = 4;

double count_forbidden(const Table& table, int values) {
  double all = 1;
  for (int place = 0; place < table.arity(); ++place) all *= values;
  return table.lists_allowed() ? all - table.size() : table.size();
}

/// Splits a scope into its distinct cells and, for each place, the position of its cell among them.
void split(const Scope& scope, Scope& cells, Scope& positions) {
  cells.clear();
  positions.clear();
  for (const Variable cell : scope) {
    const auto position = std::ranges::find(cells, cell) - cells.begin();
    if (position == length(cells)) cells.push_back(cell);
    positions.push_back(static_cast<Variable>(position));
  }
}

/// What the table says of `arity` distinct cells, when its places hold those at these positions.
Table project(const Table& table, const Scope& positions, int arity) {
  if (arity == table.arity()) return table;
  Row tuples;
  Row projected(arity);
  for (int index = 0; index < table.size(); ++index) {
    const RowView tuple = table.tuple(index);
    for (int place = 0; place < table.arity(); ++place) projected[positions[place]] = tuple[place];
    int place = 0;
    while (place < table.arity() && projected[positions[place]] == tuple[place]) ++place;
    if (place == table.arity()) tuples.insert(tuples.end(), projected.begin(), projected.end());
  }
  return {table.lists(), arity, tuples};
}

/// The orders of the places that leave the table as it is.
Scopes symmetries(const Table& table) {
  Scope order = all_variables(table.arity());
  Scopes found{order};
  while (table.arity() <= kHighestSymmetricArity &&
         std::next_permutation(order.begin(), order.end())) {
    int index = 0;
    while (index < table.size() && table.is_listed(table.tuple(index), order)) ++index;
    if (index == table.size()) found.push_back(order);
  }
  return found;
}

/// Whether some forbidden tuple lies within the declared domains of these cells.
bool can_forbid(const Table& table, const Scope& scope, const Schema& schema) {
  if (table.lists_allowed()) return count_forbidden(table, schema.values.size()) > 0;
  for (int index = 0; index < table.size(); ++index) {
    const RowView tuple = table.tuple(index);
    int place = 0;
    for (; place < table.arity(); ++place) {
      const VariableInfo& variable = schema.variables[scope[place]];
      if (variable.declared && !contains(variable.domain, tuple[place])) break;
    }
    if (place == table.arity()) return true;
  }
  return false;
}

/// One scope for each constraint that can forbid something.
Scopes distinct_constraints(AppliedRelation& relation, const Schema& schema) {
  const Scopes orders = symmetries(relation.table);
  Scope reordered(relation.table.arity());
  Scopes kept;
  for (Scope& scope : relation.scopes) {
    if (!can_forbid(relation.table, scope, schema)) continue;
    kept.push_back(scope);
    for (const Scope& order : orders) {
      for (int place = 0; place < length(scope); ++place) reordered[place] = scope[order[place]];
      if (reordered < kept.back()) kept.back() = reordered;
    }
  }
  std::sort(kept.begin(), kept.end());
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  return kept;
}

/// The index of the relation with this table, which is added if there is none.
int find_or_add(Network& network, Table table) {
  for (int index = 0; index < length(network); ++index) {
    if (network[index].table == table) return index;
  }
  network.push_back({std::move(table), {}});
  return length(network) - 1;
}

}  // namespace

std::int64_t count_scopes(const Network& network) {
  std::int64_t count = 0;
  for (const AppliedRelation& relation : network) count += length(relation.scopes);
  return count;
}

double count_forbidden_tuples(const Network& network, const Schema& schema) {
  double count = 0;
  for (const AppliedRelation& relation : network) {
    count += count_forbidden(relation.table, schema.values.size());
  }
  return count;
}

std::vector<Rule> to_rules(const Network& network, const Schema& schema) {
  Network projected;
  Scope cells;
  Scope positions;
  for (const AppliedRelation& relation : network) {
    // The ways in which its scopes repeat cells, and the projected relation for each.
    Scopes patterns;
    std::vector<int> targets;
    for (const Scope& scope : relation.scopes) {
      split(scope, cells, positions);
      const auto pattern = std::ranges::find(patterns, positions) - patterns.begin();
      if (pattern == length(patterns)) {
        patterns.push_back(positions);
        targets.push_back(
            find_or_add(projected, project(relation.table, positions, length(cells))));
      }
      projected[targets[pattern]].scopes.push_back(cells);
    }
  }
  std::vector<Rule> rules;
  for (AppliedRelation& relation : projected) {
    Scopes scopes = distinct_constraints(relation, schema);
    if (!scopes.empty()) rules.push_back({std::move(relation.table), Listed{std::move(scopes)}});
  }
  return rules;
}

}  // namespace ruleseer::lfa
