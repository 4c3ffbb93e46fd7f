#include <set>

#include "solve/draw.hpp"
#include "solve/guesser.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {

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
  Encoder encoder(model.schema, solver);
  post_within(encoder, model, budget);
  while (length(rows) < count && settled(draw(encoder, random, budget))) {
    const Row row = encoder.row();
    // A clause for every row would slow the solver down, and most rows never come twice.
    if (seen.contains(row)) exclude(encoder, row);
    add(row);
  }
  return rows;
}

}  // namespace ruleseer::solve
