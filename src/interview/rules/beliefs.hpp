#pragma once

#include <algorithm>
#include <vector>

#include "interview/rules/priors.hpp"
#include "interview/transcript.hpp"

namespace ruleseer::interview {

/// A "no" in the transcript.
struct Rejection {
  int exchange = 0;
  /// The candidates that its row breaks, save those refuted beyond recall.
  std::vector<int> broken;
  /// How much likelier it is, in bits, when a rule explains it than when chance must.
  double bits = 0;
  /// How many adopted rules explain it, and the last of them.
  int explanations = 0;
  int explanation = -1;
};

/// A candidate and its odds against whatever it is compared with.
struct Rival {
  int candidate = 0;
  double odds = 0;
};

/// What the answers say about the candidates, when each may be wrong.
///
/// Candidates are independent before any answer, and an answer is "no" when one that holds is
/// broken: this is group testing with noise. The *adopted* rules are the likeliest set that local
/// search finds, and doubt about each is measured against the sets one change away.
class Beliefs {
 public:
  /// The catalogue and the transcript may grow, and must outlive the beliefs.
  Beliefs(const Catalogue& catalogue, const Transcript& transcript, double error_rate,
          const PerRemoteness<int>& pair_counts);

  /// Takes in the new exchanges and candidates, and revises the adopted rules.
  void update();

  /// The rate expected at first, revised by the conflicts seen since.
  [[nodiscard]] double error_rate() const { return error_rate_; }
  /// The weight of one answer.
  [[nodiscard]] double answer_bits() const { return answer_bits_; }
  [[nodiscard]] const Priors& priors() const { return priors_; }
  /// Oldest first.
  [[nodiscard]] const std::vector<int>& adopted() const { return adopted_; }
  [[nodiscard]] const std::vector<Rejection>& rejections() const { return rejections_; }
  [[nodiscard]] int yes_count(int candidate) const { return tallies_[candidate].yes; }
  [[nodiscard]] int direct_no_count(int candidate) const { return tallies_[candidate].direct_no; }
  /// Whether enough small rows were rejected for it that one "yes" is more likely a slip or an
  /// exception than the end of it.
  [[nodiscard]] bool is_well_tested(int rule) const { return tallies_[rule].direct_no >= 4; }
  /// The answers in this range that the adopted rules disagree with.
  [[nodiscard]] int conflicts(int first_exchange, int end_exchange) const;
  /// The number of rejections that this adopted rule alone explains.
  [[nodiscard]] int support(int rule) const;
  /// The odds that a candidate holds besides the adopted rules, going by the "yes" answers.
  [[nodiscard]] double odds_as_addition(int candidate) const {
    return priors_.as_addition(candidate) * likelihood(candidate);
  }

  /// Families that were adopted and well supported, until this rule took over their rejections.
  /// They may hold in its place, with something else for the rest.
  [[nodiscard]] std::vector<int> predecessors(int rule) const;
  /// What could stand in for an adopted rule if the `given` ones held, with odds against it.
  /// Candidate -1 is nothing at all.
  [[nodiscard]] std::vector<Rival> rivals_of(int rule, const std::vector<int>& given) const;
  /// What could explain a rejection that nothing adopted does, with odds against a wrong answer.
  [[nodiscard]] std::vector<Rival> explanations_of(const Rejection& rejection) const;

 private:
  struct Tally {
    int yes = 0;
    int no = 0;
    /// The "no" answers to rows with hardly more cells than the member that they break.
    int direct_no = 0;
  };

  /// Of the "yes" answers, if the candidate holds.
  [[nodiscard]] double likelihood(int candidate) const;
  void estimate_error_rate();
  void hear(int exchange, int first_candidate, Rejection* rejection);
  void weigh();
  void count_explanations();
  /// For each candidate, the bits of the rejections that it shares with this rule alone; with -1,
  /// of the unexplained ones. Those that a given rule explains are left out. Returns the candidates
  /// that share any.
  const std::vector<int>& shared_bits(int rule, const std::vector<int>& given = {}) const;
  /// The bits by which the adopted rules are likelier with this one than without.
  [[nodiscard]] double worth(int rule) const;
  /// The log of the posterior of the adopted rules, up to a constant.
  [[nodiscard]] double score() const;
  void climb();
  void try_predecessors();
  bool drop_worthless();
  bool adopt_best();

  const Catalogue& catalogue_;
  const Transcript& transcript_;
  const PerRemoteness<int>& pair_counts_;
  double expected_error_rate_;
  double error_rate_ = 0;
  double answer_bits_ = 0;
  /// By the number of "yes" answers that broke a candidate.
  std::vector<double> likelihoods_;
  /// The exchanges that were there from the start.
  int examples_;
  Priors priors_;
  int heard_ = 0;
  std::vector<Tally> tallies_;
  std::vector<double> odds_;
  std::vector<Rejection> rejections_;
  std::vector<int> adopted_;
  /// Every family that was ever adopted and well supported.
  std::vector<int> veterans_;
  // The result of shared_bits, which is 0 for the candidates that the last call did not return.
  mutable std::vector<double> shared_;
  mutable std::vector<int> sharing_;
};

}  // namespace ruleseer::interview
