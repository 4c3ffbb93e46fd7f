#include "sat/solver.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "base/random.hpp"
#include "base/util.hpp"
#include "minisat/core/Solver.h"

namespace ruleseer::sat {
namespace {

using Minisat::CRef;
using Minisat::CRef_Undef;
using Minisat::lbool;
using Minisat::Lit;

constexpr Work kWorkPerVariable = 60;
constexpr Work kWorkPerAddedLiteral = 30;
constexpr Work kWorkPerPropagation = 40;
constexpr Work kWorkPerWatcher = 5;
constexpr Work kWorkPerDecision = 100;
constexpr Work kWorkPerConflict = 1000;
constexpr Work kWorkPerLearntLiteral = 80;
constexpr int kRestartUnit = 100;
constexpr double kLeastLearntLimit = 2000;

Lit to_minisat(Literal literal) { return Minisat::toLit(literal.index()); }

/// Term `position`, from 1, of 1 1 2 1 1 2 4 ... (Luby, Sinclair and Zuckerman, 1993).
int luby(int position) {
  int run = 1;
  while (run < position) run = 2 * run + 1;
  return run == position ? (run + 1) / 2 : luby(position - run / 2);
}

/// MiniSat reports a failed allocation with an exception of its own.
template <class Action>
auto allocating(Action action) {
  try {
    return action();
  } catch (const Minisat::OutOfMemoryException&) {
    throw std::bad_alloc();
  }
}

}  // namespace

/// MiniSat's propagation, analysis and clause store under our own main loop, which can consult a
/// budget and a theory at every step. Slicing MiniSat's loop would restart it at every slice.
class Engine : public Minisat::Solver {
 public:
  Engine() {
    Minisat::ClauseAllocator(1024).moveTo(ca);  // Its own begins with four megabytes.
    addClause(Minisat::mkLit(newVar()));        // The constants.
  }

 private:
  friend class sat::Solver;

  void add(LiteralView clause, bool lemma) {
    unpaid_ += kWorkPerAddedLiteral * (length(clause) + 1);
    if (searching_) {
      pending_.insert(pending_.end(), clause.begin(), clause.end());
      pending_.emplace_back();
      pending_lemmas_.push_back(lemma ? 1 : 0);
      return;
    }
    add_tmp.clear();
    for (const Literal literal : clause) add_tmp.push(to_minisat(literal));
    addClause_(add_tmp);
  }

  Answer run(Budget& budget, LiteralView assumed, Theory* theory) {
    core_.clear();
    assumptions.clear();
    for (const Literal literal : assumed) assumptions.push(to_minisat(literal));
    max_learnts = std::max(nClauses() * learntsize_factor, kLeastLearntLimit);
    learntsize_adjust_confl = learntsize_adjust_start_confl;
    learntsize_adjust_cnt = learntsize_adjust_start_confl;
    restarts_ = 1;
    conflicts_left_ = kRestartUnit;

    searching_ = true;
    const Answer answer = explore(budget, theory);
    searching_ = false;
    if (answer == Answer::kSatisfiable) assigns.copyTo(model);
    unpaid_ += answer == Answer::kSatisfiable ? nVars() : 0;
    backtrack(0);
    while (!pending_.empty()) attach_pending();
    budget.spend(std::exchange(unpaid_, 0));
    return answer;
  }

  Answer explore(Budget& budget, Theory* theory) {
    while (ok) {
      if (!propagate_and_learn()) continue;
      tidy();
      suggestion_ = Literal();
      const bool assumed = decisionLevel() >= assumptions.size();
      if (theory != nullptr && assumed && pending_.empty()) theory->check(false);
      if (!budget.spend(std::exchange(unpaid_, 0))) return Answer::kUnknown;
      if (!pending_.empty()) {
        attach_pending();
        continue;
      }
      Lit next = next_assumption();
      if (!core_.empty()) break;
      if (next == Minisat::lit_Undef) {
        if (!assumed)
          continue;  // The last assumptions held already; the theory has yet to see them.
        next = suggestion_.is_set() ? to_minisat(suggestion_) : pickBranchLit();
      }
      if (next != Minisat::lit_Undef) {
        unpaid_ += kWorkPerDecision;
        newDecisionLevel();
        uncheckedEnqueue(next);
        continue;
      }
      const int variables = nVars();
      if (theory != nullptr) theory->check(true);
      if (budget.exhausted()) return Answer::kUnknown;
      if (pending_.empty() && variables == nVars()) return Answer::kSatisfiable;
    }
    return Answer::kUnsatisfiable;
  }

