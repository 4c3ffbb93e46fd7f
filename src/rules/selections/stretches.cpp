// Each stretch into which walls cut a line. Walls are known before the board is filled.

#include <utility>

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& selection, const Schema& board, ScopeView anchor,
         std::vector<Arms>& laid) {
  const Filter walls(selection.marks, board);
  bool open = false;
  for (const Variable cell : anchor) {
    const bool was_open = std::exchange(open, !walls.passes(cell, Anchor{}));
    if (open && !was_open) laid.emplace_back();
    if (open) laid.back().cells.push_back(cell);
  }
}

Message words(const Selection& /*selection*/) {
  return {"in each stretch between {1}", "dans chaque tronçon entre des {1}"};
}

}  // namespace

constinit const SelectionKind kStretchCells{.name = "stretches",
                                            .fields = {"walls"},
                                            .bits = 2,
                                            .from_cell = false,
                                            .lay = lay,
                                            .words = words};

}  // namespace ruleseer
