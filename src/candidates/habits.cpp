#include "candidates/habits.hpp"

#include <algorithm>
#include <cmath>

#include "base/information.hpp"
#include "candidates/constants.hpp"

namespace ruleseer::candidates {
namespace {

/// The bits saved by coding `count` events at their own rate, where `expected` were.
double bits_saved(double count, double expected) {
  return count > 0 ? count * log2_of(count / expected) : 0;
}

}  // namespace

Habits::Habits(const Specimens& specimens) {
  std::vector<double> seen(specimens.reference().values.size());
  std::vector<double> expected(seen.size());
  double cells = 0;
  double pairs = 0;
  double repeats = 0;
  for (int board = 0; board < length(specimens.boards()); ++board) {
    const Schema& schema = specimens.boards()[board];
    for (const Variable cell : all_variables(schema.width())) {
      const bool follows = cell % schema.shape.back() > 0;
      int filled = 0;
      for (const int index : specimens.valid_on(board)) {
        const Row& row = specimens[index].row;
        if (row[cell] == kBlank || !contains(schema.domain(cell), row[cell])) continue;
        ++filled;
        ++seen[row[cell]];
        pairs += follows ? 1 : 0;
        repeats += follows && row[cell] == row[cell - 1] ? 1 : 0;
      }
      cells += filled;
      for (const Value value : schema.domain(cell))
        expected[value] += 1.0 * filled / length(schema.domain(cell));
    }
  }
  if (cells == 0) return;

  double saved = 0;
  double chance = 0;
  for (int value = 0; value < length(seen); ++value) {
    saved += bits_saved(seen[value], expected[value]);
    chance += seen[value] * seen[value] / cells / cells;
  }
  if (saved > kFee + (length(seen) - 1) * choice_bits(cells / length(seen)) / 2) {
    // A value that was never seen keeps its weight, so that a rule against it can pay.
    for (int value = 0; value < length(seen); ++value)
      weights_.push_back(seen[value] > 0 ? seen[value] / expected[value] : 1);
  }
  saved = bits_saved(repeats, chance * pairs) + bits_saved(pairs - repeats, (1 - chance) * pairs);
  if (repeats > chance * pairs && repeats < pairs && saved > kFee)
    stickiness_ = (repeats / pairs - chance) / (1 - chance);
}

Row Habits::draw(const Schema& board, Random& random) const {
  Row row;
  for (const VariableInfo& variable : board.variables) {
    if (length(row) % board.shape.back() > 0 && random.chance(stickiness_) &&
        contains(variable.domain, row.back())) {
      row.push_back(Value(row.back()));
      continue;
    }
    if (weights_.empty()) {
      row.push_back(random.pick(variable.domain));
      continue;
    }
    double left = 0;
    for (const Value value : variable.domain) left += weights_[value];
    left *= random.uniform();
    const auto is_reached = [&](Value value) { return (left -= weights_[value]) < 0; };
    row.push_back(*std::find_if(variable.domain.begin(), variable.domain.end() - 1, is_reached));
  }
  return row;
}

double independence(const Specimens& specimens, const std::vector<int>& solutions) {
  constexpr int kCompared = 48;
  const int valid = specimens.valid_count();
  if (valid < 3 || length(solutions) < kGlance) return 1;
  // Each row is compared with all the examples but one, which for an example is itself.
  const auto nearest = [&](int index, int left_out) {
    int least = specimens.reference().width();
    for (int other = 0; other < valid; ++other) {
      if (other != left_out && other != index)
        least = std::min(least, distance(specimens[index].row, specimens[other].row));
    }
    return least;
  };
  std::vector<int> of_examples;
  for (int index = 0; index < std::min(valid, kCompared); ++index)
    of_examples.push_back(nearest(index, index));
  double further = 0;
  double pairs = 0;
  for (int at = 0; at < std::min(length(solutions), kCompared); ++at) {
    const int gap = nearest(solutions[at], at % valid);
    // A solution that is itself an example says nothing.
    if (gap == 0) continue;
    for (const int own : of_examples) further += own > gap ? 1 : (own == gap ? 0.5 : 0);
    pairs += length(of_examples);
  }
  // Independent examples lie further half of the time, give or take the error of so few.
  const double share = pairs == 0 ? 1 : 2 * further / pairs;
  return std::clamp(share * (1 + 1.5 / std::sqrt(length(of_examples))), 1.0 / valid, 1.0);
}

}  // namespace ruleseer::candidates
