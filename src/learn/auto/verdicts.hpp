#pragma once

#include <span>
#include <vector>

#include "learn/learning.hpp"

namespace ruleseer::automatic {

/// Holds rules, written for the first board, against every example, and drops any that overrules a
/// sure label. On one board, the invalid examples that they accept are forbidden as they stand,
/// unless those are `doubted`.
Learned settle_verdicts(std::vector<Rule> rules, std::span<const BoardExamples> boards,
                        bool doubted);

/// Whether a row has every value that a partly filled one has.
bool completes(RowView row, RowView partial);

}  // namespace ruleseer::automatic
