// The anchor's cells, from the last to the first.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& /*selection*/, const Schema& /*board*/, ScopeView anchor,
         std::vector<Arms>& laid) {
  laid.push_back({.cells = Scope(anchor.rbegin(), anchor.rend())});
}

Message words(const Selection& /*selection*/) {
  return {"(read from the far end)", "(lues depuis l’autre bout)"};
}

}  // namespace

constinit const SelectionKind kBackwardCells{
    .name = "backwards", .bits = 1, .from_cell = false, .lay = lay, .words = words};

}  // namespace ruleseer
