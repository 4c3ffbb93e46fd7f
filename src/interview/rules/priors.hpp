#pragma once

#include <array>
#include <vector>

#include "interview/rules/proposer.hpp"

namespace ruleseer::interview {

/// Cells whose pairs all have one relation, found pair by pair.
struct Group {
  int relation = 0;
  Scope cells;
};

/// The odds of each candidate before its own evidence, given the other rules found. A puzzle that
/// uses a relation is likely to use it again, one clue suggests more like it and as far apart, and
/// a group that has grown is likely to grow further.
class Priors {
 public:
  Priors(const Catalogue& catalogue, const std::vector<int>& established,
         const std::array<int, kRemotenessSteps>& pair_counts);

  /// The odds that the candidate holds as well as the established rules.
  [[nodiscard]] double as_addition(int candidate) const { return odds(candidate, 0); }
  /// The odds for weighing an established rule against its rivals. One use of each relation is left
  /// out, so that no rule vouches for itself.
  [[nodiscard]] double as_rival(int candidate) const { return odds(candidate, 1); }

  /// The groups that lie in no larger one and may still grow.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  /// Whether groups have so far been disjoint, so that a cell tied to part of one is in it.
  [[nodiscard]] bool groups_are_disjoint() const { return joins_ >= 4 + (4 * overlaps_); }
  /// The constraints with this relation that belong to no family.
  [[nodiscard]] int irregular_members(int relation) const { return use_of(relation).irregular; }
  [[nodiscard]] int pair_count() const { return pair_count_; }

 private:
  struct Use {
    int rules = 0;
    int singles = 0;
    int irregular = 0;
  };

  void count(int candidate);
  void find_groups(const std::vector<int>& established);
  [[nodiscard]] Use use_of(int relation) const {
    return relation < length(uses_) ? uses_[relation] : Use{};
  }
  [[nodiscard]] double odds(int candidate, int left_out) const;
  [[nodiscard]] double join_odds(int candidate) const;

  const Catalogue* catalogue_;
  std::vector<Use> uses_;
  std::vector<int> established_joins_;
  std::vector<Group> groups_;
  /// For each cell, the size of the largest group that it is in.
  std::vector<int> group_size_;
  /// The chance that an irregular pair is a given one, for each remoteness.
  std::array<double, kRemotenessSteps> pair_chance_{};
  int pair_count_ = 0;
  /// Singles on one cell, on two, and on more.
  std::array<int, 3> singles_{};
  int joins_ = 0;
  int overlaps_ = 0;
};

}  // namespace ruleseer::interview
