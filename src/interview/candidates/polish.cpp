#include "interview/candidates/polish.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr int kPasses = 3;
constexpr int kMostValuesTried = 32;
// Sums of stakes are kept up by adding and subtracting, so they drift a little.
constexpr double kRounding = 1e-9;

/// Some values for a blank cell that the guard allows, with `kept` among them.
Row choices(const Draft& draft, const Guard& guard, Variable cell, Value kept, Random& random) {
  Row values = draft.schema().domain(cell);
  random.shuffle(values);
  values.resize(std::min(length(values), kMostValuesTried));
  if (kept != kBlank && std::ranges::find(values, kept) == values.end()) values.push_back(kept);
  Row row = draft.row();
  std::erase_if(values, [&](Value value) {
    row[cell] = value;
    return !guard.keeps(row, cell);
  });
  return values;
}

}  // namespace

void polish(Draft& draft, const Guard& guard, RowView lead, const PolishLimits& limits,
            Random& random) {
  Scope cells = all_variables(length(lead));
  std::erase_if(cells, [&](Variable cell) { return lead[cell] != kBlank || !draft.matters(cell); });
  for (int pass = 0; pass < kPasses; ++pass) {
    random.shuffle(cells);
    // At first a cell is filled even for no gain, because pairs need two cells to begin.
    const double least_gain = pass == 0 ? -kRounding : kRounding;
    for (const Variable cell : cells) {
      const Value before = draft.row()[cell];
      draft.set(cell, kBlank);
      if (draft.filled() >= limits.most_cells) continue;
      const Row values = choices(draft, guard, cell, before, random);
      const std::vector<Stakes> effects = draft.effects(cell, values);
      Value best = kBlank;
      double most = least_gain;
      for (int index = 0; index < length(values); ++index) {
        const auto [gain, risk] = effects[index];
        if (gain <= most || draft.stakes().risk + risk > limits.most_risk + kRounding) continue;
        most = gain;
        best = values[index];
      }
      draft.set(cell, best);
    }
  }
}

}  // namespace ruleseer::interview
