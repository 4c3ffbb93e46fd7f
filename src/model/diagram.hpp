#pragma once

#include <functional>
#include <vector>

#include "rules/measure.hpp"

namespace ruleseer {

/// A reduced decision diagram: a layer of edges for each cell. Every edge lies on a path from node
/// 0 of the first layer to node 0 after the last, and those paths are the accepted choices.
struct Diagram {
  struct Edge {
    int from = 0;
    /// An index into the cell's readings.
    int reading = 0;
    int to = 0;
  };

  std::vector<std::vector<Edge>> layers;
  bool accepts_any = false;
};

/// Unrolls a machine over cells that each have some readings to choose from. `accepts` judges its
/// last state. Throws kLimitExceeded if there are too many states.
Diagram unroll(Number start, const std::function<Number(Number state, Number reading)>& step,
               const std::function<bool(Number state)>& accepts,
               const std::vector<std::vector<Number>>& readings);

}  // namespace ruleseer
