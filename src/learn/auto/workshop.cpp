#include "learn/auto/workshop.hpp"

#include <algorithm>
#include <array>

namespace ruleseer::automatic {
namespace {

constexpr int kAffordableCells = 100'000;
// This bounds memory too: a byte for every two units or so.
constexpr Work kMostVocabularyWork = 120'000'000;

/// Effort follows the size of the data, so that a small board is relearned between two clicks.
Work effort_for(const Task& task) {
  const Work cells = Work{task.schema.width()} * std::max(30, task.examples.size());
  return std::clamp<Work>(2000 * cells, 2'200'000, 100'000'000);
}

std::vector<int> distinct_examples(const Examples& examples, Random& random) {
  const std::vector<int> first = examples.first_occurrences();
  // For each first occurrence: the example that speaks for the row, and whether another disagrees.
  std::vector<int> speaker = first;
  std::vector<bool> disputed(first.size());
  for (int index = 0; index < examples.size(); ++index) {
    int& chosen = speaker[first[index]];
    if (examples.valid(index) != examples.valid(chosen)) disputed[first[index]] = true;
    if (examples.label(index).sure && !examples.label(chosen).sure) chosen = index;
  }
  std::vector<int> distinct;
  for (int index = 0; index < examples.size(); ++index) {
    if (first[index] != index) continue;
    if (!disputed[index] || examples.label(speaker[index]).sure) distinct.push_back(speaker[index]);
  }
  random.shuffle(distinct);
  return distinct;
}

/// Never 0.
double filled_share(const Rows& rows) {
  double cells = 1;
  double blanks = 0;
  for (const RowView row : rows) {
    cells += length(row);
    blanks += static_cast<double>(std::ranges::count(row, kBlank));
  }
  return 1 - (blanks / cells);
}

}  // namespace

Workshop::Workshop(const Task& task, const Advice& advice)
    : examples_(task.examples),
      random_(task.seed),
      distinct_(distinct_examples(examples_, random_)),
      catalogue_(task.schema, task.budget),
      vocabulary_(catalogue_, std::min({4 * effort_for(task), kMostVocabularyWork,
                                        task.budget.remaining() / 8})),
      setting_{catalogue_, vocabulary_, {}, {}, effort_for(task)} {
  for (const Rule& rule : advice.confirmed) setting_.confirmed.push_back(catalogue_.add_rule(rule));
  for (const Rule& rule : advice.rejected) setting_.rejected.push_back(catalogue_.add_rule(rule));
}

int Workshop::capacity() const {
  return std::clamp(kAffordableCells / examples_.width(), 256, 4096);
}

std::vector<int> Workshop::affordable() const {
  const auto valid = static_cast<int>(
      std::ranges::count_if(distinct_, [&](int index) { return examples_.valid(index); }));
  const int half = capacity() / 2;
  std::array room{std::max(half, capacity() - valid),
                  std::max(half, capacity() - (length(distinct_) - valid))};
  std::vector<int> chosen;
  for (const int index : distinct_) {
    if (room[examples_.valid(index) ? 1 : 0]-- > 0) chosen.push_back(index);
  }
  return chosen;
}

Lessons Workshop::lessons(const std::vector<int>& indexes) const {
  Lessons lessons;
  for (const int index : indexes) {
    const Label label = examples_.label(index);
    (label.valid ? lessons.valid : lessons.invalid).push_back(examples_.row(index));
    (label.valid ? lessons.valid_sure : lessons.invalid_sure).push_back(label.sure);
  }
  lessons.fullness = std::min(1.0, filled_share(lessons.valid) / filled_share(lessons.invalid));
  return lessons;
}

}  // namespace ruleseer::automatic
