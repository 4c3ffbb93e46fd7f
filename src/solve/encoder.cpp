#include "solve/encoder.hpp"

#include <utility>

#include "sat/encodings.hpp"
#include "solve/constraint.hpp"
#include "solve/linear.hpp"
#include "solve/measured.hpp"

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

constexpr Work kWorkPerGroupedValue = 30;

/// Some pairwise relations say that a function of the cells never repeats, which takes a linear
/// number of clauses. This gives the scope's literals grouped by each such function, if any.
std::vector<std::vector<KeyGroup>> never_repeated(const Cells& cells, const Relation& relation,
                                                  ScopeView scope) {
  const ValueTable& values = cells.schema().values;
  const auto* const classes = std::get_if<SameClass>(&relation);
  const auto* const difference = std::get_if<Difference>(&relation);
  const auto* const compare = std::get_if<Compare>(&relation);
  // |x − y| ≠ |i − j| says that neither x + i nor x − i repeats.
  const bool diagonals = difference != nullptr && *difference == Difference{Op::kNe, true, {}};
  if (!diagonals && !std::holds_alternative<AllDifferent>(relation) &&
      (compare == nullptr || compare->op != Op::kNe) && (classes == nullptr || classes->same)) {
    return {};
  }
  const auto grouped = [&](std::int64_t slope) {
    std::vector<Keyed> items;
    for (const Variable cell : scope) {
      cells.solver().charge(kWorkPerGroupedValue * length(cells.choices(cell)));
      for (const Value value : cells.schema().domain(cell)) {
        const Literal literal = cells.takes(cell, value);
        if (cells.solver().holds(~literal)) continue;
        std::int64_t key = value;
        if (diagonals) key = values.integer(value).value_or(0) + (slope * cell);
        if (classes != nullptr) key = classes->class_of(value, values).value_or(0);
        items.push_back({key, literal});
      }
    }
    return group_by_key(items);
  };
  std::vector<std::vector<KeyGroup>> functions;
  functions.push_back(grouped(1));
  if (diagonals) functions.push_back(grouped(-1));
  return functions;
}

}  // namespace

void Encoder::post(const Rule& rule, Literal condition) {
  const GroundRule ground(rule, schema());
  for (int scope = 0; scope < length(ground.scopes()); ++scope) post(ground, scope, condition);
}

void Encoder::post(const GroundRule& rule, int scope, Literal condition) {
  if (!rule.measure()) return post(rule.relation(), rule.scopes()[scope], condition);
  post_measured(rule, scope, true, condition);
}

void Encoder::post_measured(const GroundRule& rule, int scope, bool wanted, Literal condition) {
  const int count = rule.needs_some() ? length(rule.measure()->constraints()) : 1;
  const Literals conditions = rule.needs_some() && wanted ? split_cases(solver(), condition, count)
                                                          : Literals(count, condition);
  for (int at = 0; at < count; ++at) {
    add_measured(*this, areas_, rule.measure(), scope + at, wanted, conditions[at]);
    check_size();
  }
}

void Encoder::post(std::span<const Rule> rules, Literal condition) {
  for (const Rule& rule : rules) {
    if (!rule.soft) post(rule, condition);
  }
}

void Encoder::post(const Relation& relation, ScopeView scope, Literal condition) {
  const auto functions = never_repeated(*this, relation, scope);
  for (const auto& groups : functions) post_distinct(groups, scope, condition);
  if (!functions.empty()) return;
  for_each_constraint(arity(relation), scope, [&](ScopeView cells) {
    add_constraint(*this, relation, cells, true, when_filled(cells, condition));
    check_size();
    return true;
  });
}

Literal Encoder::broken(const Rule& rule) {
  Literals ways;
  const GroundRule ground(rule, schema());
  for (int scope = 0; scope < length(ground.scopes()); ++scope)
    ways.push_back(broken(ground, scope));
  return sat::any_of(solver(), ways);
}

Literal Encoder::broken(const GroundRule& rule, int scope) {
  if (!rule.measure()) return broken(rule.relation(), rule.scopes()[scope]);
  const Literal way = solver().new_variable();
  post_measured(rule, scope, false, way);
  return way;
}

Literal Encoder::broken(const Relation& relation, ScopeView scope) {
  Literals ways;
  if (scope.size() > 2) {
    for (const auto& groups : never_repeated(*this, relation, scope)) {
      ways.push_back(repeated(groups));
    }
    if (!ways.empty()) return sat::any_of(solver(), ways);
  }
  for_each_constraint(arity(relation), scope, [&](ScopeView cells) {
    ways.push_back(solver().new_variable());
    for (const Variable cell : cells) solver().add_clause({~ways.back(), filled(cell)});
    add_constraint(*this, relation, cells, false, ways.back());
    check_size();
    return true;
  });
  return sat::any_of(solver(), ways);
}

/// A literal that is true at least when the condition holds and the scope is filled.
Literal Encoder::when_filled(ScopeView scope, Literal condition) {
  Literals clause{~condition};
  for (const Variable cell : scope) {
    if (filled(cell) != sat::kTrue) clause.push_back(~filled(cell));
  }
  if (clause.size() == 1) return condition;
  clause.push_back(solver().new_variable());
  solver().add_clause(clause);
  return clause.back();
}

void Encoder::post_distinct(const std::vector<KeyGroup>& groups, ScopeView scope,
                            Literal condition) {
  for (const KeyGroup& group : groups) sat::add_at_most_one(solver(), group.literals, condition);
  check_size();
  if (groups.size() > scope.size()) return;
  // The pigeonhole principle, which clause learning takes exponentially long to find.
  const Literal full = when_filled(scope, condition);
  if (groups.size() < scope.size()) solver().add_clause({~full});
  for (const KeyGroup& group : groups) sat::add_at_least_one(solver(), group.literals, full);
}

/// A literal that implies that two literals of one group are true.
Literal Encoder::repeated(const std::vector<KeyGroup>& groups) {
  Literals ways;
  for (const KeyGroup& group : groups) {
    if (group.literals.size() < 2) continue;
    ways.push_back(solver().new_variable());
    sat::add_at_least(solver(), group.literals, 2, ways.back());
  }
  check_size();
  return sat::any_of(solver(), ways);
}

void Encoder::check_size() const {
  require_room(std::int64_t{solver().clause_count()} +
               (2 * std::int64_t{solver().variable_count()}));
}

}  // namespace ruleseer::solve
