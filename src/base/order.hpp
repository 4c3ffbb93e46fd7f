#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/information.hpp"
#include "base/util.hpp"

// Ordering by price. Ties keep their order, so that every machine gives the same result.

namespace ruleseer {

/// The indexes of the keys from least to greatest.
inline std::vector<int> increasing_order(const std::vector<double>& keys) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return keys[index]; });
  return order;
}

/// Sorts things that have a price in `bits`.
template <class Priced>
std::vector<Priced> cheapest_first(std::vector<Priced> items) {
  std::ranges::stable_sort(items, {}, &Priced::bits);
  return items;
}

}  // namespace ruleseer
