#include "learn/grammar/bits.hpp"

#include <algorithm>
#include <numeric>

namespace ruleseer::grammar {

std::vector<int> increasing_order(const std::vector<double>& keys) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int left, int right) {
    return keys[left] != keys[right] ? keys[left] < keys[right] : left < right;
  });
  return order;
}

}  // namespace ruleseer::grammar
