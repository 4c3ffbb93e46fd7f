#pragma once

#include <optional>
#include <vector>

#include "learn/lfa/anchors.hpp"
#include "learn/lfa/candidate.hpp"
#include "learn/lfa/draft.hpp"
#include "sat/maxsat.hpp"

namespace ruleseer::lfa {

/// The MaxSAT problem of one language. The formula starts empty: this hook steers the solver
/// towards the invalid example that is hardest to reject, and states a clause only when one is
/// about to fail (lazy clause generation: Ohrimenko, Stuckey and Codish, 2009). Both objectives are
/// lazy bounds.
class Search : private sat::Hook {
 public:
  Search(Space& space, Negatives& negatives, int relations, Budget& budget);

  /// Each goes on from where the last call stopped, and says whether it got to the end: for `find`,
  /// a network or none at all; for `optimise`, the best one or none at all.
  bool find(Budget& budget) { return run(budget, false); }
  bool optimise(Budget& budget) { return run(budget, true); }

  /// Starts from a network that is known to fit.
  void adopt(Candidate candidate) { best_ = std::move(candidate); }
  [[nodiscard]] const std::optional<Candidate>& best() const { return best_; }
  [[nodiscard]] int relations() const { return draft_.relations(); }
  /// How often an example could not be rejected.
  [[nodiscard]] std::int64_t failures() const { return failures_; }
  /// The search ended at a network too large to return, and kept only the scopes that it needed.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  /// The duty to reject one invalid example.
  struct Duty {
    int negative = 0;
    /// Only these relations may do it.
    int first_relation = 0;
    int end_relation = 0;
    /// The last of them may use only this anchor's increasing scopes; -1 for none.
    int anchor = -1;
    // The witness that last did it, which usually still does.
    int relation = 0;
    int tuple = -1;
    int scope = 0;
    /// Grows with the conflicts that it causes (Boussemart and co-authors, 2004).
    double weight = 1;
  };

  /// The ways in which a duty can still be done, and the one that loses the fewest scopes.
  struct Ways {
    bool done = false;
    int count = 0;
    int relation = 0;
    int tuple = 0;
    int loss = 0;
  };

  bool run(Budget& budget, bool optimising);
  void check(bool complete) override;
  bool demand_better() override;

  void add_new_duties();
  bool branch();
  bool judge_draft();
  [[nodiscard]] std::vector<Bitset> scopes_in_use() const;
  [[nodiscard]] bool still_done(const Duty& duty) const;
  Ways count_ways(Duty& duty, int enough);
  void state_clause(const Duty& duty);
  void cut_below(int least);

  [[nodiscard]] const Witnesses& witnesses(const Duty& duty, int relation) const;
  [[nodiscard]] int least_scopes() const { return best_ ? best_->scope_count() : 0; }

  Space& space_;
  Negatives& negatives_;
  sat::MaxSat maxsat_;
  Draft draft_;
  std::vector<Anchor> anchors_;
  std::vector<Duty> duties_;
  double weight_step_ = 1;
  std::int64_t failures_ = 0;
  bool cut_short_ = false;
  std::optional<Candidate> best_;
  std::optional<Candidate> proposed_;
  sat::Literals clause_;

  // The call under way.
  Budget* budget_ = nullptr;
  bool optimising_ = false;
};

}  // namespace ruleseer::lfa
