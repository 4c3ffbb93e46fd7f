#pragma once

#include <array>
#include <vector>

#include "interview/rules/proposer.hpp"

namespace ruleseer::interview {

/// The odds of each candidate before its own evidence, given the other rules found. A puzzle that
/// uses a relation is likely to use it again, one clue suggests more like it and as far apart, and
/// where pairs have so far filled whole groups the next one will too.
class Priors {
 public:
  /// The established rules come oldest first.
  Priors(const Catalogue& catalogue, const std::vector<int>& established,
         const PerRemoteness<int>& pair_counts);

  /// The more pairs have been cleared of a relation, the fewer the others are expected to hide.
  void note_searched(int candidate);

  /// The odds that the candidate holds as well as the established rules.
  [[nodiscard]] double as_addition(int candidate) const { return odds(candidate, 0); }
  /// The odds for weighing an established rule against its rivals. One use of each relation is left
  /// out, so that no rule vouches for itself.
  [[nodiscard]] double as_rival(int candidate) const { return odds(candidate, 1); }

  /// No two of them share a cell.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  /// Whether cells tied to a part of a group have nearly always been tied to all of it.
  [[nodiscard]] bool groups_are_whole() const { return joins_ >= 4 * std::max(strays_, 1); }
  /// The constraints with this relation that belong to no family.
  [[nodiscard]] int irregular_members(int relation) const { return use_of(relation).irregular; }
  /// Whether some relation has so many that a family with exceptions is likely just some of them.
  [[nodiscard]] bool is_irregular() const { return is_irregular_; }
  [[nodiscard]] int pair_count() const { return pair_count_; }

 private:
  struct Use {
    int rules = 0;
    /// Singles and joins.
    int clues = 0;
    int irregular = 0;
    /// The share of the pairs that have been searched for the relation.
    PerRemoteness<double> searched{};
  };

  void count(int candidate);
  void find_groups();
  /// A single starts a group, unless it touches one. A join merges those that it touches.
  void add_to_groups(const Candidate& rule, Scope cells);
  [[nodiscard]] const Use& use_of(int relation) const {
    return uses_[std::min(relation, length(uses_) - 1)];
  }
  [[nodiscard]] double odds(int candidate, int left_out) const;
  [[nodiscard]] double pair_odds(const Candidate& pair, int remoteness, int left_out) const;
  [[nodiscard]] double join_odds(int candidate, int left_out) const;

  const Catalogue* catalogue_;
  PerRemoteness<int> pair_counts_;
  int pair_count_ = 0;
  /// By relation. The last stands for those added since.
  std::vector<Use> uses_;
  std::vector<int> established_;
  /// The site of each single that forbids one combination of values.
  std::vector<int> tabled_sites_;
  std::vector<Group> groups_;
  /// For each cell, the size of its group, or 1.
  std::vector<int> group_size_;
  /// The chance that an irregular pair is a given one.
  PerRemoteness<double> pair_chance_{};
  /// Singles on one cell, on two, and on more.
  std::array<int, 3> singles_{};
  bool is_irregular_ = false;
  int joins_ = 0;
  /// Pairs and joins that overlap a group without being inside it.
  int strays_ = 0;
  /// The chance that a pair with a cell in a group is part of a join.
  double wholeness_ = 0;
};

}  // namespace ruleseer::interview
