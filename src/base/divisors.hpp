#pragma once

#include <vector>

namespace ruleseer {

/// The divisors from `least` up, the number itself included.
inline std::vector<int> divisors(int number, int least) {
  std::vector<int> found;
  for (int divisor = least; divisor <= number; ++divisor) {
    if (number % divisor == 0) found.push_back(divisor);
  }
  return found;
}

}  // namespace ruleseer
