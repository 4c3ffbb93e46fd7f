#include "solve/search.hpp"

#include "base/error.hpp"

namespace ruleseer::solve {
namespace {

[[noreturn]] void give_up() {
  throw Error(ErrorCode::kTimeLimit,
              "The search ran out of time before it had an answer; a larger timeLimitMs may help.");
}

}  // namespace

bool settled(sat::Answer answer) {
  if (answer == sat::Answer::kUnknown) give_up();
  return answer == sat::Answer::kSatisfiable;
}

void charge(Budget& budget, Work work) {
  if (!budget.spend(work)) give_up();
}

void post_within(Encoder& encoder, const Rule& rule, sat::Literal condition, Budget& budget) {
  const GroundRule ground(rule, encoder.schema());
  for (int scope = 0; scope < length(ground.scopes()); ++scope) {
    encoder.post(ground, scope, condition);
    // The solver charges for new clauses at its next step, and assuming a truth is the least step.
    encoder.solver().assume(sat::kTrue, budget);
    encoder.solver().retract(0);
    charge(budget, length(ground.scopes()[scope]));
  }
}

void post_within(Encoder& encoder, const Model& model, Budget& budget) {
  for (const Rule& rule : model.rules) post_within(encoder, rule, sat::kTrue, budget);
}

void exclude(const Cells& cells, RowView row, sat::Literal condition) {
  sat::Literals clause = cells.fixing(row);
  clause.push_back(condition);
  for (sat::Literal& literal : clause) literal = ~literal;
  cells.solver().add_clause(clause);
}

}  // namespace ruleseer::solve
