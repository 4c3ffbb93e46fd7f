#pragma once

#include <vector>

#include "learn/learning.hpp"

namespace ruleseer::automatic {

/// Holds rules against all the examples, of which the search may have seen only some, and keeps the
/// learner's promises. A rule that a sure example breaks is dropped, unless it is confirmed. An
/// invalid example that is still accepted is forbidden as it stands, unless invalid labels are
/// `doubted` and its own is not sure. Every example that is misjudged after that is a suspect.
Learned settle_verdicts(std::vector<Rule> rules, const Task& task, bool doubted);

}  // namespace ruleseer::automatic
