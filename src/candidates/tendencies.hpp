#pragma once

#include <vector>

#include "base/budget.hpp"
#include "candidates/description_length.hpp"
#include "model/model.hpp"

namespace ruleseer::candidates {

/// Soft rules: what schedules do far more often than the solutions of their hard rules in the
/// sample, though too seldom to be one of those. Each saves more than its price by letting its
/// sites be stated at their own rate, and its weight is the change in their odds.
std::vector<Rule> find_tendencies(const Specimens& specimens, const Sample& sample, Budget& budget);

}  // namespace ruleseer::candidates
