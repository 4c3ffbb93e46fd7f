// Each constraint is posted under a literal of its own. A reason is then an unsatisfiable core over
// those literals and the filled cells, and a hint is the step with the smallest (after Bogaerts,
// Gamba and Guns, 2021, but from the solver's cores, so it need not be the smallest of all).

#include "solve/reasons.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solve/search.hpp"

namespace ruleseer::solve {
namespace {

/// Shrinking a reason takes a search for each of its parts, so only the most promising are shrunk.
constexpr int kReasonsShrunk = 4;

/// Constraints, by their index, and filled cells.
struct Premises {
  std::vector<int> constraints;
  Scope cells;

  [[nodiscard]] std::pair<int, int> size() const { return {length(constraints), length(cells)}; }
};

class Reasoner {
 public:
  struct Constraint {
    int rule = 0;
    int scope = 0;
    sat::Literal applies;
  };

  Reasoner(const Model& model, RowView partial, Budget& budget)
      : partial_(partial),
        budget_(budget),
        encoder_(model.schema, solver_, all_variables(model.schema.width()), budget) {
    const sat::Meter meter(solver_, budget);
    for (int rule = 0; rule < length(model.rules); ++rule) {
      const GroundRule& ground = rules_.emplace_back(model.rules[rule], model.schema);
      for (int scope = 0; !model.rules[rule].soft && scope < length(ground.scopes()); ++scope) {
        constraints_.push_back({rule, scope, solver_.new_variable()});
        solver_.prefer(~constraints_.back().applies);
        encoder_.post(ground, scope, constraints_.back().applies);
      }
    }
  }

  [[nodiscard]] Premises everything() const {
    Premises all{std::vector<int>(constraints_.size()), all_variables(length(partial_))};
    std::iota(all.constraints.begin(), all.constraints.end(), 0);
    std::erase_if(all.cells, [&](Variable cell) { return partial_[cell] == kBlank; });
    return all;
  }

  /// Whether some row meets the premises and `also`. If none does, keeps only those that the proof
  /// used.
  bool allows(Premises& premises, sat::Literal also = sat::kTrue) {
    sat::Literals assumptions;
    for (const Variable cell : premises.cells) assumptions.push_back(takes(cell, partial_[cell]));
    for (const int index : premises.constraints) assumptions.push_back(constraints_[index].applies);
    assumptions.push_back(also);
    if (settled(solver_.solve(budget_, assumptions))) return true;
    const auto unused = [&](sat::Literal literal) {
      return std::ranges::count(solver_.core(), literal) == 0;
    };
    std::erase_if(premises.constraints,
                  [&](int each) { return unused(constraints_[each].applies); });
    std::erase_if(premises.cells,
                  [&](Variable cell) { return unused(takes(cell, partial_[cell])); });
    return false;
  }

  /// Leaves out premises until each is needed to refute `also`. Constraints go first.
  void shrink(Premises& premises, sat::Literal also = sat::kTrue) {
    const auto try_without = [&](auto part) {
      const auto tried = premises.*part;
      for (const auto each : tried) {
        Premises fewer = premises;
        if (std::erase(fewer.*part, each) > 0 && !allows(fewer, also)) premises = std::move(fewer);
      }
    };
    try_without(&Premises::constraints);
    try_without(&Premises::cells);
  }

  [[nodiscard]] sat::Literal takes(Variable cell, Value value) const {
    return encoder_.takes(cell, value);
  }
  /// The row that `allows` found last.
  [[nodiscard]] Row row() const { return encoder_.row(); }
  [[nodiscard]] int rule_of(int index) const { return constraints_[index].rule; }
  [[nodiscard]] const Scope& scope_of(int index) const {
    return rules_[rule_of(index)].scopes()[constraints_[index].scope];
  }
  [[nodiscard]] bool breaks(int index, RowView row) const {
    charge(budget_, length(scope_of(index)));
    return rules_[rule_of(index)].breaks(constraints_[index].scope, row);
  }

