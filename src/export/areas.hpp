#pragma once

#include <vector>

#include "export/formulas.hpp"

// Connected areas, by exact distances. A list of truths has one for each cell of the board. With
// `outside`, what lies beyond the edge is a member too.

namespace ruleseer::exporter {

/// When a path through open cells joins each cell to the anchor.
std::vector<Truth> area_of(Formulas& formulas, Variable anchor, std::vector<Truth> open);

/// Posts that the members form at most one area, if the condition holds. Gives when there is one.
Truth post_connected(Formulas& formulas, const std::vector<Truth>& members, bool outside,
                     const Truth& condition);

/// When each cell is the first of an area, other than the one outside.
std::vector<Truth> firsts_of_areas(Formulas& formulas, const std::vector<Truth>& members,
                                   bool outside);

}  // namespace ruleseer::exporter
