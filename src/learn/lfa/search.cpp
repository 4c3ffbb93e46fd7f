#include "learn/lfa/search.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::lfa {
namespace {

constexpr Work kWorkForAnchors = 1'000'000;
/// Past these, a decision takes the hardest example seen so far.
constexpr int kMostDutiesCompared = 16;
constexpr Work kMostWorkPerDecision = 5'000'000;
constexpr double kWeightGrowth = 1.02;
/// How many waiting examples one candidate may bring into the search.
constexpr int kMostCounterexamples = 32;

/// One of the scopes that is in the set, or -1.
int first_within(std::span<const int> scopes, const Bitset& set) {
  for (const int scope : scopes) {
    if (set.test(scope)) return scope;
  }
  return -1;
}

}  // namespace

Search::Search(Space& space, Negatives& negatives, int relations, Budget& budget)
    : space_(space), negatives_(negatives), draft_(space, maxsat_.solver(), relations) {
  Budget part = budget.capped(relations > 1 ? kWorkForAnchors : 0);
  anchors_ = choose_anchors(space, negatives, relations + 1, part);
  if (length(anchors_) > relations && anchors_.back().pinned) maxsat_.solver().add_clause({});

  add_new_duties();
  for (int index = 0; index < std::min(relations, length(anchors_)); ++index) {
    Duty& duty = duties_[anchors_[index].negative];
    duty.anchor = index;
    duty.first_relation = anchors_[index].pinned ? index : 0;
    duty.end_relation = index + 1;
  }
  std::vector<Duty> ordered;
  for (const int negative : hardest_first(negatives)) ordered.push_back(duties_[negative]);
  duties_ = std::move(ordered);
  budget.spend(Work{200} * length(duties_) + Work{relations} * space.words());
}

void Search::add_new_duties() {
  while (length(duties_) < negatives_.size()) {
    duties_.push_back({.negative = length(duties_), .end_relation = relations()});
  }
}

bool Search::run(Budget& budget, bool optimising) {
  if (cut_short_) return true;
  budget_ = &budget;
  optimising_ = optimising;
  const sat::Outcome outcome = maxsat_.solve(budget, {}, this);
  return outcome == sat::Outcome::kOptimal || outcome == sat::Outcome::kInfeasible;
}

bool Search::demand_better() {
  if (!best_ || !cut_short_) best_ = std::move(proposed_);
  return optimising_ && !cut_short_;
}

// No variable is decided unless this asks for it, so an assignment is complete as soon as it lets
// one pass.
void Search::check(bool complete) {
  if (complete) return;
  draft_.follow(*budget_);
  if (draft_.scope_count() < least_scopes()) {
    cut_below(least_scopes());
    return;
  }
  bool settled = false;
  while (!settled && !budget_->exhausted()) {
    add_new_duties();
    settled = branch() || judge_draft();
  }
}

/// Acts on the hardest duty that is not done, and says whether there was one.
bool Search::branch() {
  const Work start = budget_->spent();
  int hardest = -1;
  Ways fewest;
  int compared = 0;
  int index = 0;
  for (; index < length(duties_) && compared < kMostDutiesCompared; ++index) {
    Duty& duty = duties_[index];
    if (still_done(duty)) continue;
    const double enough = hardest < 0 ? 1e9 : fewest.count * duty.weight / duties_[hardest].weight;
    const Ways ways = count_ways(duty, static_cast<int>(std::clamp(enough + 0.999, 2.0, 1e9)));
    if (budget_->exhausted()) return true;
    if (ways.done) continue;
    ++compared;
    if (ways.count < enough || ways.count <= 1) {
      hardest = index;
      fewest = ways;
    }
    if (fewest.count <= 1 || budget_->spent() - start > kMostWorkPerDecision) break;
  }
  budget_->spend(Work{6} * index);
  if (hardest < 0) return false;

  if (fewest.count > 1) {
    maxsat_.solver().decide(draft_.forbids(fewest.relation, fewest.tuple));
    return true;
  }
  state_clause(duties_[hardest]);
  if (fewest.count == 0) {
    ++failures_;
    duties_[hardest].weight += weight_step_;
    weight_step_ *= kWeightGrowth;
    if (weight_step_ > 1e50) {
      for (Duty& duty : duties_) duty.weight = std::max(duty.weight / 1e50, 1e-50);
      weight_step_ /= 1e50;
    }
    std::rotate(duties_.begin(), duties_.begin() + hardest, duties_.begin() + hardest + 1);
  }
  return true;
}

