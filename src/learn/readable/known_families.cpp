#include "learn/readable/known_families.hpp"

#include <algorithm>

#include "learn/grammar/bits.hpp"

namespace ruleseer::readable {
namespace {

// Fewer constraints than this read better by name than as a pattern.
constexpr int kFewestInAFamily = 3;
// A set that is nearly complete holds nearly every family, so the search is cut short.
constexpr int kMostMatches = 48;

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

}  // namespace

template <class Visit>
void FamilyFinder::for_each_match(const ConstraintSet& constraints, const Visit& visit) {
  if (constraints.size() < kFewestInAFamily) return;
  if (families_.empty()) families_ = grammar::families(shape_);
  int matches = 0;
  for (int index = 0; index < length(families_) && matches < kMostMatches; ++index) {
    const Family& family = families_[index].family;
    if (index == length(probes_)) probes_.push_back(first_scopes(family, width_, 2));
    if (!constraints.find_all(probes_[index])) continue;
    const auto found = constraints.find_all(expand(family, width_));
    if (!found) continue;
    Match match{&families_[index], Bitset(constraints.size())};
    for (const int constraint : *found) match.constraints.set(constraint);
    ++matches;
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
  std::vector<Match> matches;
  Bitset open(constraints.size(), true);
  for_each_match(constraints, [&](Match match) {
    open -= match.constraints;
    matches.push_back(std::move(match));
    return open.any();
  });

  // Greedy by constraints gained for each bit.
  const double bits_to_list = 2 * grammar::choice_bits(width_);
  std::vector<Match> chosen;
  for (open = Bitset(constraints.size(), true); open.any();) {
    const Match* best = nullptr;
    double best_yield = 1 / bits_to_list;
    for (const Match& match : matches) {
      const int gain = (open & match.constraints).count();
      if (gain < kFewestInAFamily || gain / match.priced->bits <= best_yield) continue;
      best = &match;
      best_yield = gain / match.priced->bits;
    }
    if (best == nullptr) break;
    open -= best->constraints;
    chosen.push_back(*best);
  }
  drop_redundant(chosen, constraints.size());
  return chosen;
}

}  // namespace ruleseer::readable
