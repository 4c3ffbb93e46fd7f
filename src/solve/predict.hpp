#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "model/examples.hpp"
#include "model/model.hpp"

namespace ruleseer::solve {

/// Each row with a likely value in each blank, where a valid row is 2^−cost likely. If the model is
/// a `CostNetwork`, each blank has the value that the likeliest rows which match favour. Otherwise
/// the row is a cheapest completion, or stays as it is if there is none. Throws kTimeLimit.
std::vector<Row> predict(const Model& model, const Examples& rows, Random& random, Budget& budget);

}  // namespace ruleseer::solve
