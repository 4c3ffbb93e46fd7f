#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "interview/candidates/guard.hpp"
#include "interview/interviewer.hpp"
#include "interview/rules/beliefs.hpp"

namespace ruleseer::interview {

/// Remembers which searches found nothing. That stays so while no adopted rule is given up.
class DeadEnds {
 public:
  void keep_for(const std::vector<int>& adopted);
  [[nodiscard]] bool has(std::uint64_t key) const { return keys_.contains(key); }
  void add(std::uint64_t key) { keys_.try_emplace(key, 0); }

 private:
  std::vector<int> adopted_;
  std::unordered_map<std::uint64_t, int> keys_;
};

/// A candidate that is still worth breaking.
struct Open {
  int candidate = 0;
  double odds = 0;
  /// It is worth a question of its own. Others are only worth one together.
  bool is_due = false;
};

/// What the choice of one question goes by.
class Situation {
 public:
  Situation(const Catalogue& catalogue, const Beliefs& beliefs, const Transcript& transcript,
            DeadEnds& dead_ends, std::uint64_t seed);

  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Beliefs& beliefs() const { return beliefs_; }
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  /// Keeps every adopted rule.
  [[nodiscard]] const Guard& guard() const { return guard_; }
  [[nodiscard]] Guard guard_without(int rule, std::vector<int> instead = {}) const;
  /// The predecessors that a test of the rule must keep, so that its "no" is the rule's own. None
  /// if they imply it.
  std::vector<int> to_rule_out(int rule);
  /// Each search has its own numbers, so skipping a known dead end changes no question.
  [[nodiscard]] Random random(std::uint64_t key) const { return Random(mix(seed_ + mix(key))); }

  /// Runs a search for a row, unless it is a known dead end.
  template <class Search>
  std::optional<Row> search(std::uint64_t key, const Search& find) {
    if (dead_ends_.has(key)) return std::nullopt;
    // Whether a search fails must not depend on the turn, but what it finds should.
    Random same_each_turn(key);
    const std::optional<Row> row = find(same_each_turn);
    if (!row) {
      dead_ends_.add(key);
      return std::nullopt;
    }
    Random numbers = random(key);
    return find(numbers).value_or(*row);
  }
  /// A row that breaks the candidate and no adopted rule.
  std::optional<Row> witness(int candidate);
  /// A row that breaks an adopted rule, and keeps the others and these candidates.
  std::optional<Row> witness_against(int rule, const std::vector<int>& instead);

  /// Raises the odds of a candidate that may explain some "no".
  void suspect(const Rival& rival) { suspects_.push_back(rival); }
  /// The candidates that are still likely enough to be tested, with their odds.
  [[nodiscard]] std::vector<Open> open_candidates() const;

  /// False once the person has been unsure several times about much the same row.
  [[nodiscard]] bool is_askable(RowView row) const;
  [[nodiscard]] bool was_asked(const Row& row) const;
  /// The most cells to fill. It falls while the person stays unsure.
  [[nodiscard]] int most_cells() const;

 private:
  const Catalogue& catalogue_;
  const Beliefs& beliefs_;
  const Transcript& transcript_;
  DeadEnds& dead_ends_;
  std::uint64_t seed_;
  Guard guard_;
  std::vector<Rival> suspects_;
};

}  // namespace ruleseer::interview
