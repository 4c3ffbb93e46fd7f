#include "sat/engine.hpp"

#include <algorithm>
#include <utility>

#include "base/util.hpp"

namespace ruleseer::sat {
namespace {

using Minisat::CRef;
using Minisat::CRef_Undef;
using Minisat::Lit;

constexpr Work kWorkPerAddedLiteral = 30;
constexpr Work kWorkPerPropagation = 40;
constexpr Work kWorkPerWatcher = 5;
constexpr Work kWorkPerDecision = 100;
constexpr Work kWorkPerConflict = 1000;
constexpr Work kWorkPerLearntLiteral = 80;
constexpr Work kWorkPerSortedClause = 150;
constexpr int kRestartUnit = 100;
constexpr double kDecay = 0.95;
// For a search that seeks a model, once it has proved to be a hard one.
constexpr int kConflictsBeforeTargets = 300;
constexpr int kConflictsPerTarget = 5000;
constexpr int kSlowRestartUnit = 300;
constexpr double kSlowDecay = 0.98;
constexpr double kLeastLearntLimit = 5000;
constexpr double kRoomAfterForgetting = 1.3;

/// Term `position`, from 1, of 1 1 2 1 1 2 4 ... (Luby, Sinclair and Zuckerman, 1993).
int luby(int position) {
  int run = 1;
  while (run < position) run = (2 * run) + 1;
  return run == position ? (run + 1) / 2 : luby(position - (run / 2));
}

}  // namespace

// The limit on learnt clauses grows over the engine's life, rather than afresh in each call, so
// that many short calls can finish what one long call would.
Engine::Engine() {
  Minisat::ClauseAllocator(1024).moveTo(ca);  // Its own begins with four megabytes.
  max_learnts = kLeastLearntLimit;
  learntsize_adjust_confl = learntsize_adjust_start_confl;
  learntsize_adjust_cnt = learntsize_adjust_start_confl;
  addClause(Minisat::mkLit(newVar()));  // The constants.
}

void Engine::add(LiteralView clause, bool lemma) {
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

Answer Engine::run(Budget& budget, LiteralView assumed, Theory* theory, bool seeks_model) {
  seeks_model_ = seeks_model;
  conflicts_ = 0;
  target_size_ = 0;
  targets_.clear();
  var_decay = kDecay;
  core_.clear();
  assumptions.clear();
  for (const Literal literal : assumed) assumptions.push(to_minisat(literal));
  max_learnts = std::max(max_learnts, nClauses() * learntsize_factor);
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

Answer Engine::explore(Budget& budget, Theory* theory) {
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
    // The last assumptions may have held already, and the theory has yet to see them.
    if (next == Minisat::lit_Undef && !assumed) continue;
    if (assumed) next = suggestion_.is_set() ? to_minisat(suggestion_) : next_decision();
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

void Engine::backtrack(int target_level) {
  cancelUntil(target_level);
  unchanged_trail_ = std::min(unchanged_trail_, trail.size());
}

CRef Engine::store(const Minisat::vec<Lit>& literals, bool forgettable) {
  const CRef stored = ca.alloc(literals, forgettable);
  (forgettable ? learnts : clauses).push(stored);
  attachClause(stored);
  if (forgettable) claBumpActivity(ca[stored]);
  return stored;
}

CRef Engine::propagate_at_a_price() {
  const int first = qhead;
  const CRef falsified = propagate();
  for (int at = first; at < trail.size(); ++at) {
    unpaid_ += kWorkPerPropagation + kWorkPerWatcher * watches[trail[at]].size();
  }
  return falsified;
}

bool Engine::assume(Lit literal) {
  unpaid_ += kWorkPerPropagation;
  if (!ok || value(literal) == l_False) return false;
  newDecisionLevel();
  enqueue(literal);
  if (propagate_at_a_price() == CRef_Undef) return true;
  backtrack(decisionLevel() - 1);
  return false;
}

/// Whether propagation ended without conflict.
bool Engine::propagate_and_learn() {
  const CRef falsified = propagate_at_a_price();
  if (falsified != CRef_Undef) learn_from(falsified);
  return falsified == CRef_Undef;
}

void Engine::learn_from(CRef falsified) {
  if (decisionLevel() == 0) {
    ok = false;
    return;
  }
  if (seeks_model_ && ++conflicts_ > kConflictsBeforeTargets) update_targets();
  const std::uint64_t literals_before = max_literals;
  int target_level = 0;
  learnt_.clear();
  analyze(falsified, learnt_, target_level);
  unpaid_ +=
      kWorkPerConflict + kWorkPerLearntLiteral * static_cast<Work>(max_literals - literals_before);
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

/// Keeps the longest assignment that had no conflict. Its length is forgotten now and then, so that
/// the search does not stay near one that cannot be completed.
void Engine::update_targets() {
  var_decay = kSlowDecay;
  if (conflicts_ % kConflictsPerTarget == 0) target_size_ = 0;
  if (trail_lim.last() <= target_size_) return;
  target_size_ = trail_lim.last();
  targets_.resize(nVars(), Minisat::lit_Undef);
  for (int at = 0; at < target_size_; ++at) targets_[var(trail[at])] = trail[at];
  unpaid_ += target_size_;
}

Lit Engine::next_decision() {
  const Lit picked = pickBranchLit();
  const bool has_target = picked != Minisat::lit_Undef && var(picked) < length(targets_) &&
                          targets_[var(picked)] != Minisat::lit_Undef;
  return has_target ? targets_[var(picked)] : picked;
}

/// Restarts and forgets clauses, when either is due.
void Engine::tidy() {
  if (conflicts_left_ <= 0) {
    conflicts_left_ = (targets_.empty() ? kRestartUnit : kSlowRestartUnit) * luby(++restarts_);
    backtrack(0);
  }
  if (decisionLevel() == 0) simplify();
  if (learnts.size() - nAssigns() < max_learnts) return;
  unpaid_ += kWorkPerSortedClause * learnts.size();
  reduceDB();
  // Binary clauses are never forgotten, and must not fill the store by themselves.
  max_learnts = std::max(max_learnts, learnts.size() * kRoomAfterForgetting);
}

/// The first assumption not yet made, if any. Fills the core when it is false.
Lit Engine::next_assumption() {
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
void Engine::attach_pending() {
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
int Engine::false_since(Lit literal) const {
  return value(literal) == l_False ? level(var(literal)) : decisionLevel() + 1;
}

/// Moves the two literals that stay open longest to the front, and says whether there are two.
bool Engine::choose_watches() {
  for (int watch = 0; watch < 2; ++watch) {
    for (int at = watch + 1; at < add_tmp.size(); ++at) {
      if (false_since(add_tmp[at]) > false_since(add_tmp[watch])) {
        std::swap(add_tmp[at], add_tmp[watch]);
      }
    }
  }
  return var(add_tmp[0]) != var(add_tmp[1]) && false_since(add_tmp[1]) > 0;
}

void Engine::assert_watched(CRef stored) {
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

}  // namespace ruleseer::sat
