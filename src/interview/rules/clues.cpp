#include "interview/rules/clues.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "base/information.hpp"

namespace ruleseer::interview {
namespace {

// One step, two, up to four, and more; and within a group.
constexpr int kDistances = 5;
// The prices weigh as much as a search of this share of the board, and as so many clues at each
// distance. They are broad: a few clues are likeliest, but a board may be full of them.
constexpr double kFirstSearch = 0.15;
constexpr double kFirstClues = 1;
constexpr double kHighestChance = 0.9;

/// The clues found, and those that the prices expected on the cells searched.
struct Tally {
  double found = 0;
  double expected = 0;
};

struct Kind {
  Tally all;
  std::array<Tally, kDistances> by_distance;
  double expected_anywhere = 0;
};

int distance_of(ScopeView cells, const Plane& plane) {
  const int steps = std::abs(plane.row(cells.front()) - plane.row(cells.back())) +
                    std::abs(plane.column(cells.front()) - plane.column(cells.back()));
  return steps <= 2 ? std::max(steps - 1, 0) : 2 + (steps > 4 ? 1 : 0);
}

}  // namespace

Groups::Groups(const Hypotheses& hypotheses)
    : hypotheses_(hypotheses), group_of_(hypotheses.board().width()) {
  std::iota(group_of_.begin(), group_of_.end(), 0);
}

bool Groups::keeps_apart(int rule) const {
  return hypotheses_.kind(rule) != 0 &&
         std::holds_alternative<AllDifferent>(hypotheses_.constraints(rule)[0].rule->relation());
}

bool Groups::holds(int rule) const {
  if (!keeps_apart(rule)) return false;
  const ScopeView pair = hypotheses_.constraints(rule)[0].cells;
  return group_of_[pair[0]] == group_of_[pair[1]];
}

void Groups::join(int rule) {
  if (!keeps_apart(rule)) return;
  const ScopeView pair = hypotheses_.constraints(rule)[0].cells;
  std::ranges::replace(group_of_, int{group_of_[pair[0]]}, int{group_of_[pair[1]]});
}

Scopes Groups::all() const {
  Scopes groups(group_of_.size());
  for (const Variable cell : all_variables(length(group_of_)))
    groups[group_of_[cell]].push_back(cell);
  std::erase_if(groups, [](const Scope& group) { return group.size() < 3; });
  return groups;
}

std::vector<double> prior_bits(const Hypotheses& hypotheses, const Rules& established) {
  const Plane plane(hypotheses.board().shape);
  Groups groups(hypotheses);
  std::vector<int> distances(hypotheses.size(), -1);
  std::vector<double> chances(hypotheses.size());
  std::vector<Kind> kinds;
  const auto count = [&](int clue, bool is_found) {
    distances[clue] = groups.holds(clue)
                          ? kDistances - 1
                          : distance_of(hypotheses.constraints(clue)[0].cells, plane);
    chances[clue] = exp2_of(-hypotheses.bits(clue));
    kinds.resize(std::max(length(kinds), hypotheses.kind(clue) + 1));
    Kind& kind = kinds[hypotheses.kind(clue)];
    kind.expected_anywhere += chances[clue];
    if (!is_found && hypotheses.acceptances(clue) == 0) return;
    for (Tally* tally : {&kind.all, &kind.by_distance[distances[clue]]}) {
      tally->found += is_found ? 1 : 0;
      tally->expected += chances[clue];
    }
  };
  for (const int rule : established) {
    if (hypotheses.kind(rule) != 0) count(rule, true);
    groups.join(rule);
  }
  for (int rule = 0; rule < hypotheses.size(); ++rule) {
    if (hypotheses.kind(rule) != 0 && distances[rule] < 0) count(rule, false);
  }

  std::vector<double> bits(hypotheses.size());
  for (int rule = 0; rule < hypotheses.size(); ++rule) {
    bits[rule] = hypotheses.bits(rule);
    if (distances[rule] < 0) continue;
    const Kind& kind = kinds[hypotheses.kind(rule)];
    const Tally& near = kind.by_distance[distances[rule]];
    // A clue does not vouch for itself.
    const double own = std::ranges::count(established, rule) > 0 ? 1 : 0;
    const double weight = kFirstSearch * kind.expected_anywhere;
    const double rate = (kind.all.found - own + weight) / (kind.all.expected + weight);
    const double nearness =
        (near.found - own + kFirstClues) / ((near.expected * rate) + kFirstClues);
    const double chance = std::min(chances[rule] * rate * nearness, kHighestChance);
    if (hypotheses.is_essential(rule) || kind.expected_anywhere > 8 * chances[rule])
      bits[rule] = log2_of((1 - chance) / chance);
  }
  return bits;
}

}  // namespace ruleseer::interview