const Witnesses& Search::witnesses(const Duty& duty, int relation) const {
  return relation == duty.anchor ? anchors_[relation].increasing
                                 : negatives_.witnesses(duty.negative);
}

bool Search::still_done(const Duty& duty) const {
  return duty.tuple >= 0 && draft_.scopes(duty.relation).test(duty.scope) &&
         draft_.is_free(duty.relation, duty.tuple);
}

/// A tuple that costs no scope does the duty at once, since the closed network forbids it anyway.
/// Past `enough` ways, only tuples already known to be free are looked at.
Search::Ways Search::count_ways(Duty& duty, int enough) {
  const int slack = draft_.scope_count() - least_scopes();
  const Work start = budget_->spent();
  Ways ways;
  for (int relation = duty.first_relation; relation < duty.end_relation; ++relation) {
    const Witnesses& all = witnesses(duty, relation);
    budget_->spend(Work{8} * length(all.options()) + all.size());
    for (const Witnesses::Option& option : all.options()) {
      if (ways.count >= enough ? !draft_.is_free(relation, option.tuple)
                               : draft_.is_excluded(relation, option.tuple)) {
        continue;
      }
      const int scope = first_within(all.scopes(option), draft_.scopes(relation));
      if (scope < 0) continue;
      const int loss = draft_.loss(relation, option.tuple, slack, *budget_);
      if (loss == 0) {
        duty.relation = relation;
        duty.tuple = option.tuple;
        duty.scope = scope;
        return {.done = true};
      }
      if (budget_->exhausted()) return ways;
      if (loss > slack) continue;
      if (ways.count++ == 0 || loss < ways.loss)
        ways = {false, ways.count, relation, option.tuple, loss};
      if (ways.count > 1 && budget_->spent() - start > kMostWorkPerDecision) enough = 0;
    }
  }
  return ways;
}

/// "While these tuples are forbidden, one of those must be": the duty's remaining options, and the
/// reason why it has no others.
void Search::state_clause(const Duty& duty) {
  const int slack = draft_.scope_count() - least_scopes();
  clause_.clear();
  for (int relation = duty.first_relation; relation < duty.end_relation; ++relation) {
    const Witnesses& all = witnesses(duty, relation);
    budget_->spend(Work{15} * (length(all.options()) + all.size()));
    for (const Witnesses::Option& option : all.options()) {
      if (first_within(all.scopes(option), draft_.scopes(relation)) < 0) {
        for (const int scope : all.scopes(option)) draft_.blame_for_scope(relation, scope);
      } else if (!draft_.is_excluded(relation, option.tuple) &&
                 draft_.loss(relation, option.tuple, slack, *budget_) > slack) {
        draft_.blame_for_count(relation, option.tuple, least_scopes(), *budget_);
      } else {
        clause_.push_back(draft_.forbids(relation, option.tuple));
      }
    }
  }
  draft_.take_reason(clause_);
  maxsat_.solver().add_lemma(clause_);
}

void Search::cut_below(int least) {
  clause_.clear();
  draft_.blame_for_count(least, *budget_);
  draft_.take_reason(clause_);
  maxsat_.solver().add_lemma(clause_);
}

/// The draft rejects every listed example. Cuts it off or proposes it, and says so; or lists some
/// waiting examples that it accepts.
bool Search::judge_draft() {
  const bool whole = Candidate::is_small_enough(space_, draft_.scope_count());
  std::optional<Candidate> candidate =
      Candidate::close(space_, whole ? draft_.all_scopes() : scopes_in_use(), *budget_);
  budget_->spend(Work{2} * relations() * (space_.words() + 200));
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
  cut_short_ = !whole;
  return true;
}

/// For each relation, the scopes on which it does a duty.
std::vector<Bitset> Search::scopes_in_use() const {
  std::vector<Bitset> scopes(relations(), Bitset(space_.scope_count()));
  for (const Duty& duty : duties_) scopes[duty.relation].set(duty.scope);
  return scopes;
}

}  // namespace ruleseer::lfa
