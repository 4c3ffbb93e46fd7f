// The cells on straight lines from the anchor: up to a mark or for a distance, or at a distance.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& selection, const Schema& board, ScopeView anchor,
         std::vector<Arms>& laid) {
  const Plane plane(board.shape);
  for (int index = 0; index < length(selection.moves); ++index) {
    if (index == 0 || selection.apart) {
      laid.push_back(
          {.cells = Scope(selection.self ? 1 : 0, anchor[0]), .start = selection.self ? 1 : 0});
    }
    Arms& arms = laid.back();
    const Move move = selection.moves[index];
    for (auto cell = plane.after(anchor[0], move); cell; cell = plane.after(*cell, move)) {
      arms.cells.push_back(*cell);
    }
    arms.ends.push_back(length(arms.cells));
  }
}

Message ray_words(const Selection& selection) {
  if (selection.marks.empty() && !selection.reach) return {"{0}", "{0}"};
  if (selection.marks.empty())
    return {"{0} within a distance of {2}", "{0} à une distance d’au plus {2}"};
  if (!selection.reach) return {"{0}, up to the first {1},", "{0}, jusqu’à la première {1},"};
  return {"{0} within a distance of {2}, up to the first {1},",
          "{0} à une distance d’au plus {2}, jusqu’à la première {1},"};
}

Message distant_words(const Selection& /*selection*/) {
  return {"{0} at a distance of {2}", "{0} à une distance de {2}"};
}

}  // namespace

constinit const SelectionKind kRayCells{.name = "rays",
                                        .fields = {"moves", "until", "reach", "self", "apart"},
                                        .bits = 2,
                                        .takes = SelectionKind::Takes::kUpToMark,
                                        .lay = lay,
                                        .words = ray_words};

constinit const SelectionKind kDistantCells{.name = "distant",
                                            .fields = {"moves", "reach"},
                                            .bits = 5,
                                            .takes = SelectionKind::Takes::kAtReach,
                                            .lay = lay,
                                            .words = distant_words};

}  // namespace ruleseer
