#include "base/information.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ruleseer {

double log2_of(double number) {
  int exponent = 0;
  const double mantissa = 2 * std::frexp(number, &exponent);
  // ln m = 2 artanh((m − 1) ÷ (m + 1)), whose series converges quickly for m from 1 to 2.
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (const double term :
       {1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5, 1. / 3, 1.}) {
    series = (series * ratio * ratio) + term;
  }
  return exponent - 1 + (2 * ratio * series * std::numbers::log2e);
}

double exp2_of(double power) {
  const double bounded = std::clamp(power, -1000.0, 1000.0);
  const double whole = std::floor(bounded);
  const double rest = (bounded - whole) * std::numbers::ln2;
  double series = 1;
  for (int term = 11; term > 0; --term) series = 1 + (series * rest / term);
  return std::ldexp(series, static_cast<int>(whole));
}

double subset_bits(double count, int chosen) {
  constexpr int kFewFactors = 12;
  const double fewer = std::min<double>(chosen, count - chosen);
  if (fewer <= kFewFactors) {
    double ways = 1;
    for (int taken = 0; taken < fewer; ++taken) ways *= (count - taken) / (taken + 1);
    return choice_bits(ways);
  }
  // Stirling's series, less the terms that cancel.
  const auto factorial_bits = [](double n) {
    return ((n + 0.5) * log2_of(n)) + (std::numbers::log2e * (1 - (1 / (30 * n * n))) / (12 * n));
  };
  return factorial_bits(count) - factorial_bits(fewer) - factorial_bits(count - fewer) -
         (log2_of(2 * std::numbers::pi) / 2);
}

}  // namespace ruleseer
