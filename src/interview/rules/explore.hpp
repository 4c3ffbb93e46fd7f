#pragma once

#include "interview/rules/situation.hpp"

namespace ruleseer::interview {

/// A row that keeps the adopted rules and breaks as many open candidates as leaves a "yes" about as
/// likely as a "no". None when no open candidate can be broken.
std::optional<Question> explore(Situation& situation);

}  // namespace ruleseer::interview
