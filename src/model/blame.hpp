#pragma once

#include <vector>

#include "rules/measured.hpp"

namespace ruleseer {

/// Which of the selected cells to show, given their readings, when a constraint is broken with this
/// measure and this term. Too much of something is the fault of the cells that have it, and a run
/// of the wrong length is that of its cells. Anything else is the fault of all.
std::vector<bool> blame(const Measured& relation, const std::vector<Number>& readings,
                        Number measured, Number term);

}  // namespace ruleseer
