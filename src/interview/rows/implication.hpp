#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"

namespace ruleseer::interview {

/// Whether the solver proves in a short time that every full row which keeps `given` keeps
/// `wanted`.
bool implies(std::span<const Rule> given, std::span<const Rule> wanted, const Schema& board);

/// Leaves out each rule that the others are proved to imply, from the last to the first. Rules that
/// no row keeps imply anything, and stay as they are.
std::vector<Rule> without_implied(std::vector<Rule> rules, const Schema& board);

}  // namespace ruleseer::interview
