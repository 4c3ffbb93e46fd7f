#pragma once

#include "learn/learning.hpp"

namespace ruleseer {

/// The exact convex hull of the valid full examples, whose cells are all integers: its equations,
/// then its facets. Throws kLimitExceeded past `most` facets or the greatest weight, and kTimeLimit
/// if the budget ends.
std::vector<Rule> convex_hull(const Task& task, int most);

}  // namespace ruleseer
