// The number of areas that the cells form when joined by their sides. A cell beyond the edge is one
// area with all those on the border.

#include <utility>
#include <vector>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

Number count_areas(const Readings& readings) {
  const Plane plane = readings.plane;
  std::vector<char> left(plane.cells());
  bool outside = false;
  for (int at = 0; at < length(readings.cells); ++at) {
    if (readings.numbers[at] == kNone) continue;
    if (readings.cells[at] == kNoCell) {
      outside = true;
    } else {
      left[readings.cells[at]] = 1;
    }
  }
  Scope pending;
  const auto reach = [&](Variable cell) {
    if (std::exchange(left[cell], 0) != 0) pending.push_back(cell);
  };
  const auto spread = [&] {
    while (!pending.empty()) {
      const Variable cell = pending.back();
      pending.pop_back();
      plane.for_each_side(cell, reach);
    }
  };
  for (const Variable cell : readings.cells) {
    if (outside && cell != kNoCell && plane.is_on_border(cell)) reach(cell);
  }
  spread();
  Number areas = outside ? 1 : 0;
  for (const Variable cell : readings.cells) {
    if (cell == kNoCell || left[cell] == 0) continue;
    ++areas;
    reach(cell);
    spread();
  }
  return areas;
}

}  // namespace

constinit const Measure kAreas{
    .name = "areas",
    .bits = 3,
    .reads = Measure::Reads::kPresence,
    .form = Measure::Form::kAreas,
    .words = {"the number of connected areas of {0}", "le nombre de zones d’un seul tenant de {0}"},
    .idiom = {{Op::kLe, 1, {"the {0} are connected", "les {0} sont d’un seul tenant"}}},
    .of = count_areas};

}  // namespace ruleseer
