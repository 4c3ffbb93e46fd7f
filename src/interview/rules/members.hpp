#pragma once

#include "interview/rules/situation.hpp"

namespace ruleseer::interview {

/// What the answers say about each constraint of the adopted rules, as against the rules as wholes.
class Members {
 public:
  explicit Members(Situation& situation);

  /// Asks again about a constraint that a "yes" broke.
  [[nodiscard]] std::optional<Question> recheck() const;
  /// Breaks one more member of the first rule that has too few confirmed to infer the rest, or
  /// fewer than `least`.
  [[nodiscard]] std::optional<Question> confirm(int least = 0) const;
  /// Whether a "no" is due to each member alone, save those that other rules imply.
  [[nodiscard]] bool is_confirmed(int rule) const { return !unconfirmed_witness(rule, false); }
  [[nodiscard]] int unconfirmed_count(int rule) const;

 private:
  struct Contested {
    int exchange;
    int rule;
    int scope;
  };

  void note(int exchange);
  [[nodiscard]] int lead(int rule, int scope) const;
  [[nodiscard]] int needed(int rule) const;
  [[nodiscard]] std::optional<Row> unconfirmed_witness(int rule, bool to_ask) const;
  [[nodiscard]] std::optional<Row> untried_values(int rule) const;
  [[nodiscard]] Question question(int rule, Row row, Purpose purpose) const;

  Situation& situation_;
  const Catalogue& catalogue_;
  /// By member key: the "no" answers that break that member alone, less such "yes" answers.
  std::unordered_map<std::uint64_t, int> leads_;
  std::vector<Contested> contested_;
};

/// The members of adopted rules that a row breaks, as rules and scopes, if they are all one
/// constraint. Otherwise none.
std::vector<std::pair<int, int>> sole_broken_member(const Catalogue& catalogue,
                                                    const std::vector<int>& rules, RowView row);

}  // namespace ruleseer::interview
