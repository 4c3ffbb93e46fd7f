#include "learn/lfa/duties.hpp"

#include <algorithm>
#include <limits>

namespace ruleseer::lfa {
namespace {

constexpr Work kWorkForAnchors = 1'000'000;
// Past either of these, a decision goes by what it has seen so far.
constexpr int kMostDutiesCompared = 10;
constexpr Work kMostWorkPerDecision = 5'000'000;
constexpr double kLeastEffort = 0.05;
/// How much the losses of ways are blurred, to vary the choice among them.
constexpr double kBlur = 0.5;

/// One of the scopes that is in the set, or -1.
int first_within(std::span<const int> scopes, const Bitset& set) {
  for (const int scope : scopes) {
    if (set.test(scope)) return scope;
  }
  return -1;
}

}  // namespace

Duties::Duties(Space& space, Negatives& negatives, Draft& draft, sat::Solver& solver,
               Budget& budget)
    : space_(space), negatives_(negatives), draft_(draft), solver_(solver) {
  const int relations = draft.relations();
  add_new_duties();
  last_failed_first_ = hardest_first_ = hardest_first(negatives);
  budget.spend(Work{200} * length(duties_));

  Budget part = budget.capped(relations > 1 ? kWorkForAnchors : 0);
  anchors_ = choose_anchors(space, negatives, hardest_first_, relations + 1, part);
  if (length(anchors_) > relations && anchors_.back().pinned) solver.add_clause({});
  for (int index = 0; index < std::min(relations, length(anchors_)); ++index) {
    Duty& duty = duties_[anchors_[index].negative];
    duty.anchor = index;
    duty.first_relation = anchors_[index].pinned ? index : 0;
    duty.end_relation = index + 1;
  }
}

void Duties::add_new_duties() {
  for (int negative = length(duties_); negative < negatives_.size(); ++negative) {
    duties_.push_back({.negative = negative, .end_relation = draft_.relations()});
    hardest_first_.push_back(negative);
    last_failed_first_.push_back(negative);
  }
}

bool Duties::act(int least_scopes, Random* random, Budget& budget) {
  least_scopes_ = least_scopes;
  slack_ = draft_.scope_count() - least_scopes;
  budget_ = &budget;
  add_new_duties();

  std::vector<int>& order = random == nullptr ? hardest_first_ : last_failed_first_;
  const Work deadline = budget.spent() + kMostWorkPerDecision;
  auto hardest = order.end();
  double least_effort = std::numeric_limits<double>::infinity();
  auto at = order.begin();
  for (int compared = 0; at != order.end() && compared < kMostDutiesCompared; ++at) {
    Duty& duty = duties_[*at];
    if (still_done(duty)) continue;
    const double weight = random == nullptr ? 1 : duty.weight;
    const std::optional<double> effort = list_ways(duty, least_effort * weight);
    if (budget.exhausted()) return true;
    if (!effort) continue;
    ++compared;
    if (*effort / weight < least_effort || ways_.size() <= 1) {
      least_effort = *effort / weight;
      hardest = at;
      hardest_ways_.swap(ways_);
    }
    if (hardest_ways_.size() <= 1 || budget.spent() > deadline) break;
  }
  budget.spend(Work{8} * (at - order.begin()));
  if (hardest == order.end()) return false;

  if (hardest_ways_.size() > 1) {
    const Way way =
        random == nullptr ? std::ranges::min(hardest_ways_, {}, &Way::loss) : gentlest_way(*random);
    solver_.decide(draft_.forbids(way.relation, way.tuple));
    return true;
  }
  state_clause(duties_[*hardest]);
  if (hardest_ways_.empty()) ++failures_;
  if (hardest_ways_.empty() && random != nullptr) {
    ++duties_[*hardest].weight;
    std::rotate(order.begin(), hardest, hardest + 1);
  }
  return true;
}

const Witnesses& Duties::witnesses(const Duty& duty, int relation) const {
  return relation == duty.anchor ? anchors_[relation].increasing
                                 : negatives_.witnesses(duty.negative);
}

bool Duties::still_done(const Duty& duty) const {
  const auto [relation, tuple, scope] = duty.witness;
  return tuple >= 0 && draft_.scopes(relation).test(scope) && draft_.is_free(relation, tuple);
}

/// Gives the effort of trying every way, or nothing if the duty turns out to be done: a tuple that
/// costs no scope does it at once, since the closed network forbids that tuple anyway. Once two
/// ways or more make up enough effort, it looks only at tuples already known to cost nothing.
std::optional<double> Duties::list_ways(Duty& duty, double enough_effort) {
  const Work deadline = budget_->spent() + kMostWorkPerDecision;
  ways_.clear();
  double effort = 0;
  bool enough = false;
  for (int relation = duty.first_relation; relation < duty.end_relation; ++relation) {
    const Witnesses& all = witnesses(duty, relation);
    budget_->spend((Work{10} * length(all.options())) + all.size());
    for (const Witnesses::Option& option : all.options()) {
      const int tuple = option.tuple;
      if (enough ? !draft_.is_free(relation, tuple) : draft_.is_excluded(relation, tuple)) continue;
      const int scope = first_within(all.scopes(option), draft_.scopes(relation));
      if (scope < 0) continue;
      const int loss = draft_.loss(relation, tuple, slack_, *budget_);
      if (loss == 0) duty.witness = {relation, tuple, scope};
      if (loss == 0 || budget_->exhausted()) return std::nullopt;
      if (loss > slack_) continue;
      effort += effort_of(ways_.emplace_back(Way{relation, tuple, loss}));
      enough = ways_.size() > 1 && (effort >= enough_effort || budget_->spent() > deadline);
    }
  }
  return effort;
}

/// A way that uses up most of the slack is soon refuted.
double Duties::effort_of(const Way& way) const {
  const double room = std::min(slack_, draft_.scope_count(way.relation)) + 1;
  const double left = (room - way.loss) / room;
  return kLeastEffort + (left * left * left * left);
}

/// One that costs few scopes and, while any network will do, undoes few other duties.
Duties::Way Duties::gentlest_way(Random& random) {
  std::vector<Witness> in_use;
  for (int index = 0; least_scopes_ == 0 && index < length(duties_); ++index) {
    if (still_done(duties_[index])) in_use.push_back(duties_[index].witness);
  }
  budget_->spend((Work{10} * length(duties_)) +
                 (length(hardest_ways_) * (Work{15} + length(in_use))));
  Way gentlest = hardest_ways_[0];
  double least_harm = std::numeric_limits<double>::infinity();
  for (const Way& way : hardest_ways_) {
    const bits::View lost = in_use.empty() ? bits::View() : space_.shown_on(way.tuple, *budget_);
    int undone = 0;
    for (const Witness& witness : in_use) {
      undone +=
          static_cast<int>(witness.relation == way.relation && bits::test(lost, witness.scope));
    }
    const double harm = way.loss * (1 + (kBlur * random.uniform())) * (1 + undone);
    if (harm < least_harm) gentlest = way;
    least_harm = std::min(least_harm, harm);
  }
  return gentlest;
}

/// "While these tuples are forbidden, one of those must be": the duty's remaining options, and the
/// reason why it has no others.
void Duties::state_clause(const Duty& duty) {
  clause_.clear();
  for (int relation = duty.first_relation; relation < duty.end_relation; ++relation) {
    const Witnesses& all = witnesses(duty, relation);
    budget_->spend(Work{15} * (length(all.options()) + all.size()));
    for (const Witnesses::Option& option : all.options()) {
      if (first_within(all.scopes(option), draft_.scopes(relation)) < 0) {
        for (const int scope : all.scopes(option)) draft_.blame_for_scope(relation, scope);
      } else if (!draft_.is_excluded(relation, option.tuple) &&
                 draft_.loss(relation, option.tuple, slack_, *budget_) > slack_) {
        draft_.blame_for_count(relation, option.tuple, least_scopes_, *budget_);
      } else {
        clause_.push_back(draft_.forbids(relation, option.tuple));
      }
    }
  }
  draft_.take_reason(clause_);
  solver_.add_lemma(clause_);
}

std::vector<Bitset> Duties::scopes_in_use() const {
  std::vector<Bitset> scopes(draft_.relations(), Bitset(draft_.scopes(0).size()));
  for (const Duty& duty : duties_) scopes[duty.witness.relation].set(duty.witness.scope);
  return scopes;
}

}  // namespace ruleseer::lfa
