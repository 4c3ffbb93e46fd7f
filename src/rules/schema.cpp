#include "rules/schema.hpp"

#include <algorithm>

namespace ruleseer {

Schema Schema::grid(const Shape& shape, int low, int high) {
  const VariableInfo variable{.name = {}, .domain = all_values(high - low + 1), .declared = true};
  return {.values = ValueTable::range(low, high),
          .variables = std::vector(cell_count(shape), variable),
          .shape = shape,
          .axes = {}};
}

const Given* Schema::find_given(std::string_view name) const {
  const auto found = std::ranges::find(givens, name, &Given::name);
  return found == givens.end() ? nullptr : &*found;
}

bool Schema::has_numbers(ScopeView cells) const {
  // Names come after all numbers, so the last value of a domain tells.
  return std::ranges::all_of(cells,
                             [&](Variable cell) { return values.is_number(domain(cell).back()); });
}

bool Schema::has_integers(ScopeView cells) const {
  const auto whole = [&](Value value) { return values.integer(value).has_value(); };
  for (const Variable cell : cells) {
    if (!std::ranges::all_of(domain(cell), whole)) return false;
    // A cell that takes every value answers for the rest.
    if (length(domain(cell)) == values.size()) break;
  }
  return true;
}

}  // namespace ruleseer
