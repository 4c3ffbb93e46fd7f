#pragma once

#include "export/formulas.hpp"
#include "model/ground.hpp"

namespace ruleseer::exporter {

/// Posts the constraints of a rule whose relation is a `Measured`.
void post_measured(Formulas& formulas, const Measured& relation, const Family& family);

/// When the rule is broken on each of its scopes.
std::vector<Truth> breaches_of(Formulas& formulas, const GroundMeasure& ground);

}  // namespace ruleseer::exporter
