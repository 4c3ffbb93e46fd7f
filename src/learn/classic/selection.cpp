#include "learn/classic/selection.hpp"

#include <algorithm>

#include "learn/classic/tuples.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::classic {
namespace {

constexpr double kMostTuples = 1.1e6;
constexpr int kMostKeptCells = 1'200'000;
constexpr Work kWorkPerTuple = 30;
constexpr Work kWorkPerLookup = 100;

/// False too when that would take too long to tell.
bool implies(const Relation& strong, const Relation& weak, const ValueTable& values,
             Budget& budget) {
  const int cells = arity(strong);
  if (cells == 0 || cells != arity(weak) || !is_uniform(strong) || !is_uniform(weak) ||
      count_tuples(values.size(), cells) > kMostTuples) {
    return false;
  }
  const Scope positions = all_variables(cells);
  return !any_tuple(values.size(), cells, [&](RowView tuple) {
    return !budget.spend(kWorkPerTuple) ||
           (breaks(weak, positions, tuple, values) && !breaks(strong, positions, tuple, values));
  });
}

}  // namespace

void KeptCells::add(int cells) {
  count_ += cells;
  budget_.reserve(kWorkPerResultCell * count_);
}

bool KeptCells::has_room(int times) const {
  return times * count_ < kMostKeptCells &&
         budget_.can_reserve(kWorkPerResultCell * times * count_);
}

std::vector<Rule> to_rules(const Bias& bias, const Selection& selection, const Task& task) {
  Budget budget = task.budget.overtime();
  Selection kept = selection;
  for (Scopes& scopes : kept) std::sort(scopes.begin(), scopes.end());
  std::vector<Rule> rules;
  // Last first, so that of two equivalent entries the earlier one stays.
  for (int weak = length(bias) - 1; weak >= 0 && !budget.exhausted(); --weak) {
    Scopes needed = kept[weak];
    for (int strong = 0; strong < length(bias) && !needed.empty(); ++strong) {
      const auto is_shared = [&](const Scope& scope) {
        return std::binary_search(kept[strong].begin(), kept[strong].end(), scope);
      };
      if (strong != weak && !kept[strong].empty() &&
          budget.spend(kWorkPerLookup * length(needed)) && std::ranges::any_of(needed, is_shared) &&
          implies(bias[strong].relation, bias[weak].relation, task.schema.values, budget)) {
        std::erase_if(needed, is_shared);
      }
    }
    // Differences read best as whole groups, so they are dropped all together or not at all.
    if (needed.empty() || !std::holds_alternative<AllDifferent>(bias[weak].relation)) {
      kept[weak] = std::move(needed);
    }
  }
  for (int entry = 0; entry < length(bias); ++entry) {
    if (!kept[entry].empty())
      rules.push_back({bias[entry].relation, Listed{std::move(kept[entry])}});
  }
  return make_readable(std::move(rules), task.schema, budget);
}

}  // namespace ruleseer::classic
