// The connected area that spreads from the anchor through marked cells.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& /*selection*/, const Schema& /*board*/, ScopeView /*anchor*/,
         std::vector<Arms>& laid) {
  laid.emplace_back();
}

Message words(const Selection& selection) {
  if (selection.self) return {"in its area of {1}", "dans sa zone de {1}"};
  return {"in the areas of {1} beside it", "dans les zones de {1} qui la touchent"};
}

}  // namespace

constinit const SelectionKind kAreaCells{.name = "area",
                                         .fields = {"through", "self"},
                                         .bits = 2.5,
                                         .takes = SelectionKind::Takes::kJoined,
                                         .lay = lay,
                                         .words = words};

}  // namespace ruleseer
