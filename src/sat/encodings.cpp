#include "sat/encodings.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/util.hpp"

namespace ruleseer::sat {
namespace {

constexpr int kLargestPairwiseGroup = 10;
// A totalizer has about twice this many clauses for each literal.
constexpr int kLargestExactCount = 100;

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

/// Output i is true exactly when more than i of the literals are, for the first `most` outputs
/// (Bailleux and Boufkhad, 2003).
Literals count_in_unary(Solver& solver, LiteralView literals, int most) {
  if (literals.size() == 1) return {literals[0]};
  Literals left = count_in_unary(solver, literals.first(literals.size() / 2), most);
  Literals right = count_in_unary(solver, literals.subspan(literals.size() / 2), most);
  const Literals sum = solver.new_variables(std::min(length(literals), most));
  const auto above = [](const Literals& count, int number) {
    if (number < 0) return kTrue;
    return number < length(count) ? count[number] : kFalse;
  };
  for (int a = 0; a <= length(left); ++a) {
    for (int b = 0; b <= length(right) && a + b <= length(sum); ++b) {
      if (a + b > 0) solver.add_clause({~above(left, a - 1), ~above(right, b - 1), sum[a + b - 1]});
      if (a + b < length(sum)) solver.add_clause({above(left, a), above(right, b), ~sum[a + b]});
    }
  }
  return sum;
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

void add_exactly(Solver& solver, LiteralView literals, int count, Literal condition) {
  const int size = length(literals);
  const int fewer = std::min(count, size - count);
  if (fewer <= 1 || fewer > kLargestExactCount) {
    add_at_most(solver, literals, count, condition);
    add_at_least(solver, literals, count, condition);
    return;
  }
  const Literals sum = fewer == count ? count_in_unary(solver, literals, fewer + 1)
                                      : count_in_unary(solver, negated(literals), fewer + 1);
  solver.add_clause({~condition, sum[fewer - 1]});
  solver.add_clause({~condition, ~sum[fewer]});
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
