#include "candidates/walk.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ruleseer::candidates {
namespace {

constexpr int kLongestStretch = 5;
constexpr double kToTheEnd = 0.15;

class Walker {
 public:
  Walker(Row& row, const Schema& board, const solve::Incidence& rules, Random& random,
         Budget& budget)
      : row_(row),
        board_(board),
        plane_(board.shape),
        rules_(rules),
        random_(random),
        budget_(budget) {}

  void step(RowView proposal) {
    const auto cell = Variable(random_.below(length(row_)));
    const int kind = random_.below(8);
    // Values that are many, as rounds are, have few exchanges that are allowed.
    const int values = board_.values.size();
    if (random_.below(8 * length(row_)) < std::min(values * values, 4 * length(row_))) {
      swap_values(row_[cell], proposal[cell]);
    } else if (kind == 0 || kind == 3) {
      fill_stretch(cell, proposal[cell]);
    } else if (kind == 1) {
      swap_stretches(cell, plane_.row(cell) * plane_.columns + random_.below(plane_.columns),
                     plane_.columns);
    } else if (kind == 2 && plane_.rows == plane_.columns) {
      const auto other =
          random_.chance(0.5) ? mirror_of(cell) : Variable(random_.below(length(row_)));
      swap(cell, other);
      if (other != mirror_of(cell)) swap(mirror_of(cell), mirror_of(other));
    } else {
      swap_stretches(cell, (random_.below(plane_.rows) * plane_.columns) + plane_.column(cell), 1);
    }
    keep_if_valid();
  }

 private:
  void set(Variable cell, Value value) {
    if (row_[cell] != value) undo_.emplace_back(cell, std::exchange(row_[cell], value));
  }

  [[nodiscard]] Variable mirror_of(Variable cell) const {
    return Variable((plane_.column(cell) * plane_.columns) + plane_.row(cell));
  }

  void swap(int first, int second) {
    const Value held = row_[first];
    set(Variable(first), row_[second]);
    set(Variable(second), held);
  }

  /// Only a stretch of one value changes, so that it can change back.
  void fill_stretch(Variable first, Value value) {
    const int end = std::min(first + 1 + random_.below(3), length(row_));
    if (std::count(&row_[first], row_.data() + end, row_[first]) < end - first) return;
    for (int cell = first; cell < end; ++cell) set(Variable(cell), value);
  }

  /// A stride of 1 goes along the rows, and any other down the columns.
  void swap_stretches(Variable first, int second, int stride) {
    const int room =
        stride == 1 ? plane_.columns - plane_.column(first) : plane_.rows - plane_.row(first);
    const int size =
        random_.chance(kToTheEnd) ? room : std::min(room, 1 + random_.below(kLongestStretch));
    for (int at = 0; at < size; ++at) swap(first + (at * stride), second + (at * stride));
  }

  void swap_values(Value first, Value second) {
    for (const Variable cell : all_variables(length(row_))) {
      if (row_[cell] == first || row_[cell] == second)
        set(cell, row_[cell] == first ? second : first);
    }
  }

  void keep_if_valid() {
    budget_.spend(Work{40} * (1 + length(undo_)));
    const auto is_broken = [&](const auto& change) {
      return !contains(board_.domain(change.first), row_[change.first]) ||
             rules_.first_broken(row_, change.first, budget_) >= 0;
    };
    if (std::ranges::any_of(undo_, is_broken)) {
      for (const auto& [cell, value] : std::views::reverse(undo_)) row_[cell] = value;
    }
    undo_.clear();
  }

  Row& row_;
  const Schema& board_;
  Plane plane_;
  const solve::Incidence& rules_;
  Random& random_;
  Budget& budget_;
  // The cells that this step has changed, with what they held.
  std::vector<std::pair<Variable, Value>> undo_;
};

}  // namespace

void walk(Row& row, RowView proposal, const Schema& board, const solve::Incidence& rules,
          Random& random, Budget& budget) {
  Walker walker(row, board, rules, random, budget);
  for (int step = 0; step < length(row) && !budget.exhausted(); ++step) walker.step(proposal);
}

}  // namespace ruleseer::candidates
