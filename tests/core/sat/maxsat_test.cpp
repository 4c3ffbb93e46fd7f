#include "sat/maxsat.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <optional>

#include "base/random.hpp"
#include "base/util.hpp"

namespace ruleseer::sat {
namespace {

constexpr int kVariables = 9;
constexpr int kObjectives = 3;
using Cost = std::vector<Weight>;

struct Soft {
  Literals clause;
  Weight weight;
  int objective;
};

/// An assignment is a bit for each variable.
struct Instance {
  std::vector<Literals> hard;
  std::vector<Soft> soft;

  static bool satisfies(unsigned assignment, const Literals& clause) {
    return std::any_of(clause.begin(), clause.end(), [&](Literal literal) {
      return (((assignment >> (literal.variable() - 1)) & 1U) != 0) != literal.negated();
    });
  }

  /// With `fewest_true`, a last objective counts the true variables.
  [[nodiscard]] std::optional<Cost> cost(unsigned assignment, bool fewest_true) const {
    for (const Literals& clause : hard) {
      if (!satisfies(assignment, clause)) return std::nullopt;
    }
    Cost total(kObjectives);
    for (const Soft& each : soft) {
      if (!satisfies(assignment, each.clause)) total[each.objective] += each.weight;
    }
    if (fewest_true) total.push_back(std::popcount(assignment));
    return total;
  }

  [[nodiscard]] std::optional<Cost> optimum(bool fewest_true) const {
    std::optional<Cost> best;
    for (unsigned assignment = 0; assignment < 1U << kVariables; ++assignment) {
      const auto paid = cost(assignment, fewest_true);
      if (paid && (!best || *paid < *best)) best = paid;
    }
    return best;
  }
};

Literals random_clause(Random& random, const Literals& variables, int size) {
  Literals clause;
  for (int at = 0; at < size; ++at) {
    const Literal variable = random.pick(variables);
    clause.push_back(variable.is(random.chance(0.5)));
  }
  return clause;
}

void add_random_softs(Random& random, const Literals& variables, Instance& instance,
                      MaxSat& maxsat) {
  const int heaviest = random.chance(0.5) ? 4 : 1'000'000;
  for (int count = random.below(25); count > 0; --count) {
    const Soft soft{random_clause(random, variables, random.below(3)), 1 + random.below(heaviest),
                    random.below(kObjectives)};
    instance.soft.push_back(soft);
    maxsat.add_soft(soft.clause, soft.weight, soft.objective);
  }
}

unsigned model_of(const MaxSat& maxsat, const Literals& variables) {
  unsigned assignment = 0;
  for (int at = 0; at < kVariables; ++at) assignment |= unsigned{maxsat.value(variables[at])} << at;
  return assignment;
}

TEST(MaxSat, MatchesBruteForceAsClausesAreAdded) {
  Random random(1);
  int infeasible = 0;
  for (int trial = 0; trial < 80; ++trial) {
    MaxSat maxsat;
    Instance instance;
    const Literals variables = maxsat.solver().new_variables(kVariables);
    for (int round = 0; round < 3; ++round) {
      for (int count = random.below(20); count > 0; --count) {
        instance.hard.push_back(random_clause(random, variables, 3));
        maxsat.solver().add_clause(instance.hard.back());
      }
      add_random_softs(random, variables, instance, maxsat);
      Budget budget = Budget::unlimited();
      const auto optimum = instance.optimum(false);
      ASSERT_EQ(maxsat.solve(budget), optimum ? Outcome::kOptimal : Outcome::kInfeasible);
      infeasible += optimum ? 0 : 1;
      if (!optimum) break;
      ASSERT_EQ(instance.cost(model_of(maxsat, variables), false), optimum);
      ASSERT_EQ((Cost{maxsat.cost(0), maxsat.cost(1), maxsat.cost(2)}), optimum);
    }
  }
  EXPECT_GT(infeasible, 3);
}

/// Reveals hard clauses only when they are about to be broken, and wants few true variables.
class LazyHook : public Hook {
 public:
  LazyHook(Solver& solver, const Literals& variables, const Instance& instance, int trial)
      : solver_(solver), variables_(variables), instance_(instance), eager_(trial % 2 == 0) {}

