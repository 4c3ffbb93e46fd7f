// Every cell but the anchor.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& /*selection*/, const Schema& board, ScopeView anchor,
         std::vector<Arms>& laid) {
  laid.push_back({.cells = all_variables(board.width())});
  std::erase(laid.back().cells, anchor[0]);
}

Message words(const Selection& /*selection*/) { return {"elsewhere", "ailleurs"}; }

}  // namespace

constinit const SelectionKind kOtherCells{.name = "others", .bits = 2, .lay = lay, .words = words};

}  // namespace ruleseer
