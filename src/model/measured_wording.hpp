#pragma once

#include "rules/family.hpp"
#include "rules/measured.hpp"

namespace ruleseer {

/// A rule whose relation is a `Measured`, as a rule book would put it.
Phrase say_measured(const Measured& relation, const Family& family, const Speaker& speaker);

}  // namespace ruleseer
