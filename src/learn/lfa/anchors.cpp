#include "learn/lfa/anchors.hpp"

#include <algorithm>

namespace ruleseer::lfa {
namespace {

bool any_outside(std::span<const int> scopes, bits::View shown) {
  return std::ranges::any_of(scopes, [&](int scope) { return !bits::test(shown, scope); });
}

/// Whether one relation might reject both examples. It says yes when the budget ends.
bool compatible(Space& space, const Witnesses& first, const Witnesses& second, Budget& budget) {
  for (const Witnesses::Option& a : first.options()) {
    for (const Witnesses::Option& b : second.options()) {
      if (!budget.spend(20)) return true;
      if (any_outside(second.scopes(b), space.shown_on(a.tuple, budget)) &&
          any_outside(first.scopes(a), space.shown_on(b.tuple, budget))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

std::vector<int> hardest_first(const Negatives& negatives) {
  std::vector<std::int64_t> keys;
  for (int index = 0; index < negatives.size(); ++index) {
    const std::int64_t options = length(negatives.witnesses(index).options());
    keys.push_back((options * negatives.size()) + index);
  }
  std::sort(keys.begin(), keys.end());
  std::vector<int> order;
  for (const std::int64_t key : keys) order.push_back(static_cast<int>(key % negatives.size()));
  return order;
}

std::vector<Anchor> choose_anchors(Space& space, Negatives& negatives,
                                   const std::vector<int>& order, int most, Budget& budget) {
  std::vector<Anchor> anchors;
  std::vector<int> others;
  for (const int negative : order) {
    if (length(anchors) == most) break;
    const bool pinned = std::ranges::none_of(anchors, [&](const Anchor& earlier) {
      return compatible(space, earlier.increasing, negatives.witnesses(negative), budget);
    });
    if (pinned) {
      anchors.push_back({negative, negatives.increasing_witnesses(negative, budget), true});
    } else {
      others.push_back(negative);
    }
  }
  for (const int negative : others) {
    if (length(anchors) == most) break;
    anchors.push_back({negative, negatives.increasing_witnesses(negative, budget), false});
  }
  return anchors;
}

}  // namespace ruleseer::lfa
