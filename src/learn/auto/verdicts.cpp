#include "learn/auto/verdicts.hpp"

#include <algorithm>
#include <utility>

#include "model/ground.hpp"

namespace ruleseer::automatic {
namespace {

// Each partly filled example is compared with all the others. Past this many comparisons, which
// only many thousands that follow no rule can reach, the rest are left unfitted.
constexpr std::int64_t kMostComparisons = 50'000'000;

/// The verdicts on the examples of one board.
class Verdicts {
 public:
  explicit Verdicts(const BoardExamples& data)
      : data_(data),
        examples_(data.examples),
        first_(examples_.first_occurrences()),
        rejected_(first_.size()) {}

  [[nodiscard]] std::vector<int> breakers(const Rule& rule, const Shape& written_for) const {
    const GroundRule ground(
        {rule.relation, moved(rule.family, written_for, data_.board).value_or(Listed{})},
        data_.board);
    std::vector<int> found;
    for (int index = 0; index < examples_.size(); ++index) {
      if (ground.breaks(examples_.row(index))) found.push_back(index);
    }
    return found;
  }

  [[nodiscard]] bool is_sure_and_valid(int index) const {
    return examples_.valid(index) && examples_.label(index).sure;
  }

  void reject(Rule& rule, const std::vector<int>& breakers) {
    for (const int index : breakers) {
      rule.evidence->rejects += !examples_.valid(index) && is_first_invalid(index) ? 1 : 0;
      rejected_[index] = true;
      if (is_sure_and_valid(index) && conflict_.empty()) conflict_ = {index};
    }
  }

  /// Forbids the invalid examples that are still accepted, with one table for each set of cells.
  void forbid_the_rest(bool doubted, std::vector<Rule>& rules) {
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
    for (const auto& [scope, tuples] : tables) {
      rules.push_back(
          {Table(Table::Lists::kForbidden, length(scope), tuples), Listed{{scope}}, Evidence{}});
      reject(rules.back(), breakers(rules.back(), data_.board.shape));
    }
  }

  /// Adds this board's suspects, unless the status is worse than they make it.
  void report(Learned& learned) const {
    if (learned.status == Status::kContradictory) return;
    if (!conflict_.empty()) {
      learned.status = Status::kContradictory;
      learned.suspects.clear();
      for (const int index : conflict_) learned.suspects.push_back(data_.indexes[index]);
      return;
    }
    if (comparisons_ > kMostComparisons) learned.status = Status::kUnfinished;
    for (int index = 0; index < examples_.size(); ++index) {
      if (rejected_[index] != examples_.valid(index)) continue;
      learned.suspects.push_back(data_.indexes[index]);
      if (examples_.label(index).sure) learned.status = Status::kUnfinished;
      if (learned.status == Status::kConsistent) learned.status = Status::kNoisy;
    }
  }

 private:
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

  const BoardExamples& data_;
  const Examples& examples_;
  std::vector<int> first_;
  std::vector<bool> rejected_;
  // The valid examples that the rules accept; and for each first occurrence, one of those with the
  // same cells, or -1.
  std::vector<int> protected_;
  std::vector<int> twin_;
  std::vector<int> conflict_;
  std::int64_t comparisons_ = 0;
};

}  // namespace

Learned settle_verdicts(std::vector<Rule> rules, std::span<const BoardExamples> boards,
                        bool doubted) {
  std::vector<Verdicts> verdicts(boards.begin(), boards.end());
  Learned learned{.rules = {}, .status = Status::kConsistent};
  for (Rule& rule : rules) {
    std::vector<std::vector<int>> breakers;
    bool overrules_sure = false;
    for (const Verdicts& board : verdicts) {
      breakers.push_back(board.breakers(rule, boards[0].board.shape));
      overrules_sure = overrules_sure || std::ranges::any_of(breakers.back(), [&](int index) {
                         return board.is_sure_and_valid(index);
                       });
    }
    if (overrules_sure && !rule.standing) continue;
    for (int board = 0; board < length(boards); ++board)
      verdicts[board].reject(rule, breakers[board]);
    learned.rules.push_back(std::move(rule));
  }
  if (boards.size() == 1) verdicts[0].forbid_the_rest(doubted, learned.rules);
  for (const Verdicts& board : verdicts) board.report(learned);
  if (learned.status == Status::kUnfinished) learned.suspects.clear();
  std::ranges::sort(learned.suspects);
  return learned;
}

bool completes(RowView row, RowView partial) {
  return std::ranges::equal(
      row, partial, [](Value value, Value wanted) { return wanted == kBlank || value == wanted; });
}

}  // namespace ruleseer::automatic
