#include "learn/auto/rows.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::automatic {

double distance(RowView left, RowView right) {
  int filled = 0;
  int different = 0;
  // Without branches, so that it is vectorised.
  for (std::size_t cell = 0; cell < left.size(); ++cell) {
    const int both = static_cast<int>((left[cell] | right[cell]) >= 0);
    filled += both;
    different += both & static_cast<int>(left[cell] != right[cell]);
  }
  return filled == 0 ? 1 : 1.0 * different / filled;
}

bool completes(RowView whole, RowView part) {
  return std::ranges::equal(
      whole, part, [](Value mine, Value theirs) { return theirs == kBlank || mine == theirs; });
}

Row small_edit(RowView row, const Schema& schema, Random& random) {
  Row edited(row.begin(), row.end());
  const auto first = Variable(random.below(length(row)));
  const auto second = Variable(random.below(length(row)));
  if (random.chance(0.5) && contains(schema.domain(first), row[second]) &&
      contains(schema.domain(second), row[first])) {
    std::swap(edited[first], edited[second]);
  } else if (row[first] != kBlank) {
    edited[first] = random.pick(schema.domain(first));
  }
  return edited;
}

}  // namespace ruleseer::automatic
