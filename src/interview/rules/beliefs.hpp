#pragma once

#include <vector>

#include "interview/rules/hypotheses.hpp"

namespace ruleseer::interview {

/// A hypothesis, and its odds against whatever it is compared with.
struct Rival {
  /// As `rule`: no rule at all.
  static constexpr int kNothing = -1;

  int rule = kNothing;
  double odds = 0;
};

using Rivals = std::vector<Rival>;

/// What the answers say about the hypotheses, when each answer may be wrong.
///
/// Rules are independent before any answer, and an answer is "no" when one that holds is broken:
/// this is group testing with noise. The *model* is the set of rules that states itself and the
/// wrong answers in the fewest bits, as far as local search can tell.
class Beliefs {
 public:
  /// Other rules in the place of one of the model's, and the bits by which they are less likely.
  struct Replacement {
    Rules model;
    double bits = 0;
  };

  /// `prior` has the bits against each hypothesis. The hypotheses must outlive the beliefs.
  Beliefs(const Hypotheses& hypotheses, std::vector<double> prior, double error_rate);

  [[nodiscard]] double error_rate() const { return error_rate_; }
  /// The weight of one answer.
  [[nodiscard]] double answer_bits() const { return answer_bits_; }
  /// In the order of the first "no" that each explains.
  [[nodiscard]] const Rules& model() const { return cover_.rules; }
  /// Against the rule, going by its prior and the "yes" answers.
  [[nodiscard]] double bits(int rule) const { return bits_[rule]; }
  /// Whether the answer is a "no" that no rule of the model explains.
  [[nodiscard]] bool is_unexplained(int exchange) const;
  /// The exchanges with a "no" that this rule of the model alone explains.
  [[nodiscard]] std::vector<int> support(int rule) const;
  /// If the rule explains a "no" to a row that only dooms it, the blanks that the person seems to
  /// see across. Otherwise 0.
  [[nodiscard]] int sight(int rule) const { return sights_[rule]; }

  /// What could stand in for a rule of the model, with odds against it. The likeliest come first.
  [[nodiscard]] Rivals rivals_of(int rule) const;
  /// What could explain an unexplained "no", with odds against a slip. Likewise.
  [[nodiscard]] Rivals explanations_of(int exchange) const;
  /// The best model in which no one rule does all that this one does.
  [[nodiscard]] Replacement replacement_of(int rule) const;

 private:
  /// Some rules, and for each exchange how many of them explain it, and the sum of their numbers.
  struct Cover {
    Rules rules;
    std::vector<int> counts;
    std::vector<int> sums;
  };

  [[nodiscard]] double slip(int exchange) const;
  void weigh_rejections();
  void find_suspects();
  [[nodiscard]] Rules likeliest(int most) const;
  void discount_impossible();
  void hear_early_rejections();
  void change(Cover& cover, int rule, int step) const;
  [[nodiscard]] double length_of(const Cover& cover) const;
  [[nodiscard]] double worth(const Cover& cover, int rule) const;
  [[nodiscard]] double gain(const Cover& cover, int rule, const std::vector<double>& worths) const;
  void climb(Cover& cover, const Rules& allowed) const;
  [[nodiscard]] Cover replaced(int rule) const;
  [[nodiscard]] Rivals explaining(const std::vector<int>& exchanges, int instead_of) const;

  const Hypotheses& hypotheses_;
  double error_rate_;
  double answer_bits_;
  std::vector<double> bits_;
  /// The rules that explain some "no"; the exchanges that each explains; and the reverse.
  Rules suspects_;
  std::vector<std::vector<int>> explained_by_;
  std::vector<Rules> explanations_;
  /// For each "no", the bits by which it is likelier when a rule explains it than when chance must.
  std::vector<double> weights_;
  std::vector<std::int8_t> sights_;
  Cover cover_;
  // Spares `gain` an allocation.
  mutable std::vector<std::pair<int, double>> shares_;
};

}  // namespace ruleseer::interview
