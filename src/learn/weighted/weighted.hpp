#pragma once

#include "learn/learning.hpp"

namespace ruleseer::weighted {

inline constexpr Work kDefaultWork = 25 * kWorkPerSecond;
inline constexpr double kDefaultPenalty = 4;

/// Soft rules on cells and pairs, under which the valid examples are likely: a sparse cost function
/// network (Brouard, de Givry and Schiex, 2020). `penalty` is the price of a bit of weight on a
/// pair.
Learned learn(const Task& task, double penalty);

}  // namespace ruleseer::weighted
