#pragma once

#include <functional>

#include "rules/value.hpp"

namespace ruleseer::classic {

/// The number of tuples of `arity` values, each below `values`. It can pass every integer type.
constexpr double count_tuples(int values, int arity) {
  double count = 1;
  for (int position = 0; position < arity; ++position) count *= values;
  return count;
}

/// Whether some tuple of `arity` values, each below `values`, passes the test. They are tried in
/// lexicographic order.
bool any_tuple(int values, int arity, const std::function<bool(RowView)>& test);

}  // namespace ruleseer::classic
