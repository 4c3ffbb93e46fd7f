#include "solve/runs.hpp"

#include <algorithm>

#include "base/util.hpp"
#include "solve/linear.hpp"

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

void forbid_run(sat::Solver& solver, sat::LiteralView line, std::int64_t size, Literal condition) {
  if (size <= 0) return solver.add_clause({~condition});
  for (int first = 0; first + size <= length(line); ++first) {
    Literals clause{~condition};
    for (int at = first; at < first + size; ++at) clause.push_back(~line[at]);
    solver.add_clause(clause);
  }
}

void demand_run(sat::Solver& solver, sat::LiteralView line, std::int64_t size, Literal condition) {
  if (size <= 0) return;
  const auto windows = static_cast<int>(std::max<std::int64_t>(0, length(line) + 1 - size));
  const Literals cases = split_cases(solver, condition, windows);
  for (int first = 0; first < windows; ++first) {
    for (int at = first; at < first + size; ++at) solver.add_clause({~cases[first], line[at]});
  }
}

}  // namespace

void add_longest_run(sat::Solver& solver, sat::LiteralView line, Op op, std::int64_t value,
                     Literal condition) {
  as_bounds(solver, op, value, condition, [&](int sign, std::int64_t limit, Literal when) {
    if (sign > 0) {
      forbid_run(solver, line, limit + 1, when);
    } else {
      demand_run(solver, line, -limit, when);
    }
  });
}

// A run that begins goes on for so many cells, or to the end.
void add_least_run(sat::Solver& solver, sat::LiteralView line, std::int64_t least,
                   Literal condition) {
  for (int first = 1; first < length(line); ++first) {
    for (int at = first + 1; at < length(line) && at < first + least; ++at)
      solver.add_clause({~condition, line[first - 1], ~line[first], line[at]});
  }
}

}  // namespace ruleseer::solve
