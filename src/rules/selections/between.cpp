// The cells of a line that lie after its first mark, and before its second if it has one.

#include "rules/selection.hpp"

namespace ruleseer {
namespace {

void lay(const Selection& /*selection*/, const Schema& /*board*/, ScopeView anchor,
         std::vector<Arms>& laid) {
  laid.push_back({.cells = Scope(anchor.begin(), anchor.end()), .ends = {length(anchor)}});
}

Message words(const Selection& /*selection*/) {
  return {"between the first two {1}", "entre les deux premières {1}"};
}

}  // namespace

constinit const SelectionKind kBetweenCells{.name = "between",
                                            .fields = {"marks"},
                                            .bits = 3,
                                            .from_cell = false,
                                            .takes = SelectionKind::Takes::kBetweenMarks,
                                            .lay = lay,
                                            .words = words};

}  // namespace ruleseer
