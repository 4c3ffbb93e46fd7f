#pragma once

#include <functional>
#include <vector>

#include "learn/bias/bias.hpp"
#include "learn/learning.hpp"

namespace ruleseer::classic {

/// A candidate constraint, as the test of whether a row breaks it.
using IsBrokenBy = std::function<bool(RowView)>;
/// Streams the candidates that one invalid example breaks, as `for_each_candidate` does.
using Explanations = std::function<bool(const std::function<bool(const IsBrokenBy&)>&)>;

/// The candidates of a bias that a row breaks. The arguments must outlive the result.
Explanations explanations_in(const Bias& bias, const Task& task, RowView row);

/// Marks a result as contradictory. Some of the examples `valid` must refute each explanation of
/// the example `invalid`. The suspects are that one, and valid ones that do so with none to spare.
/// If the budget ends first, the result is unfinished.
void blame(const Task& task, int invalid, const std::vector<int>& valid,
           const Explanations& explanations, Learned& learned);

}  // namespace ruleseer::classic
