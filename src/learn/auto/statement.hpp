#pragma once

#include <vector>

#include "learn/auto/search.hpp"

namespace ruleseer::automatic {

/// The rules that a search found, as a person would put them, each with its evidence but for the
/// number of examples that it rejects. The confirmed rules come first, as the user stated them.
/// Unless the model `explains_labels`, a rule is strong only if the labels make it so.
std::vector<Rule> state_rules(const Search& search, const std::vector<Rule>& confirmed,
                              bool explains_labels);

}  // namespace ruleseer::automatic
