#pragma once

#include "learn/auto/ledger.hpp"
#include "learn/auto/pool.hpp"

namespace ruleseer::automatic {

/// The ledger's account would be right if valid examples were solutions drawn at random. Real ones
/// carry the habits of whatever made them, which look like rules. This corrects the account for
/// that, and is the one place that says when a rule may overrule a valid example.
///
/// It tells *general* rules, which are cheap and bind many cells, from *details*. Chance and habit
/// seldom make the first kind hold, and often the second.
class Appraisal {
 public:
  explicit Appraisal(const Catalogue& catalogue) : catalogue_(&catalogue) {}

  /// Measures how typical the valid examples are of the model's solutions, and sets the ledger's
  /// trust in them.
  void update(Ledger& ledger, Pool& pool);

  [[nodiscard]] bool is_detail(Candidate rule) const;
  /// The share of a rule's gain that is believed.
  [[nodiscard]] double credit(Candidate rule) const { return is_detail(rule) ? 1 / bias_ : 1; }
  /// What a rule earns beyond its price.
  [[nodiscard]] double profit(const Ledger& ledger, Candidate rule, Effect effect) const;
  /// Whether a rule demands too much for most valid examples to obey it out of habit.
  [[nodiscard]] bool is_decisive(const Ledger& ledger, Candidate rule, double gain) const;
  /// Whether the valid examples that break a rule could be wrong labels: they are a small minority,
  /// and invalid examples break it clearly more often.
  [[nodiscard]] bool may_overrule(const Ledger& ledger, Candidate rule,
                                  const std::vector<int>& breakers) const;

  /// The most valid examples that a model may overrule.
  static int most_overruled(const Lessons& lessons) { return length(lessons.valid) * 3 / 10; }

 private:
  [[nodiscard]] double surcharge(const Ledger& ledger, Candidate detail, bool needed) const;

  const Catalogue* catalogue_;
  // The model has some general rule, and predicts the labels.
  bool is_settled_ = false;
  // How many times further the valid examples stray from random solutions than chance explains.
  double bias_ = 1;
};

}  // namespace ruleseer::automatic
