#include "learn/auto/verdicts.hpp"

#include <algorithm>
#include <utility>

#include "learn/auto/rows.hpp"
#include "model/checker.hpp"

namespace ruleseer::automatic {
namespace {

// Each partly filled example is compared with all the others. Past this many comparisons, which
// only many thousands that follow no rule can reach, the rest are left unfitted.
constexpr std::int64_t kMostComparisons = 50'000'000;

/// For each rule, the examples that break it.
std::vector<std::vector<int>> breakers_of(std::span<const Rule> rules, const Task& task) {
  const Checker checker(task.schema, rules);
  std::vector<std::vector<int>> breakers(rules.size());
  for (int index = 0; index < task.examples.size(); ++index) {
    for (int rule = 0; rule < length(rules); ++rule) {
      if (checker.breaks(rule, task.examples.row(index))) breakers[rule].push_back(index);
    }
  }
  return breakers;
}

class Verdicts {
 public:
  explicit Verdicts(const Task& task)
      : task_(task),
        examples_(task.examples),
        first_(examples_.first_occurrences()),
        rejected_(first_.size()) {}

  void add(std::vector<Rule> rules) {
    const auto breakers = breakers_of(rules, task_);
    for (int index = 0; index < length(rules); ++index)
      add(std::move(rules[index]), breakers[index]);
  }

  /// Forbids the invalid examples that are still accepted, with one table for each set of cells.
  void forbid_the_rest(bool doubted) {
    find_protected();
    std::vector<std::pair<Scope, Row>> tables;
    for (int index = 0; index < examples_.size(); ++index) {
      const Label label = examples_.label(index);
      if (label.valid || rejected_[index] || (doubted && !label.sure) || !may_forbid(index))
        continue;
      Scope filled = all_variables(examples_.width());
      const RowView row = examples_.row(index);
      std::erase_if(filled, [&](Variable cell) { return row[cell] == kBlank; });
      auto table = std::ranges::find(tables, filled, &std::pair<Scope, Row>::first);
      if (table == tables.end()) table = tables.insert(table, {filled, {}});
      for (const Variable cell : filled) table->second.push_back(row[cell]);
    }
    std::vector<Rule> rules;
    for (const auto& [scope, tuples] : tables) {
      rules.push_back(
          {Table(Table::Lists::kForbidden, length(scope), tuples), Listed{{scope}}, Evidence{}});
    }
    add(std::move(rules));
  }

  Learned finish() && {
    Learned learned{std::move(rules_), Status::kConsistent, std::move(conflict_)};
    if (!learned.suspects.empty()) {
      learned.status = Status::kContradictory;
      return learned;
    }
    if (comparisons_ > kMostComparisons) {
      learned.status = Status::kUnfinished;
      return learned;
    }
    for (int index = 0; index < examples_.size(); ++index) {
      if (rejected_[index] == examples_.valid(index)) learned.suspects.push_back(index);
    }
    if (!learned.suspects.empty()) learned.status = Status::kNoisy;
    return learned;
  }

 private:
  void add(Rule rule, const std::vector<int>& breakers) {
    const bool weak = rule.evidence->strength == Evidence::Strength::kWeak;
    int overruled = 0;
    for (const int index : breakers) {
      const Label label = examples_.label(index);
      rule.evidence->rejects += !label.valid && is_first_invalid(index) ? 1 : 0;
      overruled += label.valid && !rejected_[index] ? 1 : 0;
      if (!label.valid || !label.sure) continue;
      if (!rule.standing) return;
      if (conflict_.empty()) conflict_ = {index};
    }
    // A coincidence among the examples that the search saw does not overrule the others.
    if (weak && overruled > 0 && rule.evidence->bits < 0) return;
    for (const int index : breakers) rejected_[index] = true;
    rules_.push_back(std::move(rule));
  }

  [[nodiscard]] bool is_first_invalid(int index) const {
    return first_[index] == index || examples_.valid(first_[index]);
  }

  void find_protected() {
    twin_.assign(first_.size(), -1);
    for (int index = 0; index < examples_.size(); ++index) {
      if (!examples_.valid(index) || rejected_[index]) continue;
      protected_.push_back(index);
      int& twin = twin_[first_[index]];
      if (twin < 0 || (examples_.label(index).sure && !examples_.label(twin).sure)) twin = index;
    }
  }

  /// To forbid an example is to forbid every row that completes it, which valid ones may.
  bool may_forbid(int invalid) {
    const RowView row = examples_.row(invalid);
    const bool sure = examples_.label(invalid).sure;
    const auto objects = [&](int valid) {
      if (sure && !examples_.label(valid).sure) return false;
      if (!completes(examples_.row(valid), row)) return false;
      if (sure && conflict_.empty())
        conflict_ = {std::min(valid, invalid), std::max(valid, invalid)};
      return true;
    };
    const auto blanks = std::ranges::count(row, kBlank);
    if (blanks == 0) return twin_[first_[invalid]] < 0 || !objects(twin_[first_[invalid]]);
    comparisons_ += examples_.size();
    if (comparisons_ > kMostComparisons || std::ranges::any_of(protected_, objects)) return false;
    // No rule rejects the empty row.
    if (blanks == length(row) && sure && conflict_.empty()) conflict_ = {invalid};
    return blanks < length(row);
  }

  const Task& task_;
  const Examples& examples_;
  std::vector<int> first_;
  std::vector<bool> rejected_;
  std::vector<Rule> rules_;
  // The valid examples that the rules accept; and for each first occurrence, one of those with the
  // same cells, or -1.
  std::vector<int> protected_;
  std::vector<int> twin_;
  std::vector<int> conflict_;
  std::int64_t comparisons_ = 0;
};

}  // namespace

Learned settle_verdicts(std::vector<Rule> rules, const Task& task, bool doubted) {
  Verdicts verdicts(task);
  verdicts.add(std::move(rules));
  verdicts.forbid_the_rest(doubted);
  return std::move(verdicts).finish();
}

}  // namespace ruleseer::automatic
