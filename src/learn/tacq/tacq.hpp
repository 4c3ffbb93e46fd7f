#pragma once

#include <span>
#include <vector>

#include "learn/learning.hpp"

namespace ruleseer {

/// A compact description of part of a network: an integer of each attribute for every cell, and
/// rules whose scopes are those that meet a condition on the attributes.
struct Template {
  std::vector<std::vector<int>> attributes;
  /// Each has a `Where` family, with a copy of the attributes that it compares.
  std::vector<Rule> rules;
  /// Constraints that no rule produces but some invalid example needs, on listed scopes.
  std::vector<Rule> remainder;
};

/// TAcq (Himeur and co-authors, ECAI 2025). The template produces only constraints of the network,
/// and rejects every invalid example that the network rejects, even when the budget ends. The
/// network is as `lfa::to_rules` gives it: tables on listed scopes, each constraint once.
Template learn_template(const Task& task, std::span<const Rule> network);

}  // namespace ruleseer
