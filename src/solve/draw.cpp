#include "solve/draw.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

/// Assumes a random value for the cell, of those that propagation accepts, if there is one.
bool choose(const Cells& cells, Variable cell, Random& random, Budget& budget, Literals& path) {
  sat::Solver& solver = cells.solver();
  Literals open;
  for (const Literal literal : cells.choices(cell)) {
    if (solver.holds(literal)) return true;
    if (!solver.holds(~literal)) open.push_back(literal);
  }
  while (!open.empty() && !budget.exhausted()) {
    std::swap(open[random.below(length(open))], open.back());
    if (solver.assume(open.back(), budget)) {
      path.push_back(open.back());
      return true;
    }
    open.pop_back();
  }
  return false;
}

}  // namespace

// A dive gives the cells random values in random order, guided by propagation alone. If it leaves
// gaps, the solver starts from its values, which it keeps as phases, and mends them.
sat::Answer draw(const Cells& cells, Random& random, Budget& budget, sat::LiteralView assumptions) {
  sat::Solver& solver = cells.solver();
  Literals path(assumptions.begin(), assumptions.end());
  bool whole =
      std::ranges::all_of(path, [&](Literal given) { return solver.assume(given, budget); });
  if (whole) {
    Scope order = all_variables(cells.schema().width());
    random.shuffle(order);
    for (const Variable cell : order) whole = choose(cells, cell, random, budget, path) && whole;
  }
  solver.retract(0);
  if (whole) {
    const sat::Answer answer = solver.solve(budget, path);
    if (answer != sat::Answer::kUnsatisfiable) return answer;
  }
  return solver.solve(budget, assumptions);
}

}  // namespace ruleseer::solve
