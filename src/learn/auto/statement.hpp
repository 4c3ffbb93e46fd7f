#pragma once

#include <vector>

#include "learn/auto/search.hpp"

namespace ruleseer::automatic {

/// The rules that a search found, as a person would put them, each with its evidence but for the
/// number of examples that it rejects. The confirmed rules come first, as the user stated them.
/// What all the rows share says nothing of validity, so unless the rules that pay
/// `predicts_labels`, one is strong only if the labels make it so.
std::vector<Rule> state_rules(const Search& search, const std::vector<Rule>& confirmed,
                              bool predicts_labels);

}  // namespace ruleseer::automatic
