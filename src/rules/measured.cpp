#include "rules/measured.hpp"

#include <algorithm>

namespace ruleseer {
namespace {

/// The tests that are put to selected cells.
Tests cell_tests(const Measured& relation) {
  Tests all = relation.of;
  all.insert(all.end(), relation.selection.marks.begin(), relation.selection.marks.end());
  all.insert(all.end(), relation.term.of.begin(), relation.term.of.end());
  return all;
}

bool has(const Tests& tests, Test::Kind kind) {
  return std::ranges::count(tests, kind, &Test::kind) > 0;
}

}  // namespace

bool Measured::reads_own_value() const {
  return !std::ranges::all_of(guards, &Test::is_fixed) ||
         has(cell_tests(*this), Test::Kind::kOwn) || reading.kind == Reading::Kind::kDistance ||
         term.base == Term::Base::kOwn ||
         (selection.reach && selection.reach->base == Term::Base::kOwn);
}

bool Measured::needs_anchor_cell() const {
  return (selection.kind != nullptr && selection.kind->from_cell) ||
         (reads_own_value() && !each_value) || has(guards, Test::Kind::kPlace) ||
         has(cell_tests(*this), Test::Kind::kRegion);
}

std::vector<std::string> Measured::givens() const {
  std::vector<std::string> names = term.givens;
  for (const Tests& tests : {guards, cell_tests(*this)}) {
    for (const Test& test : tests) {
      if (test.kind == Test::Kind::kGiven || test.kind == Test::Kind::kRegion) {
        names.push_back(test.given);
      }
    }
  }
  if (selection.reach) std::ranges::copy(selection.reach->givens, std::back_inserter(names));
  if (selection.kind == &kRegionCells) names.push_back(selection.given);
  if (reading.kind == Reading::Kind::kGiven) names.push_back(reading.given);
  return names;
}

}  // namespace ruleseer
