#include "learn/tacq/layers.hpp"

#include <algorithm>

namespace ruleseer::tacq {
namespace {

class LayerSearch {
 public:
  LayerSearch(const Gains& gains, Op op) : gains_(gains), ordered_(op == Op::kLt) {}

  /// The strong components, by Kosaraju's algorithm, each after all that it may not lie below.
  [[nodiscard]] std::vector<std::vector<int>> components() const {
    std::vector<int> finished;
    std::vector<int> next(gains_.width(), kUnseen);
    for (int cell = gains_.width() - 1; cell >= 0; --cell) explore(cell, true, next, finished);
    std::vector<std::vector<int>> found;
    next.assign(gains_.width(), kUnseen);
    for (int index = length(finished) - 1; index >= 0; --index) {
      if (next[finished[index]] == kUnseen) {
        explore(finished[index], false, next, found.emplace_back());
      }
    }
    return found;
  }

  /// Puts each component as low as it can go while it lies above those that it gains from.
  [[nodiscard]] Attribute stack(const std::vector<std::vector<int>>& components) const {
    Attribute attribute(gains_.width());
    std::vector<int> placed;
    for (const auto& component : components) {
      int level = 0;
      for (const int cell : component) {
        for (const int lower : placed) {
          if (gain(lower, cell) > 0) level = std::max(level, attribute[lower] + 1);
          if (bars_above(lower, cell)) level = std::max(level, attribute[lower]);
        }
      }
      for (const int cell : component) attribute[cell] = level;
      placed.insert(placed.end(), component.begin(), component.end());
    }
    return attribute;
  }

  /// Merges neighbouring values for as long as MCAE would save more than the cover lost.
  [[nodiscard]] Attribute coarsen(Attribute attribute) const {
    const int height = std::ranges::max(attribute) + 1;
    std::vector<std::vector<int>> between(height, std::vector<int>(height));
    double cover = 0;
    for (int lower = 0; lower < gains_.width(); ++lower) {
      for (int upper = 0; upper < gains_.width(); ++upper) {
        if (attribute[lower] >= attribute[upper]) continue;
        between[attribute[lower]][attribute[upper]] += gain(lower, upper);
        cover += gain(lower, upper);
      }
    }
    const double price = cover / (gains_.width() - 1);
    std::vector<int> merged(height);
    int start = 0;
    for (int level = 1; level < height; ++level) {
      int loss = 0;
      for (int lower = start; lower < level; ++lower) loss += between[lower][level];
      if (loss >= price) start = level;
      merged[level] = merged[level - 1] + (start == level ? 1 : 0);
    }
    for (int& value : attribute) value = merged[value];
    return attribute;
  }

 private:
  static constexpr int kUnseen = -1;

  /// Whether `cell` may not have a greater value than `other`.
  [[nodiscard]] bool bars_above(int cell, int other) const {
    return gains_.at(other, cell) == Gains::kBarred ||
           (!ordered_ && gains_.at(cell, other) == Gains::kBarred);
  }

  [[nodiscard]] int gain(int lower, int upper) const {
    return gains_.at(lower, upper) + (ordered_ ? 0 : gains_.at(upper, lower));
  }

  /// Depth first, without recursion. `next` is the neighbour that each cell will try next.
  void explore(int root, bool upwards, std::vector<int>& next, std::vector<int>& finished) const {
    if (next[root] != kUnseen) return;
    next[root] = 0;
    for (std::vector path{root}; !path.empty();) {
      const int cell = path.back();
      const int other = next[cell]++;
      if (other == gains_.width()) {
        finished.push_back(cell);
        path.pop_back();
      } else if (next[other] == kUnseen &&
                 (upwards ? bars_above(cell, other) : bars_above(other, cell))) {
        next[other] = 0;
        path.push_back(other);
      }
    }
  }

  const Gains& gains_;
  bool ordered_;
};

}  // namespace

Attributes guess_layers(const Gains& gains, Op op, Budget& budget) {
  const LayerSearch search(gains, op);
  const auto components = search.components();
  budget.spend(Work{8} * gains.size());
  if (components.size() == 1) return {};
  budget.spend(Work{8} * gains.size());
  const Attribute finest = search.stack(components);
  return {finest, search.coarsen(finest)};
}

}  // namespace ruleseer::tacq
