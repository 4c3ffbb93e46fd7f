#include "interview/rules/summary.hpp"

#include <algorithm>
#include <cmath>

#include "base/bitset.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::interview {
namespace {

/// The group, with any other cells that the rules tie to all of it: a cell that shares a row or a
/// column with each of the others was never asked about. None if some pair in it is not tied.
std::optional<Scope> completed(const Situation& situation, const Group& group) {
  const Catalogue& catalogue = situation.catalogue();
  const int width = catalogue.schema().width();
  BitMatrix tied(width, width);
  for (const int rule : situation.beliefs().adopted()) {
    if (catalogue[rule].relation != group.relation) continue;
    for (const int scope : catalogue.scopes_of(rule)) {
      const Scope& pair = catalogue.scope(scope);
      tied.set(pair[0], pair[1]);
      tied.set(pair[1], pair[0]);
    }
  }
  const auto is_tied = [&](ScopeView pair) { return tied.test(pair[0], pair[1]); };
  if (!for_each_constraint(2, group.cells, is_tied)) return std::nullopt;
  Scope cells = group.cells;
  for (const Variable cell : all_variables(width)) {
    if (!std::ranges::all_of(cells, [&](Variable other) { return tied.test(cell, other); }))
      continue;
    cells.insert(std::ranges::lower_bound(cells, cell), cell);
  }
  return cells;
}

/// Whether the groups and the families between them state every member of an irregular rule.
bool is_absorbed(const Situation& situation, int rule, const std::vector<Group>& groups) {
  const Catalogue& catalogue = situation.catalogue();
  const int relation = catalogue[rule].relation;
  const auto is_stated = [&](int scope) {
    const auto in_group = [&](const Group& group) {
      return group.relation == relation &&
             std::ranges::includes(group.cells, catalogue.scope(scope));
    };
    const auto in_family = [&](int other) {
      return catalogue[other].kind == Kind::kFamily && catalogue[other].relation == relation &&
             std::ranges::binary_search(catalogue.scopes_of(other), scope);
    };
    return std::ranges::any_of(groups, in_group) ||
           std::ranges::any_of(situation.beliefs().adopted(), in_family);
  };
  return catalogue[rule].remoteness >= 0 &&
         std::ranges::all_of(catalogue.scopes_of(rule), is_stated);
}

}  // namespace

std::vector<Rule> state_rules(const Situation& situation, const Members& members) {
  const Catalogue& catalogue = situation.catalogue();
  const Priors& priors = situation.beliefs().priors();
  std::vector<Group> groups;
  for (const Group& group : priors.groups_are_whole() ? priors.groups() : std::vector<Group>{}) {
    if (std::optional<Scope> cells = completed(situation, group))
      groups.push_back({group.relation, *cells});
  }
  std::vector<Rule> rules;
  bool groups_are_confirmed = true;
  for (const int rule : situation.beliefs().adopted()) {
    const bool is_confirmed = members.is_confirmed(rule);
    if (is_absorbed(situation, rule, groups)) {
      groups_are_confirmed = groups_are_confirmed && is_confirmed;
      continue;
    }
    rules.push_back(catalogue.rule(rule));
    rules.back().standing = is_confirmed ? Standing::kConfirmed : Standing::kInferred;
  }
  for (const Group& group : groups) {
    rules.push_back({catalogue.relation(group.relation), Listed{{group.cells}}});
    rules.back().standing = groups_are_confirmed ? Standing::kConfirmed : Standing::kInferred;
  }
  return make_readable(std::move(rules), catalogue.schema());
}

int estimate_search(const Situation& situation) {
  constexpr double kQuestionsPerRule = 3;
  const Catalogue& catalogue = situation.catalogue();
  // What lies on the cells of a rule is mostly implied by it, and will never be asked about.
  std::vector<bool> is_taken(catalogue.scope_count());
  for (const int rule : situation.beliefs().adopted()) {
    for (const int scope : catalogue.scopes_of(rule)) is_taken[scope] = true;
  }
  double rules = 0;
  double untried = 0;
  for (const Open& open : situation.open_candidates()) {
    const int scope = catalogue.scopes_of(open.candidate).front();
    if (is_taken[scope] || catalogue.scope(scope).size() > 2) continue;
    rules += open.odds / (1 + open.odds);
    untried += catalogue[open.candidate].essential ? 1 : 0;
  }
  const double rounds = (1.5 * catalogue.schema().values.size()) + 8;
  const double share =
      std::min(untried / (6.0 * (situation.beliefs().priors().pair_count() + 1)), 1.0);
  return static_cast<int>((kQuestionsPerRule * rules) + (rounds * std::sqrt(std::sqrt(share))));
}

}  // namespace ruleseer::interview
