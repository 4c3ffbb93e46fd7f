// The greatest number of consecutive integers among the readings, in any order.

#include <algorithm>
#include <vector>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

Number longest_sequence(const Readings& readings) {
  std::vector<Number> numbers(readings.numbers.begin(), readings.numbers.end());
  std::erase(numbers, kNone);
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  int longest = 0;
  for (int first = 0, at = 0; at < length(numbers); ++at) {
    if (numbers[at] - numbers[first] != at - first) first = at;
    longest = std::max(longest, at - first + 1);
  }
  return longest;
}

}  // namespace

constinit const Measure kLongestSequence{
    .name = "longestSequence",
    .bits = 6,
    .form = Measure::Form::kSequence,
    .words = {"the longest sequence of consecutive numbers among the {0}",
              "la plus longue suite de nombres consécutifs parmi les {0}"},
    .of = longest_sequence};

}  // namespace ruleseer
