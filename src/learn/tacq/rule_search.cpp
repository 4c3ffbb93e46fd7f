#include "learn/tacq/rule_search.hpp"

#include <algorithm>
#include <bit>

namespace ruleseer::tacq {
namespace {

constexpr int kOutsideSample = 256;
constexpr int kWantedSample = 2048;

Scopes sample_outside(const ConstraintSet& set, Random& random) {
  Scopes sample;
  Scope cells = all_variables(set.width());
  for (int draw = 0; draw < 4 * kOutsideSample && length(sample) < kOutsideSample; ++draw) {
    for (int position = 0; position < set.arity(); ++position) {
      std::swap(cells[position], cells[position + random.below(set.width() - position)]);
    }
    const ScopeView scope = ScopeView(cells).first(set.arity());
    if (set.find(scope) == ConstraintSet::kOutside) sample.emplace_back(scope.begin(), scope.end());
  }
  return sample;
}

}  // namespace

RuleSearch::RuleSearch(const ConstraintSet& set, const Attributes& attributes, Random& random,
                       Budget& budget)
    : set_(set),
      attributes_(attributes),
      budget_(budget),
      outside_(sample_outside(set, random)),
      wanted_(set.symmetries().size()) {
  int left = set.uncovered();
  for (int constraint = 0; constraint < set.size(); ++constraint) {
    if (set.is_covered(constraint)) continue;
    if (random.below(left--) >= kWantedSample - length(wanted_[0])) continue;
    for (int order = 0; order < length(wanted_); ++order) {
      wanted_[order].push_back(reordered(set.scope(constraint), set.symmetries()[order]));
    }
  }
  budget.spend(Work{5} * set.size() + 60 * (length(wanted_) * length(wanted_[0]) + kOutsideSample));
}

Bitset RuleSearch::meeting(const Condition& comparison, const Scopes& scopes) const {
  Bitset met(length(scopes));
  for (int index = 0; index < length(scopes); ++index) {
    if (meets(scopes[index], comparison, attributes_)) met.set(index);
  }
  budget_.spend(100 + 5 * length(scopes));
  return met;
}

void RuleSearch::offer(const Conditions& comparisons) {
  for (const Condition& comparison : comparisons) {
    Mask mask{comparison, meeting(comparison, outside_), {}};
    for (const Scopes& scopes : wanted_) mask.wanted.push_back(meeting(comparison, scopes));
    mask.hits = hits(mask, mask);
    masks_.push_back(std::move(mask));
  }
}

int RuleSearch::hits(const Mask& first, const Mask& second) const {
  const int words = length(first.wanted[0].words());
  int count = 0;
  for (int word = 0; word < words; ++word) {
    bits::Word in_some_order = 0;
    for (int order = 0; order < length(wanted_); ++order) {
      in_some_order |= first.wanted[order].words()[word] & second.wanted[order].words()[word];
    }
    count += std::popcount(in_some_order);
  }
  budget_.spend(10 + 3 * words * length(wanted_));
  return count;
}

void RuleSearch::consider(const Mask& first, const Mask& second) {
  if (std::min(first.hits, second.hits) < hits_needed_) return;
  if (first.outside.intersects(second.outside)) return;
  const int found_hits = hits(first, second);
  if (found_hits < hits_needed_ || budget_.exhausted()) return;

  Conditions conditions{first.comparison};
  if (&second != &first) conditions.push_back(second.comparison);
  budget_.spend(50 + ConstraintSet::kScopeWork * length(strays_));
  const auto is_produced = [&](const Scope& stray) {
    return meets(stray, conditions, attributes_);
  };
  if (std::ranges::any_of(strays_, is_produced)) return;

  auto [added, stray] = produce(set_, conditions, attributes_, budget_);
  if (!stray.empty()) strays_.push_back(std::move(stray));
  if (length(added) < cover_needed_) return;
  best_ = {std::move(conditions), length(added)};
  cover_needed_ = length(added) + 1;
  hits_needed_ = found_hits + 1;
}

std::optional<RuleSearch::Found> RuleSearch::best(int at_least, int from) {
  best_.reset();
  cover_needed_ = at_least;
  hits_needed_ =
      std::max(1, static_cast<int>(Work{at_least} * length(wanted_[0]) / set_.uncovered()));
  for (int only = from; only < offered(); ++only) consider(masks_[only], masks_[only]);
  for (int second = from; second < offered(); ++second) {
    if (masks_[second].hits < hits_needed_) continue;
    if (!budget_.spend(5 * second)) break;
    for (int first = 0; first < second; ++first) consider(masks_[first], masks_[second]);
  }
  return best_;
}

}  // namespace ruleseer::tacq
