#include "learn/weighted/weighted.hpp"

#include <algorithm>
#include <string>

#include "base/bitset.hpp"
#include "base/error.hpp"
#include "base/information.hpp"
#include "learn/weighted/fit.hpp"

namespace ruleseer::weighted {
namespace {

using solve::CostNetwork;

// Weights are saved in hundredths, and a rule with less than this is not worth reading.
constexpr double kLeastWeight = 0.02;

/// For each cell, the values that the rows show in it; or its first value, if they show none.
std::vector<ValueSet> values_shown(const Task& task, const std::vector<int>& valid) {
  std::vector<ValueSet> shown;
  int choices = 0;
  for (const Variable cell : all_variables(task.schema.width())) {
    ValueSet values;
    for (const int index : valid) values.push_back(task.examples.row(index)[cell]);
    std::erase(values, kBlank);
    if (values.empty()) values = task.schema.domain(cell);
    choices += length(shown.emplace_back(make_set(std::move(values))));
    if (choices > CostNetwork::kMostChoices) {
      throw Error(ErrorCode::kLimitExceeded,
                  "The cells take too many values for this method; the limit is " +
                      std::to_string(CostNetwork::kMostChoices) + " over all of them.");
    }
  }
  return shown;
}

/// States a network as soft rules, whose weights must be positive. A reward for a pair becomes a
/// cost for its rarer choice without the other, and a reward for that choice alone.
class Stater {
 public:
  Stater(const CostNetwork& network, const Schema& schema, const std::vector<Choices>& rows)
      : network_(network),
        schema_(schema),
        rows_(length(rows)),
        holders_(network.size(), Bitset(length(rows))) {
    for (int index = 0; index < length(rows); ++index) {
      for (const int choice : rows[index]) {
        if (choice >= 0) holders_[choice].set(index);
      }
    }
    for (int choice = 0; choice < network.size(); ++choice)
      alone_.push_back(network.costs_with(choice)[choice]);
  }

  std::vector<Rule> rules() {
    for (int one = 0; one < network_.size(); ++one) {
      for (int other = 0; other < one; ++other) add_pair(one, other);
    }
    for (const Variable cell : all_variables(network_.width())) add_cell(cell);
    std::ranges::stable_sort(rules_, std::greater(),
                             [](const Rule& rule) { return rule.soft.value_or(Soft()).weight; });
    return std::move(rules_);
  }

 private:
  void add_pair(int one, int other) {
    const double cost = network_.costs_with(one)[other];
    if (std::abs(cost) < kLeastWeight) return;
    if (holders_[one].count() > holders_[other].count()) std::swap(one, other);
    const int cases = holders_[one].count();
    const int together = (holders_[one] & holders_[other]).count();
    ValueSet banned{network_.value_of(other)};
    if (cost < 0) {
      banned = schema_.domain(network_.cell_of(other));
      std::erase(banned, network_.value_of(other));
      alone_[one] += cost;
    }
    if (banned.empty()) return;
    add({{network_.value_of(one)}, banned}, {network_.cell_of(one), network_.cell_of(other)},
        {std::abs(cost), cost < 0 ? together : cases - together, cases});
  }

  void add_cell(Variable cell) {
    const int first = network_.first(cell);
    const int end = network_.first(cell + 1);
    const auto [least, most] = std::minmax_element(alone_.begin() + first, alone_.begin() + end);
    ValueSet unseen = schema_.domain(cell);
    for (int choice = first; choice < end; ++choice) {
      std::erase(unseen, network_.value_of(choice));
      add({{network_.value_of(choice)}}, {cell},
          {alone_[choice] - *least, rows_ - holders_[choice].count(), rows_});
    }
    if (unseen.empty()) return;
    // An unseen value escapes every cost on pairs, so it must cost more than those could.
    double escaped = 0;
    for (const Rule& rule : rules_) {
      if (std::get<Listed>(rule.family).scopes[0][0] == cell)
        escaped += rule.soft.value_or(Soft()).weight;
    }
    add({unseen}, {cell}, {*most - *least + escaped + log2_of(rows_ + 1), rows_, rows_});
  }

  void add(std::vector<ValueSet> forbidden, Scope cells, Soft soft) {
    if (soft.weight < kLeastWeight) return;
    rules_.push_back({.relation = Combination{std::move(forbidden)},
                      .family = Listed{{std::move(cells)}},
                      .soft = soft});
  }

  const CostNetwork& network_;
  const Schema& schema_;
  int rows_;
  // For each choice, the rows that make it, and its cost alone.
  std::vector<Bitset> holders_;
  std::vector<double> alone_;
  std::vector<Rule> rules_;
};

}  // namespace

Learned learn(const Task& task, double penalty) {
  const std::vector<int> valid = task.examples.labelled(true);
  if (valid.empty()) throw Error(ErrorCode::kNoExamples, "This method needs a valid example.");
  CostNetwork network(values_shown(task, valid));
  std::vector<Choices> rows;
  for (const int index : valid) rows.push_back(network.choices_in(task.examples.row(index)));
  Random random(task.seed);
  task.observer.report({"weights"});
  Budget first = task.budget.share(0.45);
  fit_cells(network, rows, penalty, random, first);
  task.observer.report({"weights", 0.5});
  Budget second = task.budget.share(0.85);
  fit_rows(network, rows, penalty, random, second);
  // Soft rules reject nothing.
  const std::vector<int> invalid = task.examples.labelled(false);
  return {Stater(network, task.schema, rows).rules(),
          invalid.empty() ? Status::kConsistent : Status::kNoisy, invalid};
}

}  // namespace ruleseer::weighted
