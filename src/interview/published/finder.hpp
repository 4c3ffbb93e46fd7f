#pragma once

#include "interview/published/dialogue.hpp"
#include "interview/published/step.hpp"

namespace ruleseer::interview {

/// Learns one constraint from a rejected row, by FindScope and FindC (Bessiere and co-authors,
/// 2013 and 2023).
class Finder {
 public:
  enum class Outcome : std::uint8_t {
    kLearned,
    /// The person was unsure of a question. Nothing was learned, and another row should be tried.
    kAbandoned,
    /// No candidate explains the "no".
    kCollapsed,
  };

  /// FindScope halves the cells, which suits a row that breaks many constraints. A `guided` row
  /// seldom breaks two, so there it halves the suspects.
  Finder(Knowledge& knowledge, Dialogue& dialogue, bool guided)
      : knowledge_(knowledge), dialogue_(dialogue), guided_(guided) {}

  /// The row must keep L.
  Step learn_from(Row rejected);

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  /// The cells of the constraint learned.
  [[nodiscard]] const Scope& scope() const { return scope_; }

 private:
  Step find_scope(Scope kept, Scope cells);
  /// How many of the cells to add to `kept` and the scope, to hold half of the suspects.
  [[nodiscard]] int halving_point(const Scope& kept, const Scope& cells) const;
  Step find_constraint();
  /// Asks, and keeps `suspects_` to the candidates that can explain the smallest "no".
  Step ask_about_part(Row part, bool* rejected);

  Knowledge& knowledge_;
  Dialogue& dialogue_;
  bool guided_;
  Row row_;
  Candidates suspects_;
  Scope scope_;
  Outcome outcome_ = Outcome::kLearned;
};

}  // namespace ruleseer::interview
