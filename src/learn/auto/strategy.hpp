#pragma once

#include "learn/auto/search.hpp"
#include "learn/learning.hpp"

namespace ruleseer::automatic {

/// The rules that pay for themselves. This decides what to believe of the examples, and which
/// sources of candidates to consult in which order.
Search find_rules(const Setting& setting, const Lessons& lessons, std::uint64_t seed,
                  Observer& observer);

}  // namespace ruleseer::automatic
