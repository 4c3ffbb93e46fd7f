#pragma once

#include <string>

#include "model/model.hpp"
#include "rules/phrase.hpp"

namespace ruleseer {

/// A rule as one sentence, with the user's names in it as plain text.
std::string describe(const Rule& rule, const Schema& schema, Locale locale,
                     Lists lists = Lists::kAbridged);
/// Where some cells are, such as "Dev, Tue 14".
std::string describe_place(ScopeView cells, const Schema& schema, Locale locale);
/// Says that these cells hold values outside their domains.
std::string describe_outside_domain(ScopeView cells, const Schema& schema, Locale locale);

}  // namespace ruleseer
