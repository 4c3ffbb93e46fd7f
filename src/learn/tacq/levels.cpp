#include "learn/tacq/levels.hpp"

namespace ruleseer::tacq {

/// Adds up the scopes that have the new cell at its own position, and placed cells at the others.
bool Levels::sum(Placement placement, int own_position, int position, int number, int& total) {
  work_ += 5;
  if (position == length(pattern_)) {
    total += gains_.at(number);
    return gains_.at(number) != Gains::kBarred;
  }
  const auto go_on = [&](int cell) {
    return sum(placement, own_position, position + 1, number * gains_.width() + cell, total);
  };
  if (position == own_position) return go_on(placement.cell);
  for (const int cell : at(placement.level - pattern_[own_position] + pattern_[position])) {
    if (!go_on(cell)) return false;
  }
  return true;
}

int Levels::gain(Placement placement) {
  int total = 0;
  for (int position = 0; position < length(pattern_); ++position) {
    if (!sum(placement, position, 0, 0, total)) return Gains::kBarred;
  }
  return total;
}

int Levels::try_place(const std::vector<Placement>& placements, int shift) {
  const int before = length(placed_);
  int total = 0;
  for (const auto [cell, level] : placements) {
    const int added = gain({cell, level + shift});
    if (added == Gains::kBarred) {
      keep_first(before);
      return Gains::kBarred;
    }
    total += added;
    place({cell, level + shift});
  }
  return total;
}

void Levels::keep_first(int count) {
  for (; length(placed_) > count; placed_.pop_back()) at(placed_.back().level).pop_back();
}

}  // namespace ruleseer::tacq
