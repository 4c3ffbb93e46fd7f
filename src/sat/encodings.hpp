#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sat/solver.hpp"

// Constraints as clauses. Each holds only when its `condition` does, which makes it retractable or
// reified. Literals may repeat and may be constants.

namespace ruleseer::sat {

using Weight = std::int64_t;

/// A term of a sum: `weight` if the literal is true, otherwise 0.
struct Term {
  Literal literal;
  Weight weight = 1;
};

/// A literal that is true exactly when one of these is.
Literal any_of(Solver& solver, LiteralView literals);

void add_at_least_one(Solver& solver, LiteralView literals, Literal condition = kTrue);
void add_at_most_one(Solver& solver, LiteralView literals, Literal condition = kTrue);
void add_exactly_one(Solver& solver, LiteralView literals, Literal condition = kTrue);

void add_at_most(Solver& solver, LiteralView literals, int bound, Literal condition = kTrue);
void add_at_least(Solver& solver, LiteralView literals, int bound, Literal condition = kTrue);

/// One totalizer serves both bounds, so what is learned about either helps the other.
void add_exactly(Solver& solver, LiteralView literals, int count, Literal condition = kTrue);

/// Weights may be negative; their magnitudes must sum to less than 2^62.
void add_sum_at_most(Solver& solver, std::span<const Term> terms, Weight bound,
                     Literal condition = kTrue);
void add_sum_at_least(Solver& solver, std::span<const Term> terms, Weight bound,
                      Literal condition = kTrue);

/// A sum of terms with positive weights, encoded once, on which many upper bounds can be put.
///
/// It is a generalised totalizer (Joshi, Martins and Manquinho, 2015) or, when that would be too
/// large and the weights are equal, a sorting network (Eén and Sörensson, 2006). Both propagate
/// fully. Failing both it is an adder network (Warners, 1998), which is always linear.
class Sum {
 public:
  /// No bound above `highest_bound` will be asked for. The solver must outlive the sum.
  Sum(Solver& solver, std::span<const Term> terms, Weight highest_bound);

  /// A literal that, when true, keeps the sum at or below the bound. Any assignment of the terms
  /// within the bound allows it to be true.
  Literal at_most(Weight bound);

 private:
  Solver* solver_;
  bool binary_ = false;
  /// Literals that are true when the sum reaches their weight, or an adder's bits; lightest first.
  std::vector<Term> outputs_;
};

}  // namespace ruleseer::sat
