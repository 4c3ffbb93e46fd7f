#pragma once

#include <optional>

#include "base/bitset.hpp"
#include "base/random.hpp"
#include "learn/tacq/conditions.hpp"

namespace ruleseer::tacq {

/// Finds the condition that adds the most constraints of one set, given the attributes.
///
/// Each comparison is a bitset over the uncovered constraints and over a sample of the scopes
/// outside the network, so that trying two together takes a few words. Only a condition that beats
/// the best so far is checked on every scope, and a scope that refutes it is kept for later ones.
class RuleSearch {
 public:
  struct Found {
    Conditions conditions;
    int cover = 0;
  };

  /// Both must outlive the search, and the set must not change.
  RuleSearch(const ConstraintSet& set, const Attributes& attributes, Random& random,
             Budget& budget);

  /// Makes comparisons available to `best`.
  void offer(const Conditions& comparisons);
  /// Withdraws all but the first `count` comparisons offered.
  void keep_first(int count) { masks_.resize(count); }
  [[nodiscard]] int offered() const { return length(masks_); }

  /// The best condition that adds `at_least` constraints and has a comparison offered at `from` or
  /// later. Ties go to fewer comparisons, then to those offered first.
  std::optional<Found> best(int at_least, int from = 0);

 private:
  struct Mask {
    Condition comparison;
    Bitset outside;
    /// For each symmetry of the relation.
    std::vector<Bitset> wanted;
    int hits = 0;
  };

  [[nodiscard]] Bitset meeting(const Condition& comparison, const Scopes& scopes) const;
  [[nodiscard]] int hits(const Mask& first, const Mask& second) const;
  void consider(const Mask& first, const Mask& second);

  const ConstraintSet& set_;
  const Attributes& attributes_;
  Budget& budget_;
  Scopes outside_;
  // The uncovered constraints, or a sample of them, in each of their equivalent orders.
  std::vector<Scopes> wanted_;
  Scopes strays_;
  std::vector<Mask> masks_;

  std::optional<Found> best_;
  int cover_needed_ = 0;
  int hits_needed_ = 0;
};

}  // namespace ruleseer::tacq
