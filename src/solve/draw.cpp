#include "solve/draw.hpp"

namespace ruleseer::solve {

sat::Answer draw(const Cells& cells, Random& random, Budget& budget, sat::LiteralView assumptions) {
  sat::Solver& solver = cells.solver();
  solver.randomise(random.next(), 0);
  for (const Variable cell : all_variables(cells.schema().width())) {
    for (const sat::Literal choice : cells.choices(cell)) {
      solver.set_phase(choice);
      solver.prioritise(choice, 1 + random.uniform());
    }
  }
  return solver.solve(budget, assumptions);
}

}  // namespace ruleseer::solve
