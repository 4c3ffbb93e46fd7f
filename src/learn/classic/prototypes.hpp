#pragma once

#include <cstdint>
#include <vector>

#include "learn/learning.hpp"

// Classifiers that give a row the label of its nearest prototype, where a distance is a sum over
// the cells. That covers nearest neighbour and, with two prototypes, any hyperplane.

namespace ruleseer {

struct Prototype {
  bool valid = true;
  /// For each cell, what each value of its domain adds to the distance, in the domain's order.
  std::vector<std::vector<std::int64_t>> distances;
};

/// Whether a valid prototype is as near to the full row as any.
bool is_nearest_valid(const std::vector<Prototype>& prototypes, const Schema& schema, RowView row);

/// Forbidden combinations that give the same verdict on every full row within the domains. Throws
/// kLimitExceeded if there would be more than `most`, and kTimeLimit if the budget ends.
std::vector<Rule> forbid_nearest_invalid(const std::vector<Prototype>& prototypes,
                                         const Schema& schema, int most, Budget& budget);

/// A prototype for each different full example, with its sure label or else its commonest. Numbers
/// are apart by their share of the cell's range, and different names as far as its two ends.
std::vector<Prototype> nearest_neighbours(const Task& task);

}  // namespace ruleseer
