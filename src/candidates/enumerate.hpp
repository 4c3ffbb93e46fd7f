#pragma once

#include "candidates/habits.hpp"
#include "candidates/pool.hpp"

namespace ruleseer::candidates {

/// Offers the pool the whole grammar, cheapest first, as far as the examples could pay for it and
/// the budget lasts. With `any_grid`, the cells may be seen as any grid.
void offer_grammar(Pool& pool, const Habits& habits, bool any_grid, Random& random);

}  // namespace ruleseer::candidates
