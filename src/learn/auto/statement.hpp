#pragma once

#include <vector>

#include "base/budget.hpp"
#include "model/model.hpp"

namespace ruleseer::automatic {

/// Puts rules as a person would, with the same verdicts. Those on listed cells are merged where
/// they can be. With `on_any_board`, they keep the terms that carry over to other boards.
std::vector<Rule> state_rules(const std::vector<Rule>& rules, const Schema& board,
                              bool on_any_board, bool any_grid, const Budget& budget);

}  // namespace ruleseer::automatic
