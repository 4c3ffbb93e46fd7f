#pragma once

#include "interview/candidates/draft.hpp"
#include "interview/candidates/guard.hpp"

namespace ruleseer::interview {

struct PolishLimits {
  double most_risk = 0;
  int most_cells = 0;
};

/// Local search for the greatest gain: gives each cell in turn its best value that the guard
/// allows, or leaves it blank when no value gains anything. The filled cells of `lead` stay.
void polish(Draft& draft, const Guard& guard, RowView lead, const PolishLimits& limits,
            Random& random);

}  // namespace ruleseer::interview
