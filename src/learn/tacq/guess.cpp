#include "learn/tacq/guess.hpp"

#include <algorithm>

#include "learn/tacq/clusters.hpp"
#include "learn/tacq/grid_attributes.hpp"
#include "learn/tacq/layers.hpp"
#include "learn/tacq/rule_search.hpp"

namespace ruleseer::tacq {
namespace {

/// Pairs of comparisons grow with the fourth power of the attributes that are compared with each
/// other, so the newest attributes are taken first, up to this many comparisons.
constexpr int kMostComparisons = 600;
/// The newest attributes, which may guard the first rule of a guessed one.
constexpr int kGuardingAttributes = 3;
constexpr int kPatience = 30;
/// In a dense network some irregular attribute always covers a few more constraints than the rows
/// do, and its freedom goes into residual ones. So the freer a guess, the more it must cover.
constexpr double kMarginOfPartitions = 1.2;
constexpr double kMarginOfTheRest = 1.5;

bool is_open(const ConstraintSet& set, int at_least) {
  return set.is_searchable() && set.uncovered() >= at_least;
}

std::optional<Proposal> always(const Draft& draft, int set, int at_least, Budget& budget) {
  const int cover = length(produce(draft.sets[set], {}, {}, budget).added);
  if (cover < at_least) return std::nullopt;
  return Proposal{set, {}, cover, {}};
}

/// The patterns of `guess_clusters` with a step, on two or three positions, one of each two mirror
/// images.
std::vector<std::vector<int>> chain_patterns(int positions) {
  if (positions == 2) return {{0, 1}};
  return {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}};
}

/// The comparisons that say a pattern: each position is linked to the one before it in value.
Conditions saying(const std::vector<int>& pattern, ScopeView positions, int attribute) {
  Conditions conditions;
  int previous = -1;
  for (int level = 0; level < length(pattern); ++level) {
    for (int next = 0; next < length(pattern); ++next) {
      if (pattern[next] != level) continue;
      if (previous >= 0) {
        conditions.push_back({{positions[next], attribute},
                              Op::kEq,
                              {positions[previous], attribute},
                              level - pattern[previous]});
      }
      previous = next;
    }
  }
  return conditions;
}

/// Collects the guesses that no earlier one matches in both cover and width. The best cover and the
/// best by MCAE are always among them.
class Guesser {
 public:
  Guesser(const Draft& draft, int at_least, Random& random)
      : draft_(draft),
        attributes_(draft.attributes),
        fresh_(length(attributes_)),
        asked_(at_least),
        at_least_(at_least),
        random_(random) {
    attributes_.emplace_back();
  }

  void try_grids(int set, const Shape& shape, Budget& budget) {
    const ConstraintSet& constraints = draft_.sets[set];
    if (auto rule = always(draft_, set, cover_needed(1), budget)) front_.push_back(*rule);
    if (constraints.arity() == 1) return;
    RuleSearch search(constraints, attributes_, random_, budget);
    search.offer(guards(constraints));
    const int known = search.offered();
    for (const GridAttribute& grid : grid_attributes(shape)) {
      if (!budget.spend(20 * constraints.width())) return;
      attributes_[fresh_] = grid.values(constraints.width());
      const int width = width_of(attributes_[fresh_]);
      if (cover_needed(width) > constraints.uncovered()) continue;
      search.keep_first(known);
      search.offer(comparisons_within(fresh_, constraints.arity()));
      if (auto found = search.best(cover_needed(width), known)) {
        front_.push_back({set, found->conditions, found->cover, attributes_[fresh_], width});
      }
    }
  }

  void try_partitions(int set, Budget& budget) {
    for (const Scope& positions : linkable(set)) {
      if (const auto gains = graph(set, positions, {}, budget)) {
        try_pattern(set, *gains, positions, std::vector(positions.size(), 0), {}, budget);
      }
    }
  }

  /// From here on, a guess must cover this many times what the plainer ones do or had to.
  void demand(double margin) {
    at_least_ = std::max(at_least_, static_cast<int>(margin * asked_));
    for (const Proposal& plainer : front_) {
      at_least_ = std::max(at_least_, static_cast<int>(margin * plainer.cover));
    }
  }

  /// Chains and layers on the new attribute alone; then, with less effort, every kind of guess in
  /// rules that also compare a known attribute.
  void try_the_rest(int set, Budget& budget) {
    const Scopes linked = linkable(set);
    Budget unguarded = budget.share(0.6);
    for (const Scope& positions : linked) try_guarded(set, positions, {}, unguarded);
    for (const Condition& guard : guards(draft_.sets[set])) {
      for (const Scope& positions : linked) {
        if (positions.size() == 2) try_guarded(set, positions, {guard}, budget);
      }
    }
  }

  [[nodiscard]] const std::vector<Proposal>& front() const { return front_; }

 private:
  [[nodiscard]] int cover_needed(int width) const {
    int needed = at_least_;
    for (const Proposal& other : front_) {
      if (other.width <= width) needed = std::max(needed, other.cover + 1);
    }
    return needed;
  }

  [[nodiscard]] Conditions guards(const ConstraintSet& set) const {
    Conditions all;
    for (int known = std::max(0, fresh_ - kGuardingAttributes); known < fresh_; ++known) {
      const Conditions comparisons = comparisons_within(known, set.arity());
      all.insert(all.end(), comparisons.begin(), comparisons.end());
    }
    return all;
  }

