#pragma once

#include "interview/rules/members.hpp"

// Where an interview about rules stands.

namespace ruleseer::interview {

/// The adopted rules as a person would put them, each with its standing.
std::vector<Rule> state_rules(const Situation& situation, const Members& members);

/// A rough guess at the questions that it takes to find the missing rules and clear the rest.
int estimate_search(const Situation& situation);

}  // namespace ruleseer::interview
