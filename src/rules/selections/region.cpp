// The cells of the anchor's region, or of each group that it is in.

#include <algorithm>

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& selection, const Schema& board, ScopeView anchor,
         std::vector<Arms>& laid) {
  for (const Scope& group : board.given(selection.given).groups) {
    if (std::ranges::find(group, anchor[0]) == group.end()) continue;
    laid.push_back({.cells = group});
    if (!selection.self) std::erase(laid.back().cells, anchor[0]);
  }
}

Message words(const Selection& /*selection*/) { return {"in its {3}", "dans son groupe « {3} »"}; }

}  // namespace

constinit const SelectionKind kRegionCells{
    .name = "region", .fields = {"given", "self"}, .bits = 3, .lay = lay, .words = words};

}  // namespace ruleseer
