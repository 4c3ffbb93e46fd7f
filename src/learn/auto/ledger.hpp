#pragma once

#include <vector>

#include "learn/auto/catalogue.hpp"

namespace ruleseer::automatic {

/// The distinct examples that a search works on, in random order.
struct Lessons {
  Rows valid;
  Rows invalid;
  /// For each of those, whether the user vouches for its label.
  std::vector<bool> valid_sure;
  std::vector<bool> invalid_sure;
  /// The share of cells that valid examples fill, over that of invalid ones; at most 1.
  double fullness = 1;
  /// The only valid example is made up, and so is no evidence.
  bool is_valid_guessed = false;

  /// Whether there are enough invalid examples for shares of them to mean anything.
  [[nodiscard]] bool has_invalid() const { return length(invalid) >= 4; }
};

/// What a rule would change in a model.
struct Effect {
  /// The bits saved on each valid example.
  double gain = 0;
  /// The invalid examples that it would be the first to reject, and the valid ones.
  double explained = 0;
  int overruled = 0;
  /// The rule is one of the few cheap ones, so chance is unlikely to favour it twice.
  bool is_general = false;
};

/// A rule of the model.
struct Held {
  Candidate rule;
  /// The valid and the invalid examples that break it.
  std::vector<int> overruled;
  std::vector<int> rejected;
  /// What it earns beyond its price, given the other rules.
  double bits = 0;
  /// What it would earn if only labels counted.
  double label_bits = 0;
  bool confirmed = false;
  /// It is too well supported for the examples that break it to count against it.
  bool is_decisive = false;
};

/// A model, and the account of what rules cost and earn in bits.
///
/// A rule costs its description. It earns in two ways: valid examples take fewer bits to pick out
/// from a smaller set of solutions, and labels take fewer to state when the rules predict them. For
/// rows drawn at random and then labelled those are one fact, so only the greater counts in full.
class Ledger {
 public:
  /// Paid by every rule. The odds that some false rule earns its price by chance fall by half for
  /// each bit of it.
  static constexpr double kFee = 5;

  Ledger(const Catalogue& catalogue, const Lessons& lessons);

  [[nodiscard]] Held judge(Candidate rule) const;
  void add(Held held);
  Held remove(int index);

  /// A relation, a grid or a kind of listed scope is cheaper once the model has used it.
  [[nodiscard]] double price(Candidate rule) const;
  /// The name of these scopes that is cheapest in this model.
  [[nodiscard]] const grammar::PricedFamily& name(const Ground& ground) const;
  [[nodiscard]] double name_bits(const grammar::PricedFamily& name) const;
  /// What an effect is worth, before the rule's price.
  [[nodiscard]] double earnings(const Effect& effect) const;
  /// The effect of a rule that is not in the model.
  [[nodiscard]] Effect effect(const Held& held, double gain) const;
  /// The bits that pick out this many invalid examples among those that the model accepts.
  [[nodiscard]] double unexplained_bits(double count, int overruled = 0) const;
  /// The bits that state the rules and then the labels that they get wrong.
  [[nodiscard]] double label_cost() const;
  [[nodiscard]] int newly_overruled(const std::vector<int>& valid) const;

  /// How much a valid example counts, from 0 to 1: less when they resemble each other more than
  /// random solutions do, and 0 when only their labels are to be believed.
  [[nodiscard]] double trust() const { return trust_; }
  void set_trust(double trust) { trust_ = trust; }
  /// The valid examples that the model accepts, as a number of independent ones.
  [[nodiscard]] double weight() const { return trust_ * length(accepted_); }

  [[nodiscard]] const Lessons& lessons() const { return *lessons_; }
  [[nodiscard]] const std::vector<Held>& held() const { return held_; }
  Held& held(int index) { return held_[index]; }
  [[nodiscard]] Candidates rules() const;
  /// The valid examples that the model accepts, and the invalid ones.
  [[nodiscard]] const Rows& accepted() const { return accepted_; }
  [[nodiscard]] const Rows& unexplained() const { return unexplained_; }
  [[nodiscard]] int overruled() const { return length(lessons_->valid) - length(accepted_); }
  /// Whether the model rejects enough of the invalid examples for the rest to be wrong labels.
  /// Random labels leave half.
  [[nodiscard]] bool explains_labels() const {
    return length(unexplained_) <= 0.35 * length(lessons_->invalid);
  }
  /// Whether it rejects so many that few rules can be missing.
  [[nodiscard]] bool predicts_labels() const {
    return length(unexplained_) <= 0.2 * length(lessons_->invalid);
  }
  /// How many rules reject an invalid example.
  [[nodiscard]] int rejections(int invalid) const { return rejections_[invalid]; }
  /// The invalid examples that only this rule of the model rejects.
  [[nodiscard]] int witnesses(const Held& held) const;

 private:
  /// A way in which the model uses a relation: on so many listed scopes of a size, or on none.
  struct Use {
    int relation = 0;
    int size = 0;
    int listed = 0;
  };

  void count(const Held& held, int change);
  [[nodiscard]] double overruled_bits(int count) const;
  // subset_bits, from a table.
  [[nodiscard]] double choices_bits(int count, int chosen) const;

  const Catalogue* catalogue_;
  const Lessons* lessons_;
  std::vector<double> factorial_bits_;
  double trust_ = 1;
  std::vector<Held> held_;
  std::vector<int> overrulings_;
  std::vector<int> rejections_;
  Rows accepted_;
  Rows unexplained_;
  std::vector<Use> uses_;
  std::vector<Shape> shapes_;
};

}  // namespace ruleseer::automatic
