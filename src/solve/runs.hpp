#pragma once

#include <cstdint>

#include "rules/op.hpp"
#include "sat/solver.hpp"

// Bounds on the runs of true literals in a line, as clauses on its windows. They are far smaller
// than a diagram.

namespace ruleseer::solve {

/// Makes (the length of the longest run) op value hold whenever the condition does.
void add_longest_run(sat::Solver& solver, sat::LiteralView line, Op op, std::int64_t value,
                     sat::Literal condition);

/// Makes every run that touches neither end at least so long, whenever the condition holds.
void add_least_run(sat::Solver& solver, sat::LiteralView line, std::int64_t least,
                   sat::Literal condition);

}  // namespace ruleseer::solve
