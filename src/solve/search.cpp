#include "solve/search.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace ruleseer::solve {
namespace {

constexpr Work kWorkPerComparedCell = 20;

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
  const sat::Meter meter(encoder.solver(), budget);
  const GroundRule ground(rule, encoder.schema());
  for (int scope = 0; scope < length(ground.scopes()); ++scope) {
    encoder.post(ground, scope, condition);
    charge(budget, length(ground.scopes()[scope]));
  }
}

void post_within(Encoder& encoder, const Model& model, Budget& budget) {
  // A rule with a case for each of its anchor's values comes last, when fewer of those are left.
  for (const bool has_cases : {false, true}) {
    for (const Rule& rule : model.rules) {
      const auto* const measured = std::get_if<Measured>(&rule.relation);
      if (!rule.soft && has_cases == (measured != nullptr && measured->reads_own_value()))
        post_within(encoder, rule, sat::kTrue, budget);
    }
  }
}

Model hard_part(Model model) {
  std::erase_if(model.rules, [](const Rule& rule) { return rule.soft.has_value(); });
  return model;
}

bool make_unseen(Row& row, ScopeView free, const Schema& schema, const std::set<Row>& seen,
                 Budget& budget) {
  // The cells turn like an odometer, on which each has its own first value for zero.
  const Row start = row;
  const auto turn = [&](Variable cell) {
    const ValueSet& domain = schema.domain(cell);
    const auto next = std::ranges::upper_bound(domain, row[cell]);
    row[cell] = next == domain.end() ? domain.front() : *next;
    return row[cell] != start[cell];
  };
  while (seen.contains(row)) {
    if (std::ranges::find_if(free, turn) == free.end()) return false;
    charge(budget, kWorkPerComparedCell * length(row));
  }
  return true;
}

void exclude(const Cells& cells, RowView row, sat::Literal condition) {
  sat::Literals clause = cells.fixing(row);
  clause.push_back(condition);
  for (sat::Literal& literal : clause) literal = ~literal;
  cells.solver().add_clause(clause);
}

}  // namespace ruleseer::solve
