#pragma once

#include <span>
#include <vector>

#include "learn/lfa/space.hpp"
#include "sat/solver.hpp"

namespace ruleseer::lfa {

/// A network in the making, which follows the SAT solver's assignment. The solver has a variable
/// for "this relation forbids this tuple", made on first use, and none for scopes: a relation has
/// every scope that its tuples leave. The draft can say which tuples cost it which scopes.
class Draft {
 public:
  Draft(Space& space, sat::Solver& solver, int relations);

  /// Catches up with the solver's trail.
  void follow(Budget& budget);

  [[nodiscard]] int relations() const { return length(relations_); }
  [[nodiscard]] const Bitset& scopes(int relation) const { return top(relation).scopes; }
  [[nodiscard]] std::vector<Bitset> all_scopes() const;
  [[nodiscard]] int scope_count(int relation) const { return top(relation).count; }
  /// Summed over the relations. Forbidding more can only lower it.
  [[nodiscard]] int scope_count() const { return scope_count_; }

  /// The forbidden tuples that cost some scope, and so determine the draft.
  [[nodiscard]] sat::Literals costly_tuples() const;

  sat::Literal forbids(int relation, int tuple);
  [[nodiscard]] bool is_excluded(int relation, int tuple) const;
  /// Whether the relation is already known to lose nothing by forbidding the tuple.
  [[nodiscard]] bool is_free(int relation, int tuple) const;
  /// The scopes that forbidding the tuple would cost, or any number above `slack` if it is more.
  int loss(int relation, int tuple, int slack, Budget& budget);

  // A reason is a set of forbidden tuples, gathered by these calls.

  /// Adds a tuple, unless one is there, because of which the relation lacks the scope.
  void blame_for_scope(int relation, int scope);
  /// Adds enough tuples to leave fewer than `least` scopes, which the draft must have.
  void blame_for_count(int least, Budget& budget) { blame_for_count(-1, -1, least, budget); }
  /// The same, for the draft with one more tuple.
  void blame_for_count(int relation, int tuple, int least, Budget& budget);
  /// Adds the negations of the reason to the clause, and empties the reason.
  void take_reason(sat::Literals& clause);

 private:
  /// A relation after a tuple that cost it some scope. Step 0 is the empty relation.
  struct Step {
    sat::Literal literal;
    int trail_position = -1;
    /// Never used for another step.
    int id = 0;
    int count = 0;
    bool blamed = false;
    Bitset scopes;
    Bitset shown;
  };

  /// The scopes that would be left with one more tuple, as last measured: exact while that step is
  /// the top one, and an upper bound while it stands.
  struct Prospect {
    sat::Literal literal;
    int depth = 0;
    int step_id = -1;
    int count = 0;
  };

  struct Relation {
    /// Steps above `depth` are kept only for their memory.
    std::vector<Step> steps;
    int depth = 0;
    std::vector<Prospect> prospects;
  };

  struct Choice {
    int relation;
    int tuple;
  };

  [[nodiscard]] const Step& top(int relation) const {
    return relations_[relation].steps[relations_[relation].depth];
  }
  [[nodiscard]] static bool stands(const Relation& relation, const Prospect& prospect) {
    return prospect.depth <= relation.depth &&
           relation.steps[prospect.depth].id == prospect.step_id;
  }
  Prospect& prospect(int relation, int tuple);
  void forbid(sat::Literal literal, int trail_position, Budget& budget);
  void blame(Step& step);

  Space& space_;
  sat::Solver& solver_;
  std::vector<Relation> relations_;
  /// By SAT variable.
  std::vector<Choice> choices_;
  int scope_count_;
  int last_step_id_ = 0;
  std::vector<Step*> reason_;
};

}  // namespace ruleseer::lfa
