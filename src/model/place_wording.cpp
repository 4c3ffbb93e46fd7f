// Says where a breach is.

#include <algorithm>
#include <set>

#include "model/wording.hpp"
#include "rules/catalogue.hpp"
#include "rules/labels.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;

// More scattered lines than this are not worth naming.
constexpr int kMostLinesNamed = 4;

/// Some rows or some columns. Empty for all of them, or for many that are scattered.
Phrase say_lines(const std::set<int>& indexes, int axis, const Speaker& speaker) {
  const Shape& shape = speaker.schema().shape;
  Phrases names;
  for (const int index : indexes) {
    const Phrase label = label_of(speaker, axis, index);
    names.push_back(!label.empty() ? label
                                   : speaker.say(kWords, {speaker.axis(shape, axis),
                                                          Speaker::number(index + 1)}));
  }
  if (length(names) == shape[axis] && shape[axis] > 1) return {};
  const bool are_people = axis == 0 && people_of(speaker.schema()) != nullptr;
  if (names.size() > 2 && *indexes.rbegin() - *indexes.begin() < length(names) && !are_people)
    return speaker.say(kFromToPlace, {names.front(), names.back()});
  return length(names) > kMostLinesNamed ? Phrase() : speaker.list(names, kAnd);
}

}  // namespace

std::string describe_place(ScopeView cells, const Schema& schema, Locale locale) {
  const Speaker speaker(schema, locale);
  const std::set<Variable> distinct(cells.begin(), cells.end());
  if (distinct.size() > 1 && length(distinct) == schema.width()) return speaker.say(kAllCells).text;
  const Plane plane(schema.shape);
  std::set<int> rows;
  std::set<int> columns;
  for (const Variable cell : cells) {
    rows.insert(plane.row(cell));
    columns.insert(plane.column(cell));
  }
  Phrases lines;
  if (schema.shape.size() == 2 && rows.size() * columns.size() == distinct.size() &&
      schema.variables[cells[0]].name.empty()) {
    lines = {say_lines(rows, 0, speaker), say_lines(columns, 1, speaker)};
    std::erase_if(lines, [](const Phrase& line) { return line.empty(); });
  }
  return (lines.empty() ? speaker.cells(cells, kAnd) : speaker.list(lines, kComma)).text;
}

}  // namespace ruleseer
