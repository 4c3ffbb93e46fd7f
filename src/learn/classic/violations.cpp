#include "learn/classic/violations.hpp"

#include <algorithm>
#include <utility>

#include "learn/classic/tuples.hpp"

namespace ruleseer::classic {
namespace {

/// Past this many prefixes, judging the rows one by one is as quick.
constexpr int kMostPrefixes = 256;
/// 48 MB, for each of the two tables.
constexpr double kMostWords = 6e6;
constexpr Work kRowWork = 15;
constexpr Work kCandidateWork = 20;

}  // namespace

Violations::Violations(const Task& task, std::vector<int> order)
    : task_(task),
      order_(std::move(order)),
      valid_(bits::words_for(length(order_))),
      sure_(valid_.size()),
      values_(task.schema.values.size()) {
  const int width = task.schema.width();
  if (values_ <= kMostPrefixes && 1.0 * width * blocks() * values_ <= kMostWords) {
    holding_.resize(slot(width, 0) * values_);
  }
  for (int place = 0; place < length(order_); ++place) {
    const Label label = task.examples.label(order_[place]);
    if (label.valid) bits::set(valid_, place);
    if (label.sure) bits::set(sure_, place);
    if (holding_.empty()) continue;
    const RowView row = task.examples.row(order_[place]);
    const bits::Word bit = bits::Word{1} << (place % bits::kWordBits);
    for (int cell = 0; cell < width; ++cell) {
      if (row[cell] == kBlank) continue;
      holding_[slot(cell, place / bits::kWordBits) * values_ + row[cell]] |= bit;
    }
  }
}

void Violations::tabulate(const Relation& relation, int arity) {
  relation_ = &relation;
  arity_ = 0;
  const double prefixes = count_tuples(values_, arity - 1);
  const std::size_t slots = slot(task_.schema.width(), 0);
  if (holding_.empty() || !is_uniform(relation) || prefixes > kMostPrefixes ||
      prefixes * static_cast<double>(slots) > kMostWords) {
    return;
  }
  arity_ = arity;
  prefixes_.clear();
  std::vector<ValueSet> endings;
  const Scope positions = all_variables(arity);
  any_tuple(values_, arity, [&](RowView tuple) {
    const bool forbidden = breaks(relation, positions, tuple, task_.schema.values);
    const Row prefix(tuple.begin(), tuple.end() - 1);
    // Pairs keep every prefix, so that `breaking` can walk both tables in step.
    if ((forbidden || arity == 2) && (prefixes_.empty() || prefixes_.back() != prefix)) {
      prefixes_.push_back(prefix);
      endings.emplace_back();
    }
    if (forbidden) endings.back().push_back(tuple.back());
    work_ += 60;
    return false;
  });
  completing_.assign(slots * endings.size(), 0);
  auto word = completing_.begin();
  for (std::size_t at = 0; at < slots && task_.budget.spend(std::exchange(work_, 0)); ++at) {
    for (const ValueSet& ending : endings) {
      for (const Value value : ending) *word |= holding_[at * values_ + value];
      work_ += 2 + length(ending);
      ++word;
    }
  }
}

bool Violations::stream(const Bias& bias, const std::function<bool(int, ScopeView)>& visit) {
  for (int entry = 0; entry < length(bias); ++entry) {
    task_.observer.report({"candidates", 1.0 * entry / length(bias)});
    relation_ = nullptr;
    const bool finished = for_each_candidate(bias, entry, task_.schema, [&](ScopeView cells) {
      if (relation_ == nullptr) tabulate(bias[entry].relation, length(cells));
      cells_ = cells;
      return task_.budget.spend(std::exchange(work_, kCandidateWork)) && visit(entry, cells);
    });
    if (!finished) return false;
  }
  return true;
}

bits::Word Violations::breaking(int block) {
  if (length(cells_) != arity_) return judge_rows(block);
  const int prefixes = length(prefixes_);
  const bits::Word* completing = completing_.data() + slot(cells_.back(), block) * prefixes;
  const auto holding = [&](int position) {
    return holding_.data() + slot(cells_[position], block) * values_;
  };
  bits::Word broken = 0;
  if (arity_ == 2) {
    const bits::Word* first = holding(0);
    for (int value = 0; value < prefixes; ++value) broken |= first[value] & completing[value];
    work_ += 8 + prefixes;
    return broken;
  }
  for (int prefix = 0; prefix < prefixes; ++prefix) {
    bits::Word word = completing[prefix];
    for (int position = 0; position + 1 < arity_; ++position) {
      word &= holding(position)[prefixes_[prefix][position]];
    }
    broken |= word;
  }
  work_ += 8 + 2 * prefixes * arity_;
  return broken;
}

bits::Word Violations::judge_rows(int block) {
  const int start = block * bits::kWordBits;
  const int count = std::min(bits::kWordBits, length(order_) - start);
  bits::Word broken = 0;
  for (int bit = 0; bit < count; ++bit) {
    const RowView row = task_.examples.row(order_[start + bit]);
    if (breaks(*relation_, cells_, row, task_.schema.values)) broken |= bits::Word{1} << bit;
  }
  work_ += count * (kRowWork + length(cells_));
  return broken;
}

}  // namespace ruleseer::classic
