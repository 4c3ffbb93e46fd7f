#include "learn/lfa/network.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ruleseer::lfa {
namespace {

/// Symmetries are sought among all orders of the places, of which there are too many above this.
constexpr int kHighestSymmetricArity = 4;
constexpr int kMostKinds = 8;

double count_forbidden(const Table& table, int values) {
  double all = 1;
  for (int place = 0; place < table.arity(); ++place) all *= values;
  return table.lists_allowed() ? all - table.size() : table.size();
}

/// For each value, a number that it shares with the values that declared domains link it to. A cell
/// only ever holds values of one kind: days, say, or names.
std::vector<int> kinds_of_values(const Schema& schema) {
  std::vector<int> kinds(schema.values.size());
  if (!std::ranges::all_of(schema.variables, &VariableInfo::declared)) return kinds;
  std::iota(kinds.begin(), kinds.end(), 0);
  for (const VariableInfo& variable : schema.variables) {
    const int kind = kinds[variable.domain[0]];
    for (const Value value : variable.domain) {
      const int other = kinds[value];
      if (other != kind) std::ranges::replace(kinds, other, kind);
    }
  }
  // Each use of a relation costs a pass over its table, so there must not be too many.
  int count = 0;
  for (int value = 0; value < length(kinds); ++value) count += kinds[value] == value ? 1 : 0;
  return count <= kMostKinds ? kinds : std::vector<int>(kinds.size());
}

/// How a scope uses a relation.
struct Use {
  /// For each place, the position of its cell among the scope's distinct cells.
  std::vector<int> positions;
  /// For each of those cells, the kind of its values.
  std::vector<int> kinds;
  bool operator==(const Use&) const = default;
};

/// Gives the scope's distinct cells and its use.
void split(const Scope& scope, const Schema& schema, const std::vector<int>& value_kinds,
           Scope& cells, Use& use) {
  cells.clear();
  use.positions.clear();
  use.kinds.clear();
  for (const Variable cell : scope) {
    use.positions.push_back(static_cast<int>(std::ranges::find(cells, cell) - cells.begin()));
    if (use.positions.back() < length(cells)) continue;
    cells.push_back(cell);
    use.kinds.push_back(value_kinds[schema.domain(cell)[0]]);
  }
}

/// What the table says of the distinct cells, without the tuples that they cannot show.
Table project(const Table& table, const Use& use, const std::vector<int>& value_kinds) {
  Row tuples;
  Row projected(use.kinds.size());
  for (int index = 0; index < table.size(); ++index) {
    const RowView tuple = table.tuple(index);
    for (int place = 0; place < table.arity(); ++place)
      projected[use.positions[place]] = tuple[place];
    bool possible = true;
    for (int place = 0; place < table.arity() && possible; ++place) {
      const int position = use.positions[place];
      possible =
          projected[position] == tuple[place] && value_kinds[tuple[place]] == use.kinds[position];
    }
    if (possible) tuples.insert(tuples.end(), projected.begin(), projected.end());
  }
  return {table.lists(), length(projected), tuples};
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
  Use use;
  const std::vector<int> value_kinds = kinds_of_values(schema);
  for (const AppliedRelation& relation : network) {
    // The uses met so far, and the projected relation for each.
    std::vector<Use> uses;
    std::vector<int> targets;
    for (const Scope& scope : relation.scopes) {
      split(scope, schema, value_kinds, cells, use);
      const auto known = std::ranges::find(uses, use) - uses.begin();
      if (known == length(uses)) {
        uses.push_back(use);
        targets.push_back(find_or_add(projected, project(relation.table, use, value_kinds)));
      }
      projected[targets[known]].scopes.push_back(cells);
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
