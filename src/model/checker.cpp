#include "model/checker.hpp"

#include <algorithm>

namespace ruleseer {

Checker::Checker(const Schema& schema, std::span<const Rule> rules) : schema_(schema) {
  for (const Rule& rule : rules) {
    rules_.emplace_back(rule, schema);
    cents_.push_back(rule.soft ? rule.soft->cents() : 0);
  }
  for (const Variable cell : all_variables(schema.width())) {
    const VariableInfo& variable = schema.variables[cell];
    if (variable.declared && length(variable.domain) < schema.values.size()) {
      restricted_.push_back(cell);
    }
  }
}

bool Checker::is_outside_domain(Variable cell, Value value) const {
  return value != kBlank && !contains(schema_.domain(cell), value);
}

bool Checker::accepts(RowView row) const {
  for (int rule = 0; rule < length(rules_); ++rule) {
    if (cents_[rule] == 0 && breaks(rule, row)) return false;
  }
  return std::ranges::none_of(restricted_,
                              [&](Variable cell) { return is_outside_domain(cell, row[cell]); });
}

double Checker::cost(RowView row) const {
  std::int64_t cents = 0;
  for (int rule = 0; rule < length(rules_); ++rule) {
    if (cents_[rule] > 0) cents += cents_[rule] * rules_[rule].breaches(row);
  }
  return static_cast<double>(cents) / Soft::kCentsPerBit;
}

std::vector<Violation> Checker::explain(RowView row) const {
  std::vector<Violation> violations;
  std::vector<bool> involved(row.size());
  const auto record = [&](std::optional<int> rule, ScopeView cells) {
    if (violations.empty() || violations.back().rule != rule) {
      violations.push_back(
          {.rule = rule, .cells = {}, .constraints = {}, .soft = rule && cents_[*rule] > 0});
      involved.assign(row.size(), false);
    }
    Violation& violation = violations.back();
    if (length(violation.constraints) < Violation::kMaxListed) {
      violation.constraints.emplace_back(cells.begin(), cells.end());
    }
    for (const Variable cell : cells) {
      if (!involved[cell]) violation.cells.push_back(cell);
      involved[cell] = true;
    }
  };

  for (const Variable& cell : restricted_) {
    if (is_outside_domain(cell, row[cell])) record(std::nullopt, ScopeView(&cell, 1));
  }
  for (int rule = 0; rule < length(rules_); ++rule) {
    const GroundRule& ground = rules_[rule];
    const Relation& relation = ground.relation();
    for (int index = 0; index < length(ground.scopes()); ++index) {
      if (!ground.breaks(index, row)) continue;
      if (const auto& measure = ground.measure()) {
        record(rule, ground.needs_some() ? ground.scopes()[index]
                                         : measure->culprits(measure->constraints()[index], row));
        continue;
      }
      for_each_constraint(arity(relation), ground.scopes()[index], [&](ScopeView cells) {
        if (ruleseer::breaks(relation, cells, row, schema_.values)) record(rule, cells);
        return true;
      });
    }
  }
  for (Violation& violation : violations) std::ranges::sort(violation.cells);
  return violations;
}

std::vector<int> Checker::misjudged(const Examples& examples) const {
  std::vector<int> wrong;
  for (int index = 0; index < examples.size(); ++index) {
    if (accepts(examples.row(index)) != examples.valid(index)) wrong.push_back(index);
  }
  return wrong;
}

}  // namespace ruleseer
