#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sat/encodings.hpp"
#include "sat/solver.hpp"

namespace ruleseer::sat {

enum class Outcome : std::uint8_t {
  /// There is a model, and none is better.
  kOptimal,
  /// There is a model; the budget ended before the proof.
  kFeasible,
  kInfeasible,
  /// The budget ended before the first model.
  kUnknown,
};

/// Hard clauses that are added lazily and, optionally, an objective that is bounded lazily.
class Hook : public Theory {
 public:
  /// Hears of each model that is optimal for the soft clauses. A hook with an objective of its own,
  /// which ranks below theirs, notes the model's score and returns true. From then on its `check`
  /// must cut off every assignment that does not score strictly better.
  virtual bool demand_better() { return false; }
};

/// Weighted partial MaxSAT by linear search from above (Le Berre and Parrain, 2010): find a model,
/// demand a cheaper one, and repeat. Objectives are minimised one after the other (Marques-Silva
/// and co-authors, 2011). Bounds are only ever assumed, so that hard and soft clauses may be added
/// between calls, and all that was learned still holds.
class MaxSat {
 public:
  MaxSat() = default;
  MaxSat(const MaxSat&) = delete;
  MaxSat& operator=(const MaxSat&) = delete;
  ~MaxSat() = default;

  /// For variables, hard clauses and hints.
  Solver& solver() { return solver_; }

  /// A model that falsifies the clause pays `weight`, which must be positive, on this objective.
  /// Objective 0 matters most; each later one only breaks the ties of those before it.
  void add_soft(LiteralView clause, Weight weight, int objective = 0);
  void add_soft(Literal literal, Weight weight, int objective = 0);

  /// Seeks a good model for `solve` to start from. It assumes every soft clause, and gives up the
  /// lightest of each core, or the lighter half when a search is too long.
  void relax_until_feasible(Budget& budget);

  /// Searches until proof or the end of the budget. A later call starts from the best model of
  /// this one, if that still is a model.
  Outcome solve(Budget& budget, LiteralView assumptions = {}, Hook* hook = nullptr);

  /// The literal's value in the best model of the last call that found one.
  [[nodiscard]] bool value(Literal literal) const { return solver_.value(literal); }
  /// What that model pays.
  [[nodiscard]] Weight cost(int objective = 0) const;

 private:
  struct Objective {
    /// Each literal is true when its soft clause is false.
    std::vector<Term> penalties;
    /// Built when first needed, for bounds up to `highest_bound`.
    std::optional<Sum> sum;
    Weight highest_bound = 0;
  };

  Answer first_model(Budget& budget, const Literals& assumptions, Hook* hook);
  bool minimise(int objective, Budget& budget, Literals& assumptions, Hook* hook);
  Literal cost_at_most(Objective& objective, Weight bound, Weight highest_bound);

  Solver solver_;
  std::vector<Objective> objectives_;
  /// The number of variables that the best model covers; 0 before there is one.
  int solved_variables_ = 0;
};

}  // namespace ruleseer::sat
