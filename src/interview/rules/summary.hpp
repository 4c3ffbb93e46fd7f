#pragma once

#include "interview/rules/inquiry.hpp"

// Where an interview about rules stands.

namespace ruleseer::interview {

/// The model as a person would put it. A rule is only confirmed once the interview has finished.
std::vector<Rule> state_rules(const Inquiry& inquiry, Stage stage);

/// A rough guess at the questions that it takes to find the missing rules and clear the rest.
int estimate_search(const Inquiry& inquiry);

}  // namespace ruleseer::interview
