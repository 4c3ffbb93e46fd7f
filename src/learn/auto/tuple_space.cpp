#include "learn/auto/tuple_space.hpp"

#include <algorithm>

#include "base/information.hpp"

namespace ruleseer::automatic {
namespace {

// The price of choosing a table over the relations of the grammar.
constexpr double kTableBits = 4;

}  // namespace

int TupleSpace::size() const {
  std::int64_t size = 1;
  for (int place = 0; place < arity && size <= kMostTuples; ++place) size *= values;
  return static_cast<int>(size);
}

int TupleSpace::index(ScopeView cells, RowView row) const {
  int index = 0;
  for (const Variable cell : cells) {
    if (row[cell] == kBlank) return -1;
    index = (index * values) + row[cell];
  }
  return symmetric ? std::min(index, (row[cells[1]] * values) + row[cells[0]]) : index;
}

double TupleSpace::bits(int forbidden) const {
  const int tuples = symmetric ? values * (values + 1) / 2 : size();
  return kTableBits + integer_bits(std::min(forbidden, tuples - forbidden) + 1) +
         subset_bits(tuples, forbidden);
}

Table TupleSpace::table(const Bitset& forbidden) const {
  std::array<std::vector<Value>, 2> listed;
  Row tuple(arity);
  const Scope cells = all_variables(arity);
  for (int number = 0; number < size(); ++number) {
    for (int place = arity - 1, rest = number; place >= 0; --place, rest /= values) {
      tuple[place] = Value(rest % values);
    }
    std::vector<Value>& list = listed[forbidden.test(index(cells, tuple)) ? 1 : 0];
    list.insert(list.end(), tuple.begin(), tuple.end());
  }
  if (2 * listed[0].size() < listed[1].size()) return {Table::Lists::kAllowed, arity, listed[0]};
  return {Table::Lists::kForbidden, arity, listed[1]};
}

std::vector<int> occurrences(const Brief& brief, const TupleSpace& space, const Scopes& scopes,
                             std::span<const RowView> rows) {
  std::vector<int> counts(space.size() + 1);
  for (const Scope& scope : scopes) {
    for_each_constraint(space.arity, scope, [&](ScopeView cells) {
      // A blank is counted in the spare place at the end.
      for (const RowView row : rows) {
        const int index = space.index(cells, row);
        ++counts[index < 0 ? counts.size() - 1 : index];
      }
      return brief.spend(std::ssize(rows) * 2 * (space.arity + 1));
    });
  }
  counts.pop_back();
  return counts;
}

}  // namespace ruleseer::automatic
