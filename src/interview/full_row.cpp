#include "interview/full_row.hpp"

#include "base/error.hpp"
#include "solve/draw.hpp"
#include "solve/encoder.hpp"

namespace ruleseer::interview {

FullRow draw_full_row(const Schema& schema, const std::vector<Rule>& rules, Random& random) {
  Budget budget = Budget::of_work(kWorkPerSecond / 10);
  try {
    sat::Solver solver;
    solve::Encoder encoder(schema, solver);
    encoder.post(rules);
    const sat::Answer answer = solve::draw(encoder, random, budget);
    if (answer == sat::Answer::kSatisfiable) return {encoder.row()};
    return {.row = {}, .impossible = answer == sat::Answer::kUnsatisfiable};
  } catch (const Error& error) {
    // Rules too large to solve are still worth having.
    if (error.code() != ErrorCode::kLimitExceeded) throw;
    return {};
  }
}

}  // namespace ruleseer::interview
