#include <set>

#include "solve/draw.hpp"
#include "solve/guesser.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

constexpr Work kWorkPerFreeCell = 20;

}  // namespace

std::vector<Row> sample(const Model& model, int count, Random& random, Budget& budget) {
  std::vector<Row> rows;
  std::set<Row> seen;
  const auto add = [&](const Row& row) {
    if (seen.insert(row).second) rows.push_back(row);
  };

  const Incidence incidence(model);
  Guesser guesser(model.schema, incidence);
  // Once most guesses are repeats, only the solver can find the last rows, or show there are none.
  for (int tries = 0; length(rows) < count && tries <= 2 * length(rows); ++tries) {
    if (const std::optional<Row> row = guesser.next(random, budget)) add(*row);
  }
  if (length(rows) == count) return rows;

  sat::Solver solver;
  Encoder encoder(model.schema, solver, incidence.bound_cells(), budget);
  post_within(encoder, model, budget);
  const Scope& free = incidence.free_cells();
  while (length(rows) < count && settled(draw(encoder, random, budget))) {
    Row row = encoder.row();
    for (const Variable cell : free) row[cell] = random.pick(model.schema.domain(cell));
    budget.spend(kWorkPerFreeCell * length(free));
    // A clause for every row would slow the solver down, and most rows never come twice.
    if (!make_unseen(row, free, model.schema, seen, budget)) exclude(encoder, row);
    add(row);
  }
  return rows;
}

}  // namespace ruleseer::solve
