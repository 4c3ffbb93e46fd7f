#pragma once

#include <optional>

#include "learn/learning.hpp"
#include "learn/lfa/candidate.hpp"
#include "learn/lfa/duties.hpp"
#include "sat/maxsat.hpp"

namespace ruleseer::lfa {

/// The MaxSAT problem of one language. The formula starts empty, and this hook states the invalid
/// examples and both objectives lazily.
///
/// Stretches of systematic search alternate with short varied ones, each near the best network
/// (large neighbourhood search: Shaw, 1998). One solver runs them all, so all add to the proof.
class Search : private sat::Hook {
 public:
  Search(Space& space, Negatives& negatives, int relations, const Task& task, Budget& budget);

  /// Each goes on from where the last call stopped, and says whether it got to the end: for `find`,
  /// a network or none at all; for `optimise`, the best one or none at all.
  bool find(Budget& budget) { return run(budget, false); }
  bool optimise(Budget& budget) { return run(budget, true); }

  /// Starts from a network that is known to fit.
  void adopt(Candidate candidate);
  [[nodiscard]] const std::optional<Candidate>& best() const { return best_; }
  [[nodiscard]] int relations() const { return draft_.relations(); }
  /// How many drafts were given up.
  [[nodiscard]] std::int64_t failures() const { return duties_.failures() + cuts_; }
  /// The search ended at a network too large to return, and kept only the scopes that it needed.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  bool run(Budget& budget, bool optimising);
  bool explore(Budget& budget);
  bool run_stretch(Budget& budget, sat::LiteralView assumptions, bool varied);
  sat::Literals neighbourhood();

  void check(bool complete) override;
  bool demand_better() override;
  bool judge_draft();
  void cut_below(int least_scopes);

  Space& space_;
  Negatives& negatives_;
  sat::MaxSat maxsat_;
  Draft draft_;
  Duties duties_;
  /// For its seed, its observer and the time to return a network.
  const Task& task_;
  Random random_;

  std::optional<Candidate> best_;
  std::optional<Candidate> proposed_;
  /// The tuples that made the last network proposed, and the part of them that a neighbour keeps.
  sat::Literals guide_;
  double kept_part_ = 0.7;
  bool cut_short_ = false;
  std::int64_t cuts_ = 0;
  Work systematic_work_ = 0;
  Work varied_work_ = 0;

  // The stretch under way.
  Budget* budget_ = nullptr;
  bool optimising_ = false;
  bool varied_ = false;
};

}  // namespace ruleseer::lfa
