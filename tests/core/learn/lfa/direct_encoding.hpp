#pragma once

#include <compare>
#include <optional>

#include "learn/lfa/lfa.hpp"
#include "sat/maxsat.hpp"

namespace ruleseer::lfa {

struct Score {
  std::int64_t scopes = 0;
  std::int64_t forbidden_tuples = 0;
  auto operator<=>(const Score&) const = default;
};

/// The optimum of a language by the paper's own encoding, with a variable for each relation, scope
/// and tuple. It shares nothing with the learner but the MaxSAT solver, and suits only tiny inputs.
inline std::optional<Score> solve_directly(const Examples& examples, int values,
                                           Language language) {
  int scope_count = 1;
  int tuple_count = 1;
  for (int place = 0; place < language.arity; ++place) {
    scope_count *= examples.width();
    tuple_count *= values;
  }
  const auto tuple_on = [&](RowView row, int scope) {
    int tuple = 0;
    for (int place = 0; place < language.arity; ++place, scope /= examples.width()) {
      if (row[scope % examples.width()] == kBlank) return -1;
      tuple = (tuple * values) + row[scope % examples.width()];
    }
    return tuple;
  };

  sat::MaxSat maxsat;
  sat::Solver& solver = maxsat.solver();
  std::vector<sat::Literals> broken(examples.size());
  for (int relation = 0; relation < language.relations; ++relation) {
    const sat::Literals applies = solver.new_variables(scope_count);
    const sat::Literals forbids = solver.new_variables(tuple_count);
    for (const sat::Literal literal : forbids) maxsat.add_soft(literal, 1, 1);
    for (int scope = 0; scope < scope_count; ++scope) {
      maxsat.add_soft(applies[scope], 1, 0);
      sat::Literals both;
      for (const sat::Literal literal : forbids) {
        both.push_back(~sat::any_of(solver, sat::Literals{~applies[scope], ~literal}));
      }
      for (int index = 0; index < examples.size(); ++index) {
        const int tuple = tuple_on(examples.row(index), scope);
        if (tuple >= 0) broken[index].push_back(both[tuple]);
      }
    }
  }
  for (int index = 0; index < examples.size(); ++index) {
    solver.add_clause({sat::any_of(solver, broken[index]).is(!examples.valid(index))});
  }
  Budget budget = Budget::unlimited();
  if (maxsat.solve(budget) != sat::Outcome::kOptimal) return std::nullopt;
  return Score{(language.relations * scope_count) - maxsat.cost(0),
               (language.relations * tuple_count) - maxsat.cost(1)};
}

}  // namespace ruleseer::lfa
