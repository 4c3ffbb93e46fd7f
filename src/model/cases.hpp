#pragma once

#include <vector>

#include "model/ground.hpp"

// A constraint taken apart for a solver, ours or another, which does not know the row yet.

namespace ruleseer {

/// The reading of a cell that is not selected. A fold never sees it, so it does not end a run.
inline constexpr Number kNotTaken = kNone + 1;

/// Whether a constraint holds when its machine ends with this measure.
inline bool accepts(const Measured& relation, Number measured, Number worth) {
  return measured == kNone ? !relation.some : compares(measured, relation.op, worth);
}

/// The values in the anchor's domain to which the constraint applies, in groups that it treats
/// alike.
std::vector<ValueSet> own_cases(const GroundMeasure& ground,
                                const GroundMeasure::Constraint& constraint,
                                const ValueSet& domain);

/// For each cell of the site's arms, when it is selected. `logic` has `both(truth, truth)` and
/// `passes(filter, cell, anchor)`, and ~ negates a truth.
template <class Logic, class Truth>
std::vector<Truth> when_selected(const Sites& sites, const Site& site, Anchor anchor, Logic& logic,
                                 const Truth& always) {
  using Takes = SelectionKind::Takes;
  const Arms& arms = site.arms;
  std::vector<Truth> taken(arms.cells.size(), always);
  if (sites.takes() == Takes::kAll) return taken;
  const Truth never = ~always;
  const Number reach = sites.reach(site, anchor);
  int first = arms.start;
  for (const int end : arms.ends) {
    // Whether the marks that must come first have come, and whether one more has.
    Truth begun = sites.takes() == Takes::kBetweenMarks ? never : always;
    Truth over = never;
    for (int at = first; at < end; ++at) {
      const int distance = at - first + 1;
      if (distance > reach) over = always;
      const bool may_mark = sites.has_marks() && over != always;
      const Truth mark = may_mark ? logic.passes(sites.marks(), arms.cells[at], anchor) : never;
      over = ~logic.both(~over, ~logic.both(begun, mark));
      const bool wanted_here = sites.takes() != Takes::kAtReach || distance == reach;
      taken[at] = wanted_here ? logic.both(begun, ~over) : never;
      begun = ~logic.both(~begun, ~mark);
    }
    first = end;
  }
  return taken;
}

}  // namespace ruleseer
