#include "sat/encodings.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/util.hpp"

namespace ruleseer::sat {
namespace {

constexpr int kLargestPairwiseGroup = 10;

Literals negated(LiteralView literals) {
  Literals result(literals.begin(), literals.end());
  for (Literal& literal : result) literal = ~literal;
  return result;
}

void add_pairwise(Solver& solver, LiteralView literals, Literal condition) {
  for (int second = 1; second < length(literals); ++second) {
    for (int first = 0; first < second; ++first) {
      solver.add_clause({~condition, ~literals[first], ~literals[second]});
    }
  }
}

}  // namespace

Literal any_of(Solver& solver, LiteralView literals) {
  if (literals.empty()) return kFalse;
  if (literals.size() == 1) return literals[0];
  const Literal any = solver.new_variable();
  for (const Literal literal : literals) solver.add_clause({~literal, any});
  add_at_least_one(solver, literals, any);
  return any;
}

void add_at_least_one(Solver& solver, LiteralView literals, Literal condition) {
  Literals clause(literals.begin(), literals.end());
  clause.push_back(~condition);
  solver.add_clause(clause);
}

// The product encoding (Chen, 2010): the literals fill a square, and at most one of its rows and
// one of its columns are in use. It needs about 2n clauses and 2√n variables.
void add_at_most_one(Solver& solver, LiteralView literals, Literal condition) {
  const int count = length(literals);
  if (count <= kLargestPairwiseGroup) {
    add_pairwise(solver, literals, condition);
    return;
  }
  int width = 1;
  while (width * width < count) ++width;
  const Literals rows = solver.new_variables((count + width - 1) / width);
  const Literals columns = solver.new_variables(width);
  for (int at = 0; at < count; ++at) {
    solver.add_clause({~literals[at], rows[at / width]});
    solver.add_clause({~literals[at], columns[at % width]});
  }
  add_at_most_one(solver, rows, condition);
  add_at_most_one(solver, columns, condition);
}

void add_exactly_one(Solver& solver, LiteralView literals, Literal condition) {
  add_at_least_one(solver, literals, condition);
  add_at_most_one(solver, literals, condition);
}

void add_at_most(Solver& solver, LiteralView literals, int bound, Literal condition) {
  std::vector<Term> terms;
  for (const Literal literal : literals) terms.push_back({literal, 1});
  add_sum_at_most(solver, terms, bound, condition);
}

void add_at_least(Solver& solver, LiteralView literals, int bound, Literal condition) {
  add_at_most(solver, negated(literals), length(literals) - bound, condition);
}

void add_sum_at_most(Solver& solver, std::span<const Term> terms, Weight bound, Literal condition) {
  std::vector<Term> positive;
  Literals literals;
  Weight total = 0;
  Weight lightest = 0;
  for (const Term& term : terms) {
    if (term.weight == 0) continue;
    const Weight weight = std::abs(term.weight);
    if (term.weight < 0) bound += weight;
    literals.push_back(term.literal.is(term.weight > 0));
    positive.push_back({literals.back(), weight});
    lightest = total == 0 ? weight : std::min(lightest, weight);
    total += weight;
  }
  if (total <= bound) return;
  if (bound >= 0 && total - lightest <= bound) {
    add_at_least_one(solver, negated(literals), condition);
  } else if (bound >= 0 && bound < 2 * lightest) {
    for (const Term& term : positive) {
      if (term.weight > bound) solver.add_clause({~condition, ~term.literal});
    }
    if (bound >= lightest) add_at_most_one(solver, literals, condition);
  } else {
    solver.add_clause(
        {~condition, bound < 0 ? kFalse : Sum(solver, positive, bound).at_most(bound)});
  }
}

void add_sum_at_least(Solver& solver, std::span<const Term> terms, Weight bound,
                      Literal condition) {
  std::vector<Term> opposite(terms.begin(), terms.end());
  for (Term& term : opposite) term.weight = -term.weight;
  add_sum_at_most(solver, opposite, -bound, condition);
}

}  // namespace ruleseer::sat
