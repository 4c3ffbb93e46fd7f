#include "model/diagram.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/error.hpp"

namespace ruleseer {
namespace {

constexpr std::int64_t kMostEdges = 2'000'000;
constexpr int kDead = -1;

}  // namespace

Diagram unroll(Number start, const std::function<Number(Number state, Number reading)>& step,
               const std::function<bool(Number state)>& accepts,
               const std::vector<std::vector<Number>>& readings) {
  // Forwards: for each state and reading, the index of the next state.
  std::vector<Number> states{start};
  std::vector<std::vector<int>> successors;
  std::int64_t edges = 0;
  for (const std::vector<Number>& choices : readings) {
    edges += std::ssize(states) * std::ssize(choices);
    if (edges > kMostEdges) {
      throw Error(ErrorCode::kLimitExceeded, "A measure is too large to solve; the limit is " +
                                                 std::to_string(kMostEdges) + " transitions.");
    }
    std::vector<Number> reached;
    for (const Number state : states) {
      for (const Number reading : choices) reached.push_back(step(state, reading));
    }
    states = reached;
    std::ranges::sort(states);
    states.erase(std::ranges::unique(states).begin(), states.end());
    std::vector<int>& next = successors.emplace_back();
    for (const Number state : reached) {
      next.push_back(static_cast<int>(std::ranges::lower_bound(states, state) - states.begin()));
    }
  }

  // Backwards: states with the same future become one node, and those with none are dropped.
  std::vector<int> nodes;
  for (const Number state : states) nodes.push_back(accepts(state) ? 0 : kDead);
  Diagram diagram{.layers = std::vector<std::vector<Diagram::Edge>>(readings.size())};
  for (int layer = length(readings) - 1; layer >= 0; --layer) {
    const int choices = length(readings[layer]);
    std::map<std::vector<int>, int> futures;
    std::vector<int> earlier;
    std::vector<int> future(choices);
    for (int first = 0; first < length(successors[layer]); first += choices) {
      for (int at = 0; at < choices; ++at) future[at] = nodes[successors[layer][first + at]];
      if (std::ranges::count(future, kDead) == choices) {
        earlier.push_back(kDead);
        continue;
      }
      const auto [entry, is_new] = futures.try_emplace(future, length(futures));
      earlier.push_back(entry->second);
      for (int at = 0; is_new && at < choices; ++at) {
        if (future[at] != kDead) diagram.layers[layer].push_back({entry->second, at, future[at]});
      }
    }
    nodes = std::move(earlier);
  }
  diagram.accepts_any = nodes[0] != kDead;
  return diagram;
}

}  // namespace ruleseer
