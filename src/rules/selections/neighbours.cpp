// The cells that are one move from the anchor.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& selection, const Schema& board, ScopeView anchor,
         std::vector<Arms>& laid) {
  const Plane plane(board.shape);
  Arms& arms = laid.emplace_back();
  if (selection.self) arms.cells.push_back(anchor[0]);
  for (const Move move : selection.moves) {
    const auto cell = plane.after(anchor[0], move);
    if (cell) arms.cells.push_back(*cell);
    arms.outside += cell ? 0 : 1;
  }
}

Message words(const Selection& /*selection*/) { return {"{0}", "{0}"}; }

}  // namespace

constinit const SelectionKind kNeighbourCells{
    .name = "neighbours", .fields = {"moves", "self"}, .bits = 1, .lay = lay, .words = words};

}  // namespace ruleseer
