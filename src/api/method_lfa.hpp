#pragma once

#include "api/field.hpp"
#include "learn/lfa/lfa.hpp"

namespace ruleseer::api {

/// Adds `language`, `walk` and `network` to a method's statistics.
void describe_lfa(const lfa::Result& result, const Schema& schema, Json& stats);

}  // namespace ruleseer::api
