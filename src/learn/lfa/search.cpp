#include "learn/lfa/search.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::lfa {
namespace {

constexpr Work kLeastStretch = 100'000;
constexpr int kFailuresPerSystematicStretch = 200;
constexpr int kFailuresPerVariedStretch = 40;
constexpr int kFailuresBeforeVarying = 200;
constexpr double kAdaptation = 0.05;
constexpr double kChanceOfNoGuide = 0.25;
/// How many waiting examples one candidate may bring into the search.
constexpr int kMostCounterexamples = 32;

}  // namespace

Search::Search(Space& space, Negatives& negatives, int relations, const Task& task, Budget& budget)
    : space_(space),
      negatives_(negatives),
      draft_(space, maxsat_.solver(), relations),
      duties_(space, negatives, draft_, maxsat_.solver(), budget),
      task_(task),
      random_(task.seed) {
  budget.spend(Work{relations} * (100 + space.words()));
}

void Search::adopt(Candidate candidate) {
  task_.budget.reserve(candidate.result_work());
  best_ = std::move(candidate);
}

bool Search::run(Budget& budget, bool optimising) {
  optimising_ = optimising;
  bool finished = cut_short_;
  while (!finished && !budget.exhausted()) {
    task_.observer.report({"lfa", task_.budget.fraction_used(), relations(), space_.arity()});
    const bool vary = failures() >= kFailuresBeforeVarying && varied_work_ < systematic_work_;
    finished = vary ? explore(budget) : run_stretch(budget, {}, false);
  }
  return finished;
}

/// Says whether the whole search got to its end. A neighbourhood grows when it is searched through
/// in time, and shrinks when it is not.
bool Search::explore(Budget& budget) {
  const bool guided = !random_.chance(kChanceOfNoGuide);
  const bool through = run_stretch(budget, guided ? neighbourhood() : sat::Literals(), true);
  if (guided && best_) kept_part_ += kAdaptation * (through ? -kept_part_ : 1 - kept_part_);
  // The solver's answer rests on no assumption when it is a network, or a proof for all of them.
  return through && maxsat_.solver().core().empty();
}

sat::Literals Search::neighbourhood() {
  sat::Literals kept;
  for (const sat::Literal literal : guide_) {
    if (random_.chance(kept_part_)) kept.push_back(literal);
  }
  return kept;
}

bool Search::run_stretch(Budget& budget, sat::LiteralView assumptions, bool varied) {
  // Measured, since a failure may take microseconds or a large part of a second.
  const Work per_failure = (systematic_work_ + varied_work_) / (failures() + 1);
  const Work work =
      per_failure * (varied ? kFailuresPerVariedStretch : kFailuresPerSystematicStretch);
  Budget stretch = budget.capped(std::max(work, kLeastStretch));
  budget_ = &stretch;
  varied_ = varied;
  const sat::Outcome outcome = maxsat_.solve(stretch, assumptions, this);
  budget_ = nullptr;
  (varied ? varied_work_ : systematic_work_) += stretch.spent();
  return outcome == sat::Outcome::kOptimal || outcome == sat::Outcome::kInfeasible;
}

bool Search::demand_better() {
  cut_short_ = !Candidate::is_small_enough(space_, draft_.scope_count(), task_.budget);
  if (proposed_ && (!best_ || !cut_short_)) adopt(std::move(*proposed_));
  return optimising_ && !cut_short_;
}

// The solver decides no variable unless it is asked to, so an assignment is complete as soon as
// this lets it pass.
void Search::check(bool complete) {
  if (complete) return;
  draft_.follow(*budget_);
  const int least_scopes = best_ ? best_->scope_count() : 0;
  if (draft_.scope_count() < least_scopes) {
    cut_below(least_scopes);
    return;
  }
  bool settled = false;
  while (!settled && !budget_->exhausted()) {
    settled = duties_.act(least_scopes, varied_ ? &random_ : nullptr, *budget_) || judge_draft();
  }
}

void Search::cut_below(int least_scopes) {
  sat::Literals clause;
  draft_.blame_for_count(least_scopes, *budget_);
  draft_.take_reason(clause);
  maxsat_.solver().add_lemma(clause);
  ++cuts_;
}

/// The draft rejects every listed example. Cuts it off or proposes it, and says so; or lists some
/// waiting examples that it accepts.
bool Search::judge_draft() {
  const bool whole = Candidate::is_small_enough(space_, draft_.scope_count(), task_.budget);
  budget_->spend(Work{2} * relations() * (space_.words() + 200));
  std::optional<Candidate> candidate =
      Candidate::close(space_, whole ? draft_.all_scopes() : duties_.scopes_in_use(), *budget_);
  if (!candidate) return false;
  if (whole && best_ && !candidate->beats(*best_)) {
    // More tuples would either leave the same closed network, or lose a scope.
    cut_below(candidate->scope_count() + 1);
    return true;
  }
  int accepted = 0;
  for (int index = 0; index < length(negatives_.waiting()) && !budget_->exhausted(); ++index) {
    if (candidate->rejects(negatives_.waiting()[index], *budget_)) continue;
    negatives_.list(index--, *budget_);
    if (++accepted == kMostCounterexamples || negatives_.hopeless()) break;
  }
  if (accepted > 0 || budget_->exhausted()) return false;
  proposed_ = std::move(candidate);
  guide_ = draft_.costly_tuples();
  return true;
}

}  // namespace ruleseer::lfa
