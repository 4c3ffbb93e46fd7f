#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "learn/lfa/anchors.hpp"
#include "learn/lfa/draft.hpp"

namespace ruleseer::lfa {

/// The hard constraints of a language: for each listed invalid example, the duty to reject it. They
/// steer the solver towards the duty that is hardest to do, and become a clause only when one is
/// forced or fails (lazy clause generation: Ohrimenko, Stuckey and Codish, 2009).
class Duties {
 public:
  Duties(Space& space, Negatives& negatives, Draft& draft, sat::Solver& solver, Budget& budget);

  /// Makes a decision or states a clause, unless the draft does every duty; says which. Only drafts
  /// that keep `least_scopes` count. Without `random` it aims at the shortest proof; with it, at
  /// finding networks, by varied choices and by attending first to the duties that fail most often
  /// (Boussemart and co-authors, 2004).
  bool act(int least_scopes, Random* random, Budget& budget);

  /// When all are done: for each relation, the scopes on which it does one.
  [[nodiscard]] std::vector<Bitset> scopes_in_use() const;
  [[nodiscard]] std::int64_t failures() const { return failures_; }

 private:
  struct Witness {
    int relation = 0;
    int tuple = -1;
    int scope = 0;
  };

  struct Duty {
    int negative = 0;
    /// Only these relations may do it.
    int first_relation = 0;
    int end_relation = 0;
    /// The anchor that it is, or -1.
    int anchor = -1;
    /// What last did it, and usually still does.
    Witness witness;
    double weight = 1;
  };

  struct Way {
    int relation;
    int tuple;
    /// The scopes that it costs.
    int loss;
  };

  void add_new_duties();
  [[nodiscard]] bool still_done(const Duty& duty) const;
  [[nodiscard]] const Witnesses& witnesses(const Duty& duty, int relation) const;
  std::optional<double> list_ways(Duty& duty, double enough_effort);
  [[nodiscard]] double effort_of(const Way& way) const;
  Way gentlest_way(Random& random);
  void state_clause(const Duty& duty);

  Space& space_;
  Negatives& negatives_;
  Draft& draft_;
  sat::Solver& solver_;
  std::vector<Anchor> anchors_;
  /// By invalid example.
  std::vector<Duty> duties_;
  std::vector<int> hardest_first_;
  std::vector<int> last_failed_first_;
  std::int64_t failures_ = 0;
  sat::Literals clause_;

  // The call under way.
  int least_scopes_ = 0;
  /// The scopes that the draft can still afford to lose.
  int slack_ = 0;
  Budget* budget_ = nullptr;
  /// The ways of doing the duty last looked at, and the hardest one so far.
  std::vector<Way> ways_;
  std::vector<Way> hardest_ways_;
};

}  // namespace ruleseer::lfa
