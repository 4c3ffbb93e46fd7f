#include <set>

#include "solve/draw.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {

std::vector<Row> sample(const Model& model, int count, Random& random, Budget& budget) {
  sat::Solver solver;
  Encoder encoder(model.schema, solver);
  post_within(encoder, model, budget);
  std::vector<Row> rows;
  std::set<Row> seen;
  while (length(rows) < count && settled(draw(encoder, random, budget))) {
    const Row row = encoder.row();
    // A clause for every row would slow the solver down, and most rows never come twice.
    if (seen.insert(row).second) {
      rows.push_back(row);
    } else {
      exclude(encoder, row);
    }
  }
  return rows;
}

}  // namespace ruleseer::solve
