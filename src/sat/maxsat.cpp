#include "sat/maxsat.hpp"

#include <algorithm>
#include <functional>

#include "base/util.hpp"

namespace ruleseer::sat {

void MaxSat::add_soft(LiteralView clause, Weight weight, int objective) {
  add_soft(any_of(solver_, clause), weight, objective);
}

void MaxSat::add_soft(Literal literal, Weight weight, int objective) {
  if (objective >= length(objectives_)) objectives_.resize(objective + 1);
  objectives_[objective].penalties.push_back({~literal, weight});
  objectives_[objective].sum.reset();
  // Trying to satisfy it every time makes each step of the linear search a long one.
  solver_.prefer(literal);
}

Weight MaxSat::cost(int objective) const {
  Weight total = 0;
  if (objective >= length(objectives_)) return total;
  for (const Term& penalty : objectives_[objective].penalties) {
    if (value(penalty.literal)) total += penalty.weight;
  }
  return total;
}

void MaxSat::relax_until_feasible(Budget& budget) {
  if (objectives_.empty()) return;
  std::vector<Term> kept = objectives_[0].penalties;
  std::ranges::stable_sort(kept, std::greater(), &Term::weight);
  while (!budget.exhausted()) {
    Literals assumed;
    for (const Term& penalty : kept) assumed.push_back(~penalty.literal);
    Budget part = budget.share(0.25);
    const Answer answer = solver_.seek_model(part, assumed);
    if (answer == Answer::kSatisfiable) solved_variables_ = solver_.variable_count();
    if (answer == Answer::kSatisfiable || kept.empty()) return;
    const Literals& core = solver_.core();
    const auto lightest =
        std::find_first_of(assumed.rbegin(), assumed.rend(), core.begin(), core.end());
    if (lightest == assumed.rend()) {
      kept.resize(kept.size() / 2);
    } else {
      kept.erase(kept.begin() + (assumed.rend() - lightest - 1));
    }
  }
}

Outcome MaxSat::solve(Budget& budget, LiteralView assumptions, Hook* hook) {
  Literals assumed(assumptions.begin(), assumptions.end());
  Answer answer = first_model(budget, assumed, hook);
  if (answer == Answer::kUnknown) return Outcome::kUnknown;
  if (answer == Answer::kUnsatisfiable) return Outcome::kInfeasible;
  if (!objectives_.empty()) solved_variables_ = solver_.variable_count();

  for (int objective = 0; objective < length(objectives_); ++objective) {
    if (!minimise(objective, budget, assumed, hook)) return Outcome::kFeasible;
  }
  while (answer == Answer::kSatisfiable && hook != nullptr && hook->demand_better()) {
    answer = solver_.solve(budget, assumed, hook);
  }
  return answer == Answer::kUnknown ? Outcome::kFeasible : Outcome::kOptimal;
}

/// A model that pays no penalty which the last best one did not, or failing that, any model.
Answer MaxSat::first_model(Budget& budget, const Literals& assumptions, Hook* hook) {
  if (solved_variables_ > 0) {
    Literals as_before = assumptions;
    for (const Objective& objective : objectives_) {
      for (const Term& penalty : objective.penalties) {
        const bool known = penalty.literal.variable() < solved_variables_;
        if (known && !value(penalty.literal)) as_before.push_back(~penalty.literal);
      }
    }
    Budget part = budget.share(0.25);
    if (solver_.solve(part, as_before, hook) == Answer::kSatisfiable) return Answer::kSatisfiable;
  }
  return solver_.solve(budget, assumptions, hook);
}

/// Says whether the minimum was proved, and if so adds it to the assumptions.
bool MaxSat::minimise(int objective, Budget& budget, Literals& assumptions, Hook* hook) {
  Objective& minimised = objectives_[objective];
  assumptions.emplace_back();
  Answer answer = Answer::kSatisfiable;
  while (answer == Answer::kSatisfiable && cost(objective) > 0) {
    const Weight paid = cost(objective);
    assumptions.back() = cost_at_most(minimised, paid - 1, paid);
    answer = solver_.solve(budget, assumptions, hook);
    budget.spend(length(minimised.penalties));
  }
  if (answer == Answer::kUnknown) return false;
  const bool last = objective + 1 == length(objectives_) && hook == nullptr;
  if (!last) assumptions.back() = cost_at_most(minimised, cost(objective), cost(objective));
  return true;
}

Literal MaxSat::cost_at_most(Objective& objective, Weight bound, Weight highest_bound) {
  if (!objective.sum || objective.highest_bound < bound) {
    objective.sum.emplace(solver_, objective.penalties, highest_bound);
    objective.highest_bound = highest_bound;
  }
  const Literal within = objective.sum->at_most(bound);
  // Adders propagate little, so say outright which penalties are too heavy on their own.
  for (const Term& penalty : objective.penalties) {
    if (penalty.weight > bound) solver_.add_clause({~within, ~penalty.literal});
  }
  return within;
}

}  // namespace ruleseer::sat