  void check(bool complete) override {
    if (!complete && !eager_) return;
    bool added = false;
    for (const Literals& clause : instance_.hard) {
      const bool broken = std::all_of(clause.begin(), clause.end(),
                                      [&](Literal literal) { return solver_.holds(~literal); });
      if (broken) solver_.add_lemma(clause);
      added = added || broken;
    }
    Literals cut;
    for (const Literal variable : variables_) {
      if (solver_.holds(variable)) cut.push_back(~variable);
    }
    if (!added && length(cut) >= to_beat_) solver_.add_clause(cut);
  }

  bool demand_better() override {
    to_beat_ = 0;
    for (const Literal variable : variables_) to_beat_ += solver_.value(variable) ? 1 : 0;
    return true;
  }

 private:
  Solver& solver_;
  const Literals& variables_;
  const Instance& instance_;
  bool eager_;
  int to_beat_ = kVariables + 1;
};

TEST(MaxSat, MatchesBruteForceWithLazyClausesAndBounds) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    MaxSat maxsat;
    Instance instance;
    const Literals variables = maxsat.solver().new_variables(kVariables);
    for (int count = random.below(35); count > 0; --count) {
      instance.hard.push_back(random_clause(random, variables, 2 + random.below(3)));
    }
    add_random_softs(random, variables, instance, maxsat);
    LazyHook hook(maxsat.solver(), variables, instance, trial);
    Budget budget = Budget::unlimited();
    const auto optimum = instance.optimum(true);
    ASSERT_EQ(maxsat.solve(budget, {}, &hook), optimum ? Outcome::kOptimal : Outcome::kInfeasible);
    if (!optimum) continue;
    ASSERT_EQ(instance.cost(model_of(maxsat, variables), true), optimum);
  }
}

/// Seats as many pigeons as possible, which is easy to do and hard to prove.
void add_pigeons(MaxSat& maxsat, int holes) {
  std::vector<Literals> by_hole(holes);
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    const Literals seats = maxsat.solver().new_variables(holes);
    maxsat.add_soft(seats, 1);
    for (int hole = 0; hole < holes; ++hole) by_hole[hole].push_back(seats[hole]);
  }
  for (const Literals& seats : by_hole) add_at_most_one(maxsat.solver(), seats);
}

TEST(MaxSat, StopsAtTheBudgetWithItsBestModelAndResumes) {
  MaxSat maxsat;
  add_pigeons(maxsat, 12);
  Budget none = Budget::of_work(0);
  EXPECT_EQ(maxsat.solve(none), Outcome::kUnknown);
  for (int call = 0; call < 2; ++call) {
    Budget budget = Budget::of_work(5'000'000);
    EXPECT_EQ(maxsat.solve(budget), Outcome::kFeasible);
    EXPECT_EQ(maxsat.cost(), 1);
    EXPECT_LT(budget.spent(), 5'100'000);
  }
}

TEST(MaxSat, AssumptionsLastForOneCall) {
  MaxSat maxsat;
  const Literals x = maxsat.solver().new_variables(3);
  maxsat.solver().add_clause({~x[0], ~x[1]});
  maxsat.add_soft(x[0], 5);
  maxsat.add_soft(x[1], 2);
  Budget budget = Budget::unlimited();
  EXPECT_EQ(maxsat.solve(budget, Literals{x[2], x[0], x[1]}), Outcome::kInfeasible);
  Literals core = maxsat.solver().core();
  std::sort(core.begin(), core.end());
  EXPECT_EQ(core, (Literals{x[0], x[1]}));
  EXPECT_EQ(maxsat.solve(budget, Literals{x[1]}), Outcome::kOptimal);
  EXPECT_EQ(maxsat.cost(), 5);
  EXPECT_EQ(maxsat.solve(budget), Outcome::kOptimal);
  EXPECT_EQ(maxsat.cost(), 2);
}

}  // namespace
}  // namespace ruleseer::sat
