#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "solve/cost_network.hpp"

namespace ruleseer::solve {

struct LikelyRow {
  CostNetwork::Choices choices;
  double cost = 0;
};

/// Improves one cell at a time until none can be. The cells for which `fixed` has a choice keep
/// theirs. Gives the change in cost.
double descend(const CostNetwork& network, const CostNetwork::Choices& fixed,
               CostNetwork::Choices& row, std::vector<float>& local, Budget& budget);

/// How many rows are kept, and of how many the neighbours are searched.
struct Effort {
  int rows = 0;
  int expansions = 0;
};

/// The cheapest rows that are found, cheapest first. The search begins at
/// the `starts`, and at rows that it finds by annealing.
std::vector<LikelyRow> likely_rows(const CostNetwork& network, Effort effort,
                                   const std::vector<CostNetwork::Choices>& starts, Random& random,
                                   Budget& budget);

}  // namespace ruleseer::solve
