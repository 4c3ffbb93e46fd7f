#pragma once

#include <optional>

#include "learn/auto/search.hpp"

namespace ruleseer::automatic {

/// A full row that may well be valid when no valid one is known: it obeys the confirmed rules and
/// as many common ones as can hold together. Rules that the invalid rows obeyed in vain count for
/// less, so each guess is of another kind. It is none of those rows, nor does it complete one.
std::optional<Row> first_guess(const Setting& setting, const Rows& invalid, Random& random);

}  // namespace ruleseer::automatic
