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
  for (const Scope& scope : expand(rule.family, encoder.schema().width())) {
    encoder.post(rule.relation, scope, condition);
    // The solver charges for new clauses at its next step, and assuming a truth is the least step.
    encoder.solver().assume(sat::kTrue, budget);
    encoder.solver().retract(0);
    charge(budget, length(scope));
  }
}

void post_within(Encoder& encoder, const Model& model, Budget& budget) {
  for (const Rule& rule : model.rules) post_within(encoder, rule, sat::kTrue, budget);
}

void exclude(const Cells& cells, RowView row) {
  sat::Literals clause = cells.fixing(row);
  for (sat::Literal& literal : clause) literal = ~literal;
  cells.solver().add_clause(clause);
}

}  // namespace ruleseer::solve