 private:
  RowView partial_;
  Budget& budget_;
  sat::Solver solver_;
  Encoder encoder_;
  std::vector<GroundRule> rules_;
  std::vector<Constraint> constraints_;
};

struct Step {
  Variable cell;
  Premises reason;
};

std::vector<Step> forced_steps(Reasoner& reasoner, RowView partial, const Row& solution) {
  std::vector<Step> steps;
  // A cell stays in here while every completion seen agrees with the solution on it.
  Scope open = all_variables(length(partial));
  std::erase_if(open, [&](Variable cell) { return partial[cell] != kBlank; });
  while (!open.empty()) {
    Step step{open.back(), reasoner.everything()};
    open.pop_back();
    if (reasoner.allows(step.reason, ~reasoner.takes(step.cell, solution[step.cell]))) {
      const Row other = reasoner.row();
      std::erase_if(open, [&](Variable cell) { return other[cell] != solution[cell]; });
    } else {
      steps.push_back(std::move(step));
    }
  }
  return steps;
}

}  // namespace

std::optional<Hint> hint(const Model& model, RowView partial, Budget& budget) {
  Reasoner reasoner(model, partial, budget);
  Premises all = reasoner.everything();
  if (!reasoner.allows(all)) return std::nullopt;
  const Row solution = reasoner.row();
  std::vector<Step> steps = forced_steps(reasoner, partial, solution);
  if (steps.empty()) return std::nullopt;

  const auto rank = [](const Step& step) { return std::pair(step.reason.size(), step.cell); };
  std::ranges::sort(steps, {}, rank);
  steps.resize(std::min(length(steps), kReasonsShrunk));
  for (Step& step : steps)
    reasoner.shrink(step.reason, ~reasoner.takes(step.cell, solution[step.cell]));
  const Step& best = *std::ranges::min_element(steps, {}, rank);

  Hint found{best.cell, solution[best.cell], {}, best.reason.cells, {}};
  for (const int index : best.reason.constraints) {
    const int rule = reasoner.rule_of(index);
    if (found.rules.empty() || found.rules.back() != rule) found.rules.push_back(rule);
    found.constraints.push_back(reasoner.scope_of(index));
  }
  return found;
}

std::vector<Violation> foresee(const Model& model, RowView partial, Budget& budget) {
  Reasoner reasoner(model, partial, budget);
  Premises all = reasoner.everything();
  std::erase_if(all.cells, [&](Variable cell) {
    return !std::ranges::binary_search(model.schema.domain(cell), partial[cell]);
  });
  std::vector<Violation> violations;
  // The constraints that no completion seen so far satisfies, the next one last.
  std::vector<int> open(all.constraints.rbegin(), all.constraints.rend());
  while (!open.empty()) {
    const int index = open.back();
    open.pop_back();
    Premises alone{{index}, all.cells};
    if (reasoner.allows(alone)) {
      const Row row = reasoner.row();
      std::erase_if(open, [&](int other) { return !reasoner.breaks(other, row); });
      continue;
    }
    reasoner.shrink(alone);
    if (alone.cells.empty()) alone.cells = reasoner.scope_of(index);
    const int rule = reasoner.rule_of(index);
    if (violations.empty() || violations.back().rule != rule) violations.push_back({rule, {}, {}});
    Violation& violation = violations.back();
    violation.cells.insert(violation.cells.end(), alone.cells.begin(), alone.cells.end());
    if (std::ranges::count(violation.constraints, alone.cells) == 0)
      violation.constraints.push_back(std::move(alone.cells));
  }
  for (Violation& violation : violations) {
    std::ranges::sort(violation.cells);
    violation.cells.erase(std::ranges::unique(violation.cells).begin(), violation.cells.end());
  }
  return violations;
}

}  // namespace ruleseer::solve