  void backtrack(int target_level) {
    cancelUntil(target_level);
    unchanged_trail_ = std::min(unchanged_trail_, trail.size());
  }

  CRef store(const Minisat::vec<Lit>& literals, bool forgettable) {
    const CRef stored = ca.alloc(literals, forgettable);
    (forgettable ? learnts : clauses).push(stored);
    attachClause(stored);
    if (forgettable) claBumpActivity(ca[stored]);
    return stored;
  }

  CRef propagate_at_a_price() {
    const int first = qhead;
    const CRef falsified = propagate();
    for (int at = first; at < trail.size(); ++at) {
      unpaid_ += kWorkPerPropagation + kWorkPerWatcher * watches[trail[at]].size();
    }
    return falsified;
  }

  bool assume(Lit literal) {
    if (!ok || value(literal) == l_False) return false;
    newDecisionLevel();
    enqueue(literal);
    if (propagate_at_a_price() == CRef_Undef) return true;
    backtrack(decisionLevel() - 1);
    return false;
  }

  /// Whether propagation ended without conflict.
  bool propagate_and_learn() {
    const CRef falsified = propagate_at_a_price();
    if (falsified != CRef_Undef) learn_from(falsified);
    return falsified == CRef_Undef;
  }

  void learn_from(CRef falsified) {
    if (decisionLevel() == 0) {
      ok = false;
      return;
    }
    const std::uint64_t literals_before = max_literals;
    int target_level = 0;
    learnt_.clear();
    analyze(falsified, learnt_, target_level);
    unpaid_ += kWorkPerConflict + kWorkPerLearntLiteral * Work(max_literals - literals_before);
    backtrack(target_level);
    uncheckedEnqueue(learnt_[0], learnt_.size() > 1 ? store(learnt_, true) : CRef_Undef);
    varDecayActivity();
    claDecayActivity();
    --conflicts_left_;
    if (--learntsize_adjust_cnt == 0) {
      learntsize_adjust_confl *= learntsize_adjust_inc;
      learntsize_adjust_cnt = static_cast<int>(learntsize_adjust_confl);
      max_learnts *= learntsize_inc;
    }
  }

  /// Restarts and forgets clauses, when either is due.
  void tidy() {
    if (conflicts_left_ <= 0) {
      conflicts_left_ = kRestartUnit * luby(++restarts_);
      backtrack(0);
    }
    if (decisionLevel() == 0) simplify();
    if (learnts.size() - nAssigns() >= max_learnts) reduceDB();
  }

  /// The first assumption not yet made, if any. Fills the core when it is false.
  Lit next_assumption() {
    while (decisionLevel() < assumptions.size()) {
      const Lit assumption = assumptions[decisionLevel()];
      if (value(assumption) == l_Undef) return assumption;
      if (value(assumption) == l_False) {
        analyzeFinal(~assumption, conflict);
        for (int at = 0; at < conflict.size(); ++at) {
          core_.push_back(Literal::from_index(Minisat::toInt(~conflict[at])));
        }
        break;
      }
      newDecisionLevel();
    }
    return Minisat::lit_Undef;
  }

  /// Attaches the theory's last clause under the current assignment, first going back to the level
  /// at which the clause would have propagated or failed had it always been there.
  void attach_pending() {
    add_tmp.clear();
    for (pending_.pop_back(); !pending_.empty() && pending_.back().is_set(); pending_.pop_back()) {
      const Lit literal = to_minisat(pending_.back());
      // A literal that is repeated could come to be watched twice.
      if (std::exchange(seen[var(literal)], 1) == 0 || !Minisat::find(add_tmp, literal)) {
        add_tmp.push(literal);
      }
    }
    for (int at = 0; at < add_tmp.size(); ++at) seen[var(add_tmp[at])] = 0;
    const bool lemma = pending_lemmas_.back() != 0;
    pending_lemmas_.pop_back();
    if (decisionLevel() > 0 && add_tmp.size() > 1 && choose_watches()) {
      assert_watched(store(add_tmp, lemma));
    } else {
      backtrack(0);
      addClause_(add_tmp);
    }
  }

  /// The level at which the literal became false; above every level if it is not.
  [[nodiscard]] int false_since(Lit literal) const {
    return value(literal) == l_False ? level(var(literal)) : decisionLevel() + 1;
  }

