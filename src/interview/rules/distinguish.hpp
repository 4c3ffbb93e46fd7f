#pragma once

#include "interview/rules/situation.hpp"

namespace ruleseer::interview {

/// A question that tells an adopted rule from the rivals that would accept more. None once those
/// are unlikely. Rivals that would only accept less become suspects, for `explore` to test
/// together.
std::optional<Question> challenge(Situation& situation, int rule);

/// A question that halves the possible explanations of a "no" to this row: a part of it, or
/// any row if its cells are known to be those at fault.
std::optional<Question> narrow_down(Situation& situation, const Row& rejected,
                                    const std::vector<Rival>& explanations, bool is_located);

}  // namespace ruleseer::interview
