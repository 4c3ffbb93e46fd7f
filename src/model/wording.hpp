#pragma once

#include <string>

#include "model/model.hpp"
#include "rules/phrase.hpp"

namespace ruleseer {

/// A rule as one sentence, with the user's names in it as plain text.
std::string describe(const Rule& rule, const Schema& schema, Locale locale,
                     Lists lists = Lists::kAbridged);
/// Says that these cells hold values outside their domains.
std::string describe_outside_domain(ScopeView cells, const Schema& schema, Locale locale);

}  // namespace ruleseer