  /// Moves the two literals that stay open longest to the front, and says whether there are two.
  bool choose_watches() {
    for (int watch = 0; watch < 2; ++watch) {
      for (int at = watch + 1; at < add_tmp.size(); ++at) {
        if (false_since(add_tmp[at]) > false_since(add_tmp[watch])) {
          std::swap(add_tmp[at], add_tmp[watch]);
        }
      }
    }
    return var(add_tmp[0]) != var(add_tmp[1]) && false_since(add_tmp[1]) > 0;
  }

  void assert_watched(CRef stored) {
    const Lit first = add_tmp[0];
    const int since = false_since(add_tmp[1]);
    if (since > decisionLevel()) return;
    if (value(first) == l_True && level(var(first)) <= since) return;
    backtrack(since);
    if (value(first) == l_False) {
      learn_from(stored);
    } else {
      uncheckedEnqueue(first, stored);
    }
  }

  Work unpaid_ = 0;
  bool searching_ = false;
  int restarts_ = 0;
  int conflicts_left_ = 0;
  int unchanged_trail_ = 0;
  Literal suggestion_;
  Literals core_;
  /// The theory's clauses, each followed by an unset literal.
  Literals pending_;
  std::vector<int> pending_lemmas_;
  Minisat::vec<Lit> learnt_;
};

Solver::Solver() : engine_(allocating([] { return std::make_unique<Engine>(); })) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Literal Solver::new_variable() {
  engine_->unpaid_ += kWorkPerVariable;
  return Literal::from_index(2 * allocating([&] { return engine_->newVar(); }));
}

Literals Solver::new_variables(int count) {
  Literals variables(count);
  for (Literal& variable : variables) variable = new_variable();
  return variables;
}

void Solver::add_clause(LiteralView clause) {
  allocating([&] { engine_->add(clause, false); });
}

void Solver::add_lemma(LiteralView clause) {
  allocating([&] { engine_->add(clause, true); });
}

int Solver::variable_count() const { return engine_->nVars(); }
int Solver::clause_count() const { return engine_->nClauses(); }

Answer Solver::solve(Budget& budget, LiteralView assumptions, Theory* theory) {
  return allocating([&] { return engine_->run(budget, assumptions, theory); });
}

bool Solver::value(Literal literal) const {
  const int variable = literal.variable();
  const bool set = variable < engine_->model.size() && engine_->model[variable] == l_True;
  return set != literal.negated();
}

const Literals& Solver::core() const { return engine_->core_; }

bool Solver::holds(Literal literal) const { return engine_->value(to_minisat(literal)) == l_True; }

int Solver::trail_size() const { return engine_->trail.size(); }

Literal Solver::trail(int position) const {
  return Literal::from_index(Minisat::toInt(engine_->trail[position]));
}

int Solver::take_unchanged_trail_size() {
  return std::exchange(engine_->unchanged_trail_, trail_size());
}

bool Solver::assume(Literal literal, Budget& budget) {
  const bool held = allocating([&] { return engine_->assume(to_minisat(literal)); });
  budget.spend(std::exchange(engine_->unpaid_, 0) + kWorkPerPropagation);
  return held;
}

void Solver::retract(int depth) { engine_->backtrack(depth); }

void Solver::decide(Literal literal) { engine_->suggestion_ = literal; }

void Solver::set_phase(Literal literal) {
  engine_->polarity[literal.variable()] = static_cast<char>(literal.negated());
}

// MiniSat's polarity is the sign of the literal to try.
void Solver::prefer(Literal literal) {
  engine_->setPolarity(literal.variable(), lbool(literal.negated()));
}

void Solver::prioritise(Literal literal, double conflicts) {
  engine_->varBumpActivity(literal.variable(), engine_->var_inc * conflicts);
}

void Solver::never_decide(Literal literal) { engine_->setDecisionVar(literal.variable(), false); }

void Solver::randomise(std::uint64_t seed, double true_probability) {
  constexpr double kWellBelowOneConflict = 1e-3;
  Random random(seed);
  engine_->var_inc = 1;
  for (int variable = 0; variable < variable_count(); ++variable) {
    engine_->polarity[variable] = static_cast<char>(!random.chance(true_probability));
    engine_->activity[variable] = random.uniform() * kWellBelowOneConflict;
  }
  allocating([&] { engine_->rebuildOrderHeap(); });
  engine_->unpaid_ += kWorkPerVariable * variable_count() / 2;
}

}  // namespace ruleseer::sat
