#include "export/areas.hpp"

#include <algorithm>
#include <string>

namespace ruleseer::exporter {
namespace {

/// More than the length of any path through these cells.
Number beyond_any_path(const std::vector<Truth>& open) {
  return length(open) - std::ranges::count(open, Truth::never());
}

/// When each cell is reached from one that starts at 0.
std::vector<Truth> reached(Formulas& formulas, std::vector<Truth> open, const Texts& starts) {
  const Number far = beyond_any_path(open);
  const Texts distances = formulas.distances(open, starts, far);
  for (int cell = 0; cell < length(open); ++cell) {
    if (starts[cell] != "0" && open[cell] != Truth::never())
      open[cell] = formulas.compare(distances[cell], Op::kLt, far);
  }
  return open;
}

}  // namespace

std::vector<Truth> area_of(Formulas& formulas, Variable anchor, std::vector<Truth> open) {
  open[anchor] = Truth::always();
  Texts starts(open.size(), std::to_string(beyond_any_path(open)));
  starts[anchor] = "0";
  return reached(formulas, open, starts);
}

// Every member is reached from the first, or else from the edge.
Truth post_connected(Formulas& formulas, const std::vector<Truth>& members, bool outside,
                     const Truth& condition) {
  const Plane plane(formulas.words().schema().shape);
  const Text far = std::to_string(beyond_any_path(members));
  Texts starts(members.size(), far);
  Truth any = outside ? Truth::always() : Truth::never();
  for (const Variable cell : all_variables(plane.cells())) {
    if (any == Truth::never() || (outside && plane.is_on_border(cell))) {
      starts[cell] = "0";
    } else if (any != Truth::always() && members[cell] != Truth::never()) {
      starts[cell] = fill(formulas.words().dialect().times, {far, formulas.flag(any)});
    }
    any = ~formulas.both(~any, ~members[cell]);
  }
  const std::vector<Truth> joined = reached(formulas, members, starts);
  for (int cell = 0; cell < plane.cells(); ++cell) {
    if (joined[cell] != members[cell])
      formulas.post(formulas.both(condition, members[cell]), joined[cell]);
  }
  return any;
}

// Each cell starts so much later than the one before that any way from that one is shorter. So in
// each area only the first cell is as far as its own start.
std::vector<Truth> firsts_of_areas(Formulas& formulas, const std::vector<Truth>& members,
                                   bool outside) {
  const Plane plane(formulas.words().schema().shape);
  const Number gap = beyond_any_path(members);
  Texts starts(members.size(), "0");
  Scope inner;
  for (const Variable cell : all_variables(plane.cells())) {
    if (members[cell] == Truth::never() || (outside && plane.is_on_border(cell))) continue;
    inner.push_back(cell);
    starts[cell] = std::to_string(gap * length(inner));
  }
  const Texts distances = formulas.distances(members, starts, gap * (length(inner) + 1));
  std::vector<Truth> firsts(members.size(), Truth::never());
  for (int at = 0; at < length(inner); ++at)
    firsts[inner[at]] = formulas.compare(distances[inner[at]], Op::kEq, gap * (at + 1));
  return firsts;
}

}  // namespace ruleseer::exporter
