#pragma once

#include "api/field.hpp"
#include "learn/bias/bias.hpp"

namespace ruleseer::api {

/// A list of operators such as "!=", of relations, or of relations with the scopes where they may
/// apply. When the field is absent, the default bias.
Bias read_bias(const Field& field, const Schema& schema);

}  // namespace ruleseer::api
