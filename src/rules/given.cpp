#include "rules/given.hpp"

#include <map>

namespace ruleseer {

const Clue* Given::at(Variable cell, const Shape& shape) const {
  if (kind == Kind::kCorners || kind == Kind::kGroups) return nullptr;
  const Plane plane(shape);
  int place = cell;
  if (kind == Kind::kBoard) place = 0;
  if (kind == Kind::kRows) place = plane.row(cell);
  if (kind == Kind::kColumns) place = plane.column(cell);
  return clues[place] ? &clues[place] : nullptr;
}

std::vector<int> Given::group_of_cells(int width) const {
  std::vector<int> owners(width, -1);
  for (int group = 0; group < length(groups); ++group) {
    for (const Variable cell : groups[group]) owners[cell] = group;
  }
  return owners;
}

Scopes regions_of(const std::vector<Clue>& labels) {
  std::map<Symbol, int> numbers;
  Scopes regions;
  for (const Variable cell : all_variables(length(labels))) {
    if (!labels[cell]) continue;
    const auto [entry, is_new] = numbers.emplace(labels[cell].symbols[0], length(regions));
    if (is_new) regions.emplace_back();
    regions[entry->second].push_back(cell);
  }
  return regions;
}

}  // namespace ruleseer
