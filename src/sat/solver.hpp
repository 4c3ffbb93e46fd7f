#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>

#include "base/budget.hpp"
#include "sat/literal.hpp"

namespace ruleseer::sat {

enum class Answer : std::uint8_t { kSatisfiable, kUnsatisfiable, kUnknown };

class Engine;

/// Constraints too many to state in advance, which are added when the search is about to break one.
class Theory {
 public:
  virtual ~Theory() = default;
  /// Called whenever unit propagation ends without conflict after the assumptions, and last with
  /// `complete` set when every decision variable has a value. It may read `Solver::holds` and add
  /// variables and clauses, which take effect when it returns. A complete assignment to which it
  /// adds nothing is the model. It may charge the search's budget, and return at once when that
  /// ends.
  virtual void check(bool complete) = 0;
};

/// An incremental SAT solver: MiniSat (Eén and Sörensson, 2003) behind a budget. Variables and
/// clauses may be added between calls to `solve`, and from a `Theory` during one.
class Solver {
 public:
  Solver();
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  // The formula.

  Literal new_variable();
  Literals new_variables(int count);
  void add_clause(LiteralView clause);
  void add_clause(std::initializer_list<Literal> clause) {
    add_clause(LiteralView(clause.begin(), clause.size()));
  }
  /// For a theory: a clause that it can derive again, and that may therefore be forgotten.
  void add_lemma(LiteralView clause);
  /// One more than the highest variable.
  [[nodiscard]] int variable_count() const;
  [[nodiscard]] int clause_count() const;

  // Search.

  /// Consults this theory in every search that is given none. It must outlive those searches.
  void attach(Theory& theory) { attached_ = &theory; }
  [[nodiscard]] bool has_theory() const { return attached_ != nullptr; }
  /// Work by a theory or an encoder, which the search's budget or the meter must pay for.
  void charge(Work work);

  /// Charges the search, and the clauses added since the last call. Unknown once the budget ends;
  /// what was learned is kept for the next call.
  Answer solve(Budget& budget, LiteralView assumptions = {}, Theory* theory = nullptr);
  /// The same, for a formula that is expected to have a model. A search that proves hard restarts
  /// less, and returns to its longest assignment without conflict: target phases (Biere and Fleury,
  /// 2020).
  Answer seek_model(Budget& budget, LiteralView assumptions = {});
  /// The literal's value in the last model found. Variables made since are false.
  [[nodiscard]] bool value(Literal literal) const;
  /// After an unsatisfiable answer: assumptions that cannot all hold, not always a minimal set.
  /// Empty when the clauses alone are unsatisfiable.
  [[nodiscard]] const Literals& core() const;
  /// Whether the literal is true now: between calls, by unit propagation of the clauses alone;
  /// within `Theory::check`, in the partial assignment.
  [[nodiscard]] bool holds(Literal literal) const;

  /// The number of literals that hold now, and each of them in the order in which they came to.
  [[nodiscard]] int trail_size() const;
  [[nodiscard]] Literal trail(int position) const;
  /// How much of the trail has stayed in place since this was last asked, which tells a theory
  /// what to undo.
  int take_unchanged_trail_size();

  // Propagation alone, for a caller with a search of its own. `holds` reads the result. Retract
  // everything before adding a clause or calling `solve`.

  /// Makes the literal true, one level deeper, and propagates. If that fails it says so, learns
  /// nothing and stays at the level where it was.
  bool assume(Literal literal, Budget& budget);
  /// Keeps only the first `depth` successful assumptions.
  void retract(int depth);

  // Hints, which change the model found but never the answer. A variable is first tried false,
  // and afterwards with the value that it last had.

  /// Tries this literal at the variable's next decision.
  void set_phase(Literal literal);
  /// Tries this literal at every decision on its variable.
  void prefer(Literal literal);
  /// Decides the variable sooner, as if it had been in `conflicts` recent conflicts.
  void prioritise(Literal literal, double conflicts = 1);
  /// From `Theory::check`: makes this literal, which must be open, the next decision.
  void decide(Literal literal);
  /// Never decides the variable. Unless propagation sets it, it is false in the model, so the
  /// clauses must allow that.
  void never_decide(Literal literal);
  /// Draws new phases, each true with this probability, and a new decision order for all variables.
  /// Hints given afterwards prevail.
  void randomise(std::uint64_t seed, double true_probability = 0.5);

 private:
  friend class Meter;

  void pay_meter();

  std::unique_ptr<Engine> engine_;
  Theory* attached_ = nullptr;
  Budget* meter_ = nullptr;
};

/// Bounds an encoding. While it lives, the solver charges the budget for each variable and clause
/// as it is added, and throws kTimeLimit when the budget ends. The formula is then incomplete, and
/// must be discarded. It must not live through a search.
class Meter {
 public:
  Meter(Solver& solver, Budget& budget)
      : solver_(solver), previous_(std::exchange(solver.meter_, &budget)) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() { solver_.meter_ = previous_; }

 private:
  Solver& solver_;
  Budget* previous_;
};

}  // namespace ruleseer::sat
