#pragma once

#include <vector>

#include "learn/lfa/negatives.hpp"

namespace ruleseer::lfa {

/// Invalid examples that break the two symmetries of a network: its relations can be renumbered,
/// and each can have its places permuted. So anchor i may be taken to be rejected either by a
/// relation below i, or by relation i on a scope whose cells are in increasing order.
struct Anchor {
  int negative = 0;
  Witnesses increasing;
  /// No relation can reject both it and any earlier anchor, and the same is true of each of those.
  /// Then only relation i can reject it, and fewer than i + 1 relations are too few.
  bool pinned = false;
};

/// At most `most` anchors, taken in this order of examples, with as many pinned as the budget
/// finds.
std::vector<Anchor> choose_anchors(Space& space, Negatives& negatives,
                                   const std::vector<int>& order, int most, Budget& budget);

/// The listed examples, those with the fewest options first.
std::vector<int> hardest_first(const Negatives& negatives);

}  // namespace ruleseer::lfa
