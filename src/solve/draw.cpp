#include "solve/draw.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

/// Assumes a random value for the cell, of those that propagation accepts, if there is one.
bool choose(const Cells& cells, Variable cell, Literal liked, Random& random, Budget& budget,
            Literals& path) {
  sat::Solver& solver = cells.solver();
  Literals open;
  for (const Literal literal : cells.choices(cell)) {
    if (solver.holds(literal)) return true;
    if (!solver.holds(~literal)) open.push_back(literal);
  }
  while (!open.empty() && !budget.exhausted()) {
    const auto favourite = std::ranges::find(open, liked);
    std::swap(favourite != open.end() ? *favourite : open[random.below(length(open))], open.back());
    if (solver.assume(open.back(), budget)) {
      path.push_back(open.back());
      return true;
    }
    open.pop_back();
  }
  return false;
}

}  // namespace

// A dive gives the cells random values, guided by propagation alone. Random order is the fairest,
// but on a tight problem it leaves scattered gaps that are very hard to fill, as in quasigroup
// completion. So if it fails, a second dive goes through the cells in order. The solver keeps the
// values of that one as phases, and mends what is left.
sat::Answer draw(const Cells& cells, Random& random, Budget& budget, sat::LiteralView assumptions,
                 RowView liked) {
  sat::Solver& solver = cells.solver();
  Literals path(assumptions.begin(), assumptions.end());
  const auto assume = [&](Literal given) { return solver.assume(given, budget); };
  const auto fill = [&](Variable cell) {
    return choose(cells, cell, liked.empty() ? Literal() : cells.takes(cell, liked[cell]), random,
                  budget, path);
  };
  const Scope& in_order = cells.encoded();
  Scope shuffled = in_order;
  random.shuffle(shuffled);

  bool whole = std::ranges::all_of(assumptions, assume);
  if (whole && !std::ranges::all_of(shuffled, fill)) {
    path.resize(assumptions.size());
    solver.retract(length(path));
    for (const Variable cell : in_order) whole = fill(cell) && whole;
  }
  solver.retract(0);
  if (whole) {
    const sat::Answer answer = solver.solve(budget, path);
    if (answer != sat::Answer::kUnsatisfiable) return answer;
  }
  return solver.seek_model(budget, assumptions);
}

}  // namespace ruleseer::solve
