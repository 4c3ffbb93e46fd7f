#pragma once

#include <vector>

#include "minisat/core/Solver.h"
#include "sat/solver.hpp"

// For this folder only: MiniSat's headers define macros.

namespace ruleseer::sat {

using Minisat::lbool;  // The macros l_True, l_False and l_Undef need this name.

inline Minisat::Lit to_minisat(Literal literal) { return Minisat::toLit(literal.index()); }

/// MiniSat's propagation, analysis and clause store under our own main loop, which can consult a
/// budget and a theory at every step. Slicing MiniSat's loop would restart it at every slice.
class Engine : public Minisat::Solver {
 public:
  Engine();

 private:
  friend class sat::Solver;

  void add(LiteralView clause, bool lemma);
  Answer run(Budget& budget, LiteralView assumed, Theory* theory, bool seeks_model);
  bool assume(Minisat::Lit literal);
  void backtrack(int target_level);

  // The main loop.
  Answer explore(Budget& budget, Theory* theory);
  Minisat::CRef propagate_at_a_price();
  bool propagate_and_learn();
  void learn_from(Minisat::CRef falsified);
  Minisat::CRef store(const Minisat::vec<Minisat::Lit>& literals, bool forgettable);
  void tidy();
  Minisat::Lit next_assumption();
  Minisat::Lit next_decision();
  void update_targets();

  // Clauses that come in mid-search.
  void attach_pending();
  [[nodiscard]] int false_since(Minisat::Lit literal) const;
  bool choose_watches();
  void assert_watched(Minisat::CRef stored);

  /// Work done since a budget was last charged.
  Work unpaid_ = 0;
  bool searching_ = false;
  int restarts_ = 0;
  int conflicts_left_ = 0;
  int unchanged_trail_ = 0;
  // For `Solver::seek_model`: the conflicts of this call, and the literal to decide for each
  // variable.
  bool seeks_model_ = false;
  std::int64_t conflicts_ = 0;
  int target_size_ = 0;
  std::vector<Minisat::Lit> targets_;
  Literal suggestion_;
  Literals core_;
  /// The theory's clauses, each followed by an unset literal.
  Literals pending_;
  /// For each of them, whether it may be forgotten.
  std::vector<int> pending_lemmas_;
  Minisat::vec<Minisat::Lit> learnt_;
};

}  // namespace ruleseer::sat
