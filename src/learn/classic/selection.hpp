#pragma once

#include <cstdint>
#include <vector>

#include "learn/bias/bias.hpp"

namespace ruleseer::classic {

/// A learner stops, as if out of budget, when what it keeps would hold more cells than this.
inline constexpr int kMostKeptCells = 1'200'000;

/// Some candidates of a bias: the cells of each, for each entry.
using Selection = std::vector<Scopes>;

/// A rule on listed scopes for each entry. A constraint is left out when a single other one on the
/// same cells implies it, as x < y does x ≤ y.
std::vector<Rule> to_rules(const Bias& bias, const Selection& selection, const Schema& schema);

}  // namespace ruleseer::classic
