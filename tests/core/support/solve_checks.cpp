#include "support/solve_checks.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "solve/solve.hpp"
#include "support/brute_force.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {
namespace {

bool agrees_on(RowView row, RowView partial, const Scope& cells) {
  return std::ranges::all_of(
      cells, [&](Variable cell) { return partial[cell] == kBlank || partial[cell] == row[cell]; });
}

bool any_agrees_on(const std::vector<Row>& rows, RowView partial, const Scope& cells) {
  return std::ranges::any_of(rows, [&](const Row& row) { return agrees_on(row, partial, cells); });
}

}  // namespace

std::vector<int> broken_rules(const Checker& checker, RowView row) {
  std::vector<int> rules;
  for (const Violation& violation : checker.explain(row))
    rules.push_back(violation.rule.value_or(-1));
  return rules;
}

bool allows(const solve::Encoder& encoder, RowView row, sat::Literal literal) {
  sat::Literals assumptions{literal};
  for (const Variable cell : all_variables(length(row))) {
    assumptions.push_back(encoder.takes(cell, row[cell]));
  }
  Budget budget = Budget::unlimited();
  return encoder.solver().solve(budget, assumptions) == sat::Answer::kSatisfiable;
}

void check_count(const Model& model, const std::vector<Row>& solutions, Random& random) {
  Budget budget = Budget::unlimited();
  ASSERT_EQ(solve::count(model, kNoLimit, budget), length(solutions));
  const int limit = 1 + random.below(length(solutions) + 2);
  ASSERT_EQ(solve::count(model, limit, budget), std::min(length(solutions), limit));
}

void check_sample(const Model& model, const std::vector<Row>& solutions, Random& random) {
  Budget budget = Budget::unlimited();
  if (solutions.size() > 300) return;
  std::vector<Row> rows = solve::sample(model, 1000, random, budget);
  std::ranges::sort(rows);
  ASSERT_EQ(rows, solutions);
}

void check_completion(const Model& model, const std::vector<Row>& solutions, Random& random,
                      int* blamed) {
  Budget budget = Budget::unlimited();
  const Row partial = random_row(random, model.schema, 0.4);
  const Scope every_cell = all_variables(length(partial));
  const std::optional<Row> row = solve::complete(model, partial, random, budget);
  const std::optional<Scope> cells = solve::conflict(model, partial, budget);
  ASSERT_EQ(row.has_value(), any_agrees_on(solutions, partial, every_cell));
  ASSERT_NE(row.has_value(), cells.has_value());
  if (row) {
    ASSERT_TRUE(std::ranges::binary_search(solutions, *row));
    ASSERT_TRUE(agrees_on(*row, partial, every_cell));
  }
  if (!cells) return;
  if (blamed != nullptr) *blamed = length(*cells);
  ASSERT_FALSE(any_agrees_on(solutions, partial, *cells));
  for (const Variable cell : *cells) {
    Scope others = *cells;
    std::erase(others, cell);
    ASSERT_TRUE(any_agrees_on(solutions, partial, others));
  }
}

void check_near_misses(const Model& model, Random& random) {
  Budget budget = Budget::unlimited();
  const Checker checker(model);
  std::set<std::vector<int>> possible;
  for (const Row& row : all_rows(model.schema)) possible.insert(broken_rules(checker, row));
  const std::vector<Row> misses = solve::near_misses(model, length(model.rules), random, budget);
  if (!possible.contains({})) {
    ASSERT_TRUE(misses.empty());
    return;
  }
  std::set<std::vector<int>> found;
  for (const Row& miss : misses) found.insert(broken_rules(checker, miss));
  ASSERT_FALSE(found.contains({}));
  for (int rule = 0; rule < length(model.rules); ++rule) {
    const auto has_rule = [&](const auto& rules) { return std::ranges::count(rules, rule) > 0; };
    ASSERT_EQ(found.contains({rule}), possible.contains({rule}));
    ASSERT_EQ(std::ranges::any_of(found, has_rule), std::ranges::any_of(possible, has_rule));
  }
}

}  // namespace ruleseer::testing
