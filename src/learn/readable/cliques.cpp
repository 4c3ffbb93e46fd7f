#include "learn/readable/cliques.hpp"

#include <algorithm>

namespace ruleseer::readable {
namespace {

constexpr Work kWorkPerCandidate = 30;

/// Covers the open edges of a graph greedily with cliques, which may use any of its edges.
class CliqueCover {
 public:
  explicit CliqueCover(int width) : edges_(width, width), open_(width, width), gain_(width) {}

  void add_edge(Variable first, Variable second, bool open) {
    if (first == second) return;
    for (int side = 0; side < 2; ++side, std::swap(first, second)) {
      edges_.set(first, second);
      if (open) open_.set(first, second);
    }
  }

  [[nodiscard]] bool is_open(Variable first, Variable second) const {
    return first == second || open_.test(first, second);
  }

  /// A maximal clique round this open edge, if that is shorter than listing the edges that it
  /// closes.
  std::optional<Scope> take_clique(Variable first, Variable second, Budget& budget) {
    Scope clique;
    Bitset candidates(edges_.columns(), edges_.row(first));
    candidates.for_each([&](int cell) { gain_[cell] = 0; });
    int closed = 0;
    for (int next = first; next >= 0; next = clique.size() == 1 ? second : best_of(candidates)) {
      if (!budget.spend(kWorkPerCandidate * (candidates.count() + length(candidates.words())))) {
        return std::nullopt;
      }
      closed += clique.empty() ? 0 : gain_[next];
      clique.push_back(Variable(next));
      candidates &= edges_.row(next);
      (candidates & open_.row(next)).for_each([&](int cell) { ++gain_[cell]; });
    }
    if (2 * closed <= length(clique)) return std::nullopt;
    for (const Variable cell : clique) {
      for (const Variable other : clique) open_.reset(cell, other);
    }
    std::ranges::sort(clique);
    return clique;
  }

 private:
  /// The candidate that closes most edges, then the one that keeps most edges to close later.
  [[nodiscard]] int best_of(const Bitset& candidates) const {
    int most = 0;
    candidates.for_each([&](int cell) { most = std::max(most, gain_[cell]); });
    constexpr int kMostTiesCompared = 32;
    int ties = 0;
    int best = -1;
    int best_prospect = -1;
    candidates.for_each([&](int cell) {
      if (gain_[cell] < most || ++ties > kMostTiesCompared) return;
      const int prospect = (candidates & open_.row(cell)).count();
      if (prospect <= best_prospect) return;
      best = cell;
      best_prospect = prospect;
    });
    return best;
  }

  BitMatrix edges_;
  BitMatrix open_;
  // For each candidate, its open edges into the clique so far.
  std::vector<int> gain_;
};

}  // namespace

Scopes list_scopes(const ConstraintSet& constraints, const Bitset& wanted, int width,
                   Budget& budget) {
  Scopes listed;
  wanted.for_each([&](int index) { listed.push_back(constraints.cells(index)); });
  if (!constraints.is_graph() || listed.size() < 3) return listed;
  // Clearing the two matrices.
  if (!budget.spend(Work{width} * width / 4)) return listed;

  CliqueCover cover(width);
  for (int index = 0; index < constraints.size(); ++index) {
    const Scope edge = constraints.cells(index);
    cover.add_edge(edge[0], edge[1], wanted.test(index));
  }
  Scopes scopes;
  for (const Scope& edge : listed) {
    if (budget.exhausted()) break;
    if (edge[0] == edge[1] || !cover.is_open(edge[0], edge[1])) continue;
    if (auto clique = cover.take_clique(edge[0], edge[1], budget))
      scopes.push_back(std::move(*clique));
  }
  for (Scope& edge : listed) {
    if (cover.is_open(edge[0], edge[1])) scopes.push_back(std::move(edge));
  }
  return scopes;
}

}  // namespace ruleseer::readable
