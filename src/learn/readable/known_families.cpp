#include "learn/readable/known_families.hpp"

#include <algorithm>

#include "base/information.hpp"

namespace ruleseer::readable {
namespace {

// Fewer constraints than this read better by name than as a pattern.
constexpr int kFewestInAFamily = 3;
// A set that is nearly complete holds nearly every family, so the search is cut short.
constexpr std::int64_t kMostConstraintsMatched = 2'000'000;
constexpr Work kWorkPerScope = 100;

/// Drops each match whose constraints the others make too, the dearest first.
void drop_redundant(std::vector<Match>& chosen, int size) {
  for (int index = length(chosen) - 1; index >= 0; --index) {
    Bitset others(size);
    for (int other = 0; other < length(chosen); ++other) {
      if (other != index) others |= chosen[other].constraints;
    }
    if (chosen[index].constraints.is_subset_of(others)) chosen.erase(chosen.begin() + index);
  }
}

/// Empty for a family that sees the cells as one sequence.
Shape grid_needed(const Match& match) {
  const Shape* const grid = grid_of(match.priced->family);
  return grid != nullptr && grid->size() > 1 ? *grid : Shape{};
}

struct Cover {
  std::vector<Match> matches;
  /// The price of the families, and of listing the constraints that they leave.
  double bits = 0;
  bool is_complete = false;
};

/// Picks among the matches that suit one grid, greedily by constraints gained for each bit.
Cover choose(const std::vector<Match>& matches, const Shape& grid, int size, int width,
             Budget& budget) {
  std::vector<const Match*> suited;
  for (const Match& match : matches) {
    const Shape needed = grid_needed(match);
    if (needed.empty() || needed == grid) suited.push_back(&match);
  }
  const double bits_to_list = 2 * choice_bits(width);
  Cover cover;
  Bitset open(size, true);
  while (budget.spend(length(suited) * (Work{50} + (3 * length(open.words()))))) {
    const Match* best = nullptr;
    double best_yield = 1 / bits_to_list;
    for (const Match* const match : suited) {
      const int gain = (open & match->constraints).count();
      if (gain < kFewestInAFamily || gain / match->priced->bits <= best_yield) continue;
      best = match;
      best_yield = gain / match->priced->bits;
    }
    if (best == nullptr) break;
    open -= best->constraints;
    cover.matches.push_back(*best);
  }
  drop_redundant(cover.matches, size);
  cover.bits = open.count() * bits_to_list;
  for (const Match& match : cover.matches) cover.bits += match.priced->bits;
  cover.is_complete = open.none();
  return cover;
}

}  // namespace

template <class Visit>
void FamilyFinder::for_each_match(const ConstraintSet& constraints, const Visit& visit) {
  if (constraints.size() < kFewestInAFamily) return;
  // The grammar relates cells to each other: of single cells it can only name them all.
  if (constraints.is_unary() && constraints.size() < width_) return;
  if (families_.empty() && !budget_.exhausted()) families_ = grammar::families(shape_, any_grid_);
  std::int64_t matched = 0;
  for (int index = 0; index < length(families_) && matched < kMostConstraintsMatched; ++index) {
    const Family& family = families_[index].family;
    if (!budget_.spend(kWorkPerScope)) return;
    if (index == length(probes_)) {
      probes_.push_back(first_scopes(family, width_, 2));
      budget_.spend(kWorkPerScope * width_);
    }
    if (!constraints.find_all(probes_[index], budget_)) continue;
    const Scopes scopes = expand(family, width_);
    budget_.spend(kWorkPerScope * length(scopes));
    const auto found = constraints.find_all(scopes, budget_);
    if (!found) continue;
    Match match{&families_[index], Bitset(constraints.size())};
    for (const int constraint : *found) match.constraints.set(constraint);
    matched += length(*found) + (constraints.size() / bits::kWordBits);
    if (!visit(std::move(match))) return;
  }
}

std::optional<Family> FamilyFinder::exact(const ConstraintSet& constraints) {
  std::optional<Family> family;
  for_each_match(constraints, [&](const Match& match) {
    if (match.constraints.count() == constraints.size()) family = match.priced->family;
    return !family;
  });
  return family;
}

std::vector<Match> FamilyFinder::cover(const ConstraintSet& constraints) {
  // Rules that see the cells as different grids are hard to read together, so each grid makes its
  // own bid, with the families that need no grid.
  std::vector<Match> matches;
  Cover best = choose(matches, {}, constraints.size(), width_, budget_);
  for_each_match(constraints, [&](Match match) {
    const Shape grid = grid_needed(matches.emplace_back(std::move(match)));
    Cover bid = choose(matches, grid, constraints.size(), width_, budget_);
    if (bid.bits < best.bits) best = std::move(bid);
    return !best.is_complete;
  });
  return best.matches;
}

}  // namespace ruleseer::readable