  /// The sets of positions that one or two comparisons can link.
  [[nodiscard]] Scopes linkable(int set) const {
    return expand(Union{{Subsets{{Everything{}}, 2}, Subsets{{Everything{}}, 3}}},
                  draft_.sets[set].arity());
  }

  /// None when no guess could be good enough, or afforded.
  std::optional<Gains> graph(int set, ScopeView positions, const Conditions& guard,
                             Budget& budget) {
    const ConstraintSet& constraints = draft_.sets[set];
    // Reading the graph and checking one guess take a pass each.
    if (constraints.uncovered() < cover_needed(2) ||
        budget.remaining() < 3 * constraints.pass_work()) {
      return std::nullopt;
    }
    Gains gains(constraints, positions, guard, attributes_, budget);
    if (gains.total() < cover_needed(2)) return std::nullopt;
    return gains;
  }

  void try_guarded(int set, ScopeView positions, const Conditions& guard, Budget& budget) {
    const auto gains = graph(set, positions, guard, budget);
    if (!gains) return;
    if (!guard.empty()) try_pattern(set, *gains, positions, {0, 0}, guard, budget);
    for (const auto& pattern : chain_patterns(length(positions))) {
      try_pattern(set, *gains, positions, pattern, guard, budget);
    }
    if (positions.size() != 2) return;
    for (const Op op : {Op::kNe, Op::kLt}) {
      Conditions conditions = guard;
      conditions.push_back({{positions[0], fresh_}, op, {positions[1], fresh_}});
      check(set, guess_layers(*gains, op, budget), conditions, budget);
    }
  }

  void try_pattern(int set, const Gains& gains, ScopeView positions,
                   const std::vector<int>& pattern, Conditions conditions, Budget& budget) {
    const bool guarded = !conditions.empty();
    for (const Condition& link : saying(pattern, positions, fresh_)) conditions.push_back(link);
    Budget share = budget.share(guarded ? 0.1 : 0.6);
    check(set, guess_clusters(gains, pattern, guarded ? 0 : kPatience, random_, share), conditions,
          budget);
  }

  void check(int set, Attributes guesses, const Conditions& conditions, Budget& budget) {
    for (Attribute& guess : guesses) {
      const int width = width_of(guess);
      attributes_[fresh_] = std::move(guess);
      const int cover = length(produce(draft_.sets[set], conditions, attributes_, budget).added);
      if (cover < cover_needed(width)) continue;
      front_.push_back({set, conditions, cover, attributes_[fresh_], width});
    }
  }

  const Draft& draft_;
  // The known attributes, then the one being tried, which is numbered fresh_.
  Attributes attributes_;
  int fresh_;
  int asked_;
  int at_least_;
  Random& random_;
  std::vector<Proposal> front_;
};

}  // namespace

std::optional<Proposal> best_rule(const Draft& draft, int at_least, Random& random,
                                  Budget& budget) {
  std::optional<Proposal> best;
  const int known = length(draft.attributes);
  for (int set = 0; set < length(draft.sets); ++set) {
    const ConstraintSet& constraints = draft.sets[set];
    if (best) at_least = best->cover + 1;
    if (!is_open(constraints, at_least) || budget.exhausted()) continue;
    if (auto rule = always(draft, set, at_least, budget)) {
      best = std::move(rule);
      continue;
    }
    RuleSearch search(constraints, draft.attributes, random, budget);
    for (int attribute = known - 1; attribute >= 0; --attribute) {
      if (search.offered() >= kMostComparisons) break;
      search.offer(comparisons_within(attribute, constraints.arity()));
    }
    for (int attribute = known - 1; attribute > 0; --attribute) {
      for (int other = attribute - 1; other >= 0 && search.offered() < kMostComparisons; --other) {
        search.offer(comparisons_between(other, attribute, constraints.arity()));
      }
    }
    if (auto found = search.best(at_least)) best = {set, found->conditions, found->cover, {}};
  }
  return best;
}

std::optional<Proposal> guess_attribute(const Draft& draft, const Shape& shape, int at_least,
                                        Random& random, Budget& budget) {
  std::vector<int> open;
  for (int set = 0; set < length(draft.sets); ++set) {
    if (is_open(draft.sets[set], at_least)) open.push_back(set);
  }
  // Each step may use a part of what is left, which its sets divide.
  const auto step = [&](double part, const auto& try_set) {
    Budget for_step = budget.share(part);
    for (int index = 0; index < length(open); ++index) {
      Budget for_set = for_step.share(1.0 / (length(open) - index));
      try_set(open[index], for_set);
    }
  };
  Guesser guesser(draft, at_least, random);
  step(0.7, [&](int set, Budget& part) { guesser.try_grids(set, shape, part); });
  if (!guesser.front().empty()) guesser.demand(kMarginOfPartitions);
  step(0.7, [&](int set, Budget& part) { guesser.try_partitions(set, part); });
  guesser.demand(kMarginOfTheRest);
  step(1, [&](int set, Budget& part) { guesser.try_the_rest(set, part); });
  if (guesser.front().empty()) return std::nullopt;
  return most_above_expectation(guesser.front(), cell_count(shape));
}

const Proposal& most_above_expectation(std::span<const Proposal> proposals, int cells) {
  const std::int64_t best_cover = std::ranges::max_element(proposals, {}, &Proposal::cover)->cover;
  return *std::ranges::max_element(proposals, {}, [&](const Proposal& proposal) {
    return std::int64_t{proposal.cover} * std::max(1, cells - 1) -
           (proposal.width - 1) * best_cover;
  });
}

}  // namespace ruleseer::tacq
