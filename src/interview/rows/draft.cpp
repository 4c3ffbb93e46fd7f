#include "interview/rows/draft.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr int kPasses = 3;
constexpr int kMostValuesTried = 32;
// Sums of stakes are kept up by adding and subtracting, so they drift a little.
constexpr double kRounding = 1e-9;

/// Whether it has a member with no blank cell.
bool is_ready(const Constraint& constraint, RowView row) {
  return constraint.has_pairs ||
         std::ranges::none_of(constraint.cells, [&](Variable cell) { return row[cell] == kBlank; });
}

}  // namespace

void Draft::watch(Constraints rule, Stakes stakes) {
  for (const Constraint& constraint : rule) {
    for (const Variable cell : constraint.cells) watched_on_[cell].push_back(length(watched_));
    watched_.push_back({&constraint, length(stakes_)});
  }
  stakes_.push_back(stakes);
  breaches_.push_back(0);
}

void Draft::mark(Watched& watched, bool is_broken) {
  const int change = is_broken ? 1 : -1;
  watched.is_broken = is_broken;
  breaches_[watched.rule] += change;
  if (breaches_[watched.rule] != (is_broken ? 1 : 0)) return;
  total_.gain += change * stakes_[watched.rule].gain;
  total_.risk += change * stakes_[watched.rule].risk;
}

/// From blank to a value, or the reverse.
void Draft::set(Variable cell, Value value) {
  if (row_[cell] == value) return;
  row_[cell] = value;
  filled_ += value == kBlank ? -1 : 1;
  for (const int index : watched_on_[cell]) {
    Watched& watched = watched_[index];
    const Constraint& constraint = *watched.constraint;
    if (value == kBlank) {
      if (watched.is_broken && !(constraint.has_pairs && constraint.breaks(row_)))
        mark(watched, false);
    } else if (!watched.is_broken && is_ready(constraint, row_) &&
               constraint.breaks_at(cell, row_, board_)) {
      mark(watched, true);
    }
  }
}

void Draft::become(RowView row) {
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] != row_[cell]) set(Variable(cell), kBlank);
  }
  for (int cell = 0; cell < length(row); ++cell) set(Variable(cell), row[cell]);
}

Row Draft::choices(const Keeper& keeper, Variable cell, Value kept, Random& random) {
  Row values = board_.domain(cell);
  random.shuffle(values);
  values.resize(std::min(length(values), kMostValuesTried));
  if (kept != kBlank && std::ranges::find(values, kept) == values.end()) values.push_back(kept);
  std::erase_if(values, [&](Value value) {
    row_[cell] = value;
    return !keeper.allows(row_, cell);
  });
  row_[cell] = kBlank;
  return values;
}

std::vector<Stakes> Draft::outcomes(Variable cell, RowView values) {
  std::vector<const Watched*> open;
  row_[cell] = Value(0);
  for (const int index : watched_on_[cell]) {
    const Watched& watched = watched_[index];
    if (!breaks(watched.rule) && is_ready(*watched.constraint, row_)) open.push_back(&watched);
  }
  std::vector<Stakes> all;
  for (const Value value : values) {
    row_[cell] = value;
    Stakes& sum = all.emplace_back(total_);
    // The constraints of one rule come together.
    int counted = -1;
    for (const Watched* watched : open) {
      if (watched->rule == counted || !watched->constraint->breaks_at(cell, row_, board_)) continue;
      counted = watched->rule;
      sum.gain += stakes_[counted].gain;
      sum.risk += stakes_[counted].risk;
    }
  }
  row_[cell] = kBlank;
  return all;
}

void Draft::polish(const Keeper& keeper, RowView lead, const Worth& worth, Random& random) {
  Scope cells = all_variables(length(lead));
  std::erase_if(cells,
                [&](Variable cell) { return lead[cell] != kBlank || watched_on_[cell].empty(); });
  for (int pass = 0; pass < kPasses; ++pass) {
    random.shuffle(cells);
    for (const Variable cell : cells) {
      const Value before = row_[cell];
      set(cell, kBlank);
      const Row values = choices(keeper, cell, before, random);
      const std::vector<Stakes> stakes = outcomes(cell, values);
      Value best = kBlank;
      // At first a cell is filled even for no gain, because pairs need two cells to begin.
      double most = worth(total_, filled_) + (pass == 0 ? -kRounding : kRounding);
      for (int index = 0; index < length(values); ++index) {
        const double offered = worth(stakes[index], filled_ + 1);
        if (offered <= most) continue;
        most = offered;
        best = values[index];
      }
      set(cell, best);
    }
  }
}

}  // namespace ruleseer::interview
