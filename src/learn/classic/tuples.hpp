#pragma once

#include <functional>

#include "model/value.hpp"

namespace ruleseer::classic {

/// Whether some tuple of `arity` values, each below `values`, passes the test. They are tried in
/// lexicographic order.
bool any_tuple(int values, int arity, const std::function<bool(RowView)>& test);

}  // namespace ruleseer::classic
