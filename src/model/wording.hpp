#pragma once

#include <cstdint>
#include <string>

#include "model/model.hpp"

namespace ruleseer {

enum class Locale : std::uint8_t { kEnglish, kFrench };

/// A rule as one sentence, with the user's names in it as plain text.
std::string describe(const Rule& rule, const Schema& schema, Locale locale);
/// Says that these cells hold values outside their domains.
std::string describe_outside_domain(ScopeView cells, const Schema& schema, Locale locale);

}  // namespace ruleseer
