#pragma once

#include <nlohmann/json.hpp>

namespace ruleseer::testing {

/// Whether a full row, as a list of values, keeps a rule of a model from `random_measured`. It
/// works on the public form, straight from the definitions, and shares no code with the product.
bool naively_keeps(const nlohmann::json& saved, const nlohmann::json& rule,
                   const nlohmann::json& row);

}  // namespace ruleseer::testing
