#pragma once

#include "interview/rules/situation.hpp"

namespace ruleseer::interview {

/// A rejected row that no adopted rule explains, and what the answers about its parts say. This
/// finds the cells at fault whatever the rule is, even if no candidate states it.
class Mystery {
 public:
  Mystery(const Beliefs& beliefs, const Transcript& transcript, const Rejection& rejection);

  /// Whether the row was rejected often enough, alone or within others, to rule out a slip.
  [[nodiscard]] bool is_credible() const { return lead_ >= needed_lead_; }
  /// Whether it was accepted as often as it was rejected.
  [[nodiscard]] bool is_dismissed() const { return lead_ <= 0; }
  /// Whether it is beyond doubt that all these cells are at fault together.
  [[nodiscard]] bool is_unsolved() const { return own_lead_ >= 2 * needed_lead_ && !smaller(); }
  /// The row less a run of its cells, as long a run as possible, that no "yes" covers (as in delta
  /// debugging: Zeller and Hildebrandt, 2002). None when every cell is needed for the "no".
  [[nodiscard]] std::optional<Row> smaller(const Situation* asking = nullptr) const;

 private:
  const Row& row_;
  const Transcript& transcript_;
  /// The "no" answers less the "yes": to the row itself, and counting larger rows too.
  int own_lead_ = 0;
  int lead_ = 0;
  int needed_lead_;
};

/// The number of different rows whose "no" is beyond doubt and fits no candidate.
int count_unsolved(const Beliefs& beliefs, const Transcript& transcript);

/// A question about the latest "no" that is neither explained nor dismissed.
std::optional<Question> investigate(Situation& situation);

}  // namespace ruleseer::interview
