#pragma once

#include <utility>
#include <vector>

#include "base/information.hpp"
#include "base/util.hpp"

// Ordering by price.

namespace ruleseer::grammar {

/// The indexes of the keys from least to greatest. Equal keys keep their order.
std::vector<int> increasing_order(const std::vector<double>& keys);

/// Sorts things that have a price in `bits`. Equal prices keep their order.
template <class Priced>
std::vector<Priced> cheapest_first(std::vector<Priced> items) {
  std::vector<double> prices;
  for (const Priced& item : items) prices.push_back(item.bits);
  std::vector<Priced> sorted;
  for (const int index : increasing_order(prices)) sorted.push_back(std::move(items[index]));
  return sorted;
}

}  // namespace ruleseer::grammar
