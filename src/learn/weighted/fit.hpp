#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "solve/cost_network.hpp"

namespace ruleseer::weighted {

using Choices = solve::CostNetwork::Choices;

/// Sets the costs so that each cell of the rows is likely given the others: pseudo-likelihood
/// (Besag, 1975), less the penalty times the size of each cost on a pair. Rows may have blanks.
void fit_cells(solve::CostNetwork& network, const std::vector<Choices>& rows, double penalty,
               Random& random, Budget& budget);

/// Pseudo-likelihood cannot tell which of two distant clusters is the commoner. This adjusts the
/// costs that are not 0 so that the full rows are likely among the network's likeliest.
void fit_rows(solve::CostNetwork& network, const std::vector<Choices>& rows, double penalty,
              Random& random, Budget& budget);

}  // namespace ruleseer::weighted
