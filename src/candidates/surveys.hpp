#pragma once

#include <vector>

#include "candidates/grammar/families.hpp"
#include "candidates/survey.hpp"

namespace ruleseer::candidates {

/// What may be said of each cell alone.
std::vector<Survey> lone_cells(const Specimens& specimens);

/// The rest of the grammar of measures: anchors × selections × measures × comparisons × guards, as
/// far as the parts suit each other and the data. The anchors are the cells, what is given, and
/// these families.
std::vector<Survey> surveys(const Specimens& specimens,
                            const std::vector<grammar::PricedFamily>& families);

}  // namespace ruleseer::candidates
