#include "export/loop.hpp"

#include <cstdlib>

#include "base/util.hpp"
#include "rules/grid.hpp"

namespace ruleseer::exporter {

Text Index::text() const {
  if (symbol.empty()) return std::to_string(offset);
  if (offset == 0) return symbol;
  return fill(offset > 0 ? "$1 + $2" : "$1 - $2", {symbol, std::to_string(std::abs(offset))});
}

Part Part::at(const Texts& values) const {
  Part cell{indexes};
  for (Text& index : cell.indexes) {
    const std::size_t place = index.find('$');
    if (place == Text::npos) continue;
    const Text& value = values[index[place + 1] - '1'];
    const std::string_view before = std::string_view(index).substr(0, place);
    const bool binds = before.ends_with('*') || before.ends_with("- ");
    index.replace(place, 2, binds && value.find(' ') != Text::npos ? fill("($1)", {value}) : value);
  }
  return cell;
}

Texts names_of(const std::vector<Generator>& generators) {
  Texts names;
  for (const Generator& generator : generators) names.push_back(generator.name);
  return names;
}

Text compare_lists(const Texts& left, std::string_view op, const Texts& right) {
  return fill(left.size() == 1 ? "$1 $2 $3" : "[$1] $2 [$3]",
              {join(left, ", "), op, join(right, ", ")});
}

std::vector<Part> one_by_one(const std::vector<Part>& parts, int most) {
  std::vector<Part> cells;
  for (const Part& part : parts) {
    Shape extents;
    for (const Generator& inner : part.inner) {
      if (inner.first.symbol != inner.last.symbol) return {};
      extents.push_back(inner.last.offset - inner.first.offset + 1);
    }
    if (length(cells) + cell_count(extents) > most) return {};
    Point steps(extents.size());
    do {
      Texts values;
      for (int axis = 0; axis < length(steps); ++axis) {
        values.push_back((part.inner[axis].first + steps[axis]).text());
      }
      cells.push_back(part.at(values));
    } while (advance(steps, extents));
  }
  return cells;
}

}  // namespace ruleseer::exporter
