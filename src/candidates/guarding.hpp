#pragma once

#include <vector>

#include "candidates/measuring.hpp"

namespace ruleseer::candidates {

/// The guards that suit a survey, cheapest first. The first has no test.
std::vector<Priced<Tests>> guards_for(const Survey& survey, const Anchors& anchors,
                                      const Vocabulary& words);

}  // namespace ruleseer::candidates
