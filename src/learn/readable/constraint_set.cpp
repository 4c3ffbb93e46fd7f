#include "learn/readable/constraint_set.hpp"

#include <algorithm>
#include <array>

namespace ruleseer::readable {
namespace {

constexpr unsigned kBitsPerCell = 16;
/// To sort a constraint in, or to look it up.
constexpr Work kWorkPerConstraint = 100;

}  // namespace

std::optional<ConstraintSet> ConstraintSet::of(const Relation& relation, const Scopes& scopes,
                                               Budget& budget) {
  ConstraintSet set(arity(relation), is_symmetric(relation));
  for (const Scope& scope : scopes) {
    const bool fits = for_each_constraint(set.arity_, scope, [&](ScopeView cells) {
      return set.keys_.emplace_back(set.key(cells)) != 0 && budget.spend(kWorkPerConstraint);
    });
    if (!fits) return std::nullopt;
  }
  std::ranges::sort(set.keys_);
  set.keys_.erase(std::ranges::unique(set.keys_).begin(), set.keys_.end());
  return set;
}

std::uint64_t ConstraintSet::key(ScopeView cells) const {
  if (length(cells) > kMaxCells) return 0;
  std::array<Variable, kMaxCells> order{};
  for (int at = 0; at < length(cells); ++at) {
    order[at] = cells[at];
    for (int back = at; symmetric_ && back > 0 && order[back - 1] > order[back]; --back) {
      std::swap(order[back - 1], order[back]);
    }
  }
  std::uint64_t packed = 0;
  for (int at = 0; at < length(cells); ++at) packed = (packed << kBitsPerCell) | (order[at] + 1U);
  return packed;
}

Scope ConstraintSet::cells(int index) const {
  Scope scope;
  for (std::uint64_t packed = keys_[index]; packed != 0; packed >>= kBitsPerCell) {
    scope.push_back(Variable(static_cast<std::uint16_t>(packed) - 1));
  }
  std::ranges::reverse(scope);
  return scope;
}

std::optional<std::vector<int>> ConstraintSet::find_all(const Scopes& scopes,
                                                        Budget& budget) const {
  std::vector<int> indexes;
  for (const Scope& scope : scopes) {
    const bool inside = for_each_constraint(arity_, scope, [&](ScopeView cells) {
      const std::uint64_t wanted = key(cells);
      const auto found = std::ranges::lower_bound(keys_, wanted);
      indexes.push_back(static_cast<int>(found - keys_.begin()));
      return found != keys_.end() && *found == wanted && budget.spend(kWorkPerConstraint);
    });
    if (!inside) return std::nullopt;
  }
  return indexes;
}

}  // namespace ruleseer::readable
