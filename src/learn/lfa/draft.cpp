#include "learn/lfa/draft.hpp"

#include <algorithm>
#include <limits>

namespace ruleseer::lfa {

Draft::Draft(Space& space, sat::Solver& solver, int relations)
    : space_(space),
      solver_(solver),
      relations_(relations),
      choices_(solver.variable_count(), {-1, -1}),
      scope_count_(relations * space.scope_count()) {
  for (Relation& relation : relations_) {
    relation.steps.push_back(
        {.count = space.scope_count(), .scopes = Bitset(space.scope_count(), true)});
  }
}

void Draft::follow(Budget& budget) {
  const int unchanged = solver_.take_unchanged_trail_size();
  for (Relation& relation : relations_) {
    while (relation.steps[relation.depth].trail_position >= unchanged) --relation.depth;
  }
  for (int position = unchanged; position < solver_.trail_size(); ++position) {
    const sat::Literal literal = solver_.trail(position);
    if (!literal.negated() && literal != sat::kTrue) forbid(literal, position, budget);
  }
  scope_count_ = 0;
  for (int relation = 0; relation < relations(); ++relation) scope_count_ += top(relation).count;
  budget.spend(Work{10} * (relations() + solver_.trail_size() - unchanged));
}

std::vector<Bitset> Draft::all_scopes() const {
  std::vector<Bitset> all;
  for (int relation = 0; relation < relations(); ++relation) all.push_back(scopes(relation));
  return all;
}

sat::Literals Draft::costly_tuples() const {
  sat::Literals literals;
  for (const Relation& relation : relations_) {
    for (int depth = 1; depth <= relation.depth; ++depth)
      literals.push_back(relation.steps[depth].literal);
  }
  return literals;
}

void Draft::forbid(sat::Literal literal, int trail_position, Budget& budget) {
  const auto [index, tuple] = choices_[literal.variable()];
  if (loss(index, tuple, std::numeric_limits<int>::max(), budget) == 0) return;
  Relation& relation = relations_[index];
  if (++relation.depth == length(relation.steps)) {
    relation.steps.push_back(
        {.scopes = Bitset(space_.scope_count()), .shown = Bitset(space_.scope_count())});
  }
  Step& step = relation.steps[relation.depth];
  Prospect& measured = prospect(index, tuple);
  step.literal = literal;
  step.trail_position = trail_position;
  step.id = ++last_step_id_;
  step.count = measured.count;
  std::ranges::copy(space_.shown_on(tuple, budget), step.shown.words().begin());
  bits::assign_and_not(step.scopes.words(), relation.steps[relation.depth - 1].scopes, step.shown);
  measured.depth = relation.depth;
  measured.step_id = step.id;
  budget.spend(30 + space_.words());
}

Draft::Prospect& Draft::prospect(int relation, int tuple) {
  std::vector<Prospect>& prospects = relations_[relation].prospects;
  if (tuple >= length(prospects)) prospects.resize(space_.tuples().size());
  return prospects[tuple];
}

sat::Literal Draft::forbids(int relation, int tuple) {
  sat::Literal& literal = prospect(relation, tuple).literal;
  if (!literal.is_set()) {
    literal = solver_.new_variable();
    solver_.never_decide(literal);
    choices_.push_back({relation, tuple});
  }
  return literal;
}

bool Draft::is_excluded(int relation, int tuple) const {
  const std::vector<Prospect>& prospects = relations_[relation].prospects;
  if (tuple >= length(prospects)) return false;
  return prospects[tuple].literal.is_set() && solver_.holds(~prospects[tuple].literal);
}

bool Draft::is_free(int relation, int tuple) const {
  const Relation& owner = relations_[relation];
  if (tuple >= length(owner.prospects)) return false;
  const Prospect& known = owner.prospects[tuple];
  return stands(owner, known) && known.count == owner.steps[known.depth].count;
}

int Draft::loss(int relation, int tuple, int slack, Budget& budget) {
  if (is_free(relation, tuple)) return 0;
  const Relation& owner = relations_[relation];
  const Step& now = top(relation);
  Prospect& known = prospect(relation, tuple);
  if (!stands(owner, known) || (known.depth < owner.depth && now.count - known.count <= slack)) {
    known.depth = owner.depth;
    known.step_id = now.id;
    known.count = bits::count_and_not(now.scopes, space_.shown_on(tuple, budget));
    budget.spend(15 + space_.words());
  }
  return now.count - known.count;
}

void Draft::blame(Step& step) {
  step.blamed = true;
  reason_.push_back(&step);
}

void Draft::blame_for_scope(int relation, int scope) {
  Relation& owner = relations_[relation];
  Step* earliest = nullptr;
  for (int depth = owner.depth; depth > 0; --depth) {
    Step& step = owner.steps[depth];
    if (!step.shown.test(scope)) continue;
    if (step.blamed) return;
    earliest = &step;
  }
  if (earliest != nullptr) blame(*earliest);
}

// Leaving a tuple out gives back at most the scopes that its step lost. So tuples are left out, the
// latest first, for as long as that keeps the count too low.
void Draft::blame_for_count(int relation, int tuple, int least, Budget& budget) {
  int spare = least - 1 - scope_count_;
  int measured_depth = 0;
  if (relation >= 0) {
    spare += loss(relation, tuple, scope_count_ - least, budget);
    measured_depth = prospect(relation, tuple).depth;
  }
  for (int index = 0; index < relations(); ++index) {
    std::vector<Step>& steps = relations_[index].steps;
    const int highest = index == relation ? measured_depth : relations_[index].depth;
    budget.spend(3 * (highest + 1));
    for (int depth = highest; depth > 0; --depth) {
      if (steps[depth].blamed) continue;
      int given_back = steps[depth - 1].count - steps[depth].count;
      if (index == relation) {
        const bits::View shown = space_.shown_on(tuple, budget);
        given_back = bits::count_and_not(steps[depth - 1].scopes, shown) -
                     bits::count_and_not(steps[depth].scopes, shown);
        budget.spend(20 + (2 * space_.words()));
      }
      if (given_back > spare) {
        blame(steps[depth]);
      } else {
        spare -= given_back;
      }
    }
  }
}

void Draft::take_reason(sat::Literals& clause) {
  for (Step* step : reason_) {
    clause.push_back(~step->literal);
    step->blamed = false;
  }
  reason_.clear();
}

}  // namespace ruleseer::lfa
