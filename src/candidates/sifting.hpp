#pragma once

#include <span>

#include "candidates/survey.hpp"

namespace ruleseer::candidates {

/// Adds to the pool each guard, probe and comparison that nearly all the valid examples obey, that
/// one of the foils breaks, and that no other at its price implies.
void offer_survey(Survey survey, std::span<const Specimen> foils, double dearest, Pool& pool);

}  // namespace ruleseer::candidates
