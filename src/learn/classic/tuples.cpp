#include "learn/classic/tuples.hpp"

#include "rules/grid.hpp"

namespace ruleseer::classic {

bool any_tuple(int values, int arity, const std::function<bool(RowView)>& test) {
  const Shape sizes(arity, values);
  Point digits(arity);
  Row tuple(arity);
  do {
    for (int position = 0; position < arity; ++position) tuple[position] = Value(digits[position]);
    if (test(tuple)) return true;
  } while (advance(digits, sizes));
  return false;
}

}  // namespace ruleseer::classic
