#pragma once

#include "base/random.hpp"
#include "solve/incidence.hpp"

namespace ruleseer::candidates {

/// Tries as many changes as the schedule has cells, and keeps each that breaks no rule. They are
/// those that a planner makes: a few days take a value from `proposal`, two people exchange some
/// days, two days exchange some people, a match changes ends or rounds, or two values change
/// places. Each can be undone, so a long walk favours no solution; but it may not reach them all.
void walk(Row& row, RowView proposal, const Schema& board, const solve::Incidence& rules,
          Random& random, Budget& budget);

}  // namespace ruleseer::candidates
