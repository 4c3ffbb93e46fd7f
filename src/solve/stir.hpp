#pragma once

#include <utility>

#include "solve/incidence.hpp"

namespace ruleseer::solve {

/// Offers each cell of a valid row its value in `proposal`, and keeps it if the row stays valid. A
/// draw favours values that leave few choices to other cells; such Metropolis steps wear that off.
inline void stir(Row& row, RowView proposal, const Incidence& incidence, Budget& budget) {
  for (const Variable cell : all_variables(length(row))) {
    const Value before = std::exchange(row[cell], proposal[cell]);
    if (before != row[cell] && incidence.first_broken(row, cell, budget) >= 0) row[cell] = before;
  }
}

}  // namespace ruleseer::solve
