#pragma once

#include <cstdint>
#include <vector>

#include "rules/op.hpp"
#include "sat/encodings.hpp"
#include "solve/integer.hpp"

namespace ruleseer::solve {

struct Addend {
  std::int64_t weight = 1;
  Integer* number = nullptr;
};

/// Makes Σ weight × number op value hold whenever the condition does.
void add_linear(sat::Solver& solver, std::vector<Addend> addends, Op op, std::int64_t value,
                sat::Literal condition);

/// The same for a sum of weighted literals.
void add_weighted(sat::Solver& solver, const std::vector<sat::Term>& terms, Op op,
                  std::int64_t value, sat::Literal condition);

/// Makes (the number of true literals) op value hold whenever the condition does.
void add_cardinality(sat::Solver& solver, sat::LiteralView literals, Op op, int value,
                     sat::Literal condition);

/// Conditions for `count` cases, at least one of which is true whenever this condition is.
sat::Literals split_cases(sat::Solver& solver, sat::Literal condition, int count);

/// States a comparison as bounds: `bound(sign, limit, condition)` must make sign × total ≤ limit.
template <class Bound>
void as_bounds(sat::Solver& solver, Op op, std::int64_t value, sat::Literal condition,
               const Bound& bound) {
  const sat::Literals sides =
      op == Op::kNe ? split_cases(solver, condition, 2) : sat::Literals(2, condition);
  const int margin = holds(0, op, 0) ? 0 : 1;
  if (op != Op::kGt && op != Op::kGe) bound(1, value - margin, sides[0]);
  if (op != Op::kLt && op != Op::kLe) bound(-1, -value - margin, sides[1]);
}

}  // namespace ruleseer::solve
