#pragma once

#include "export/formulas.hpp"

namespace ruleseer::exporter {

/// Posts the constraints of a rule whose relation is a `Measured`.
void post_measured(Formulas& formulas, const Measured& relation, const Family& family);

}  // namespace ruleseer::exporter
