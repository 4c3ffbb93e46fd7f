#pragma once

#include <memory>

#include "model/ground.hpp"
#include "solve/areas.hpp"

namespace ruleseer::solve {

/// Makes one constraint of a measure come out as `wanted`, satisfied or broken, whenever the
/// condition holds. No cell may be blank. What it hands to `areas` is enforced only in a search.
void add_measured(Cells& cells, Areas& areas, const std::shared_ptr<const GroundMeasure>& ground,
                  int constraint, bool wanted, sat::Literal condition);

}  // namespace ruleseer::solve
