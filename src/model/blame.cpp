#include "model/blame.hpp"

#include <algorithm>
#include <set>

namespace ruleseer {
namespace {

/// The first run whose length is the measure.
std::vector<bool> in_run(const std::vector<Number>& readings, Number size, bool is_inner) {
  std::vector<bool> blamed(readings.size());
  for (int first = 0, end = 0; first < length(readings); first = end + 1) {
    end = first;
    while (end < length(readings) && readings[end] != kNone) ++end;
    if (end - first != size || (is_inner && (first == 0 || end == length(readings)))) continue;
    std::fill(blamed.begin() + first, blamed.begin() + end, true);
    break;
  }
  return blamed;
}

/// The least reading that begins a sequence of this length.
Number first_of_sequence(const std::vector<Number>& readings, Number size) {
  const std::set<Number> numbers(readings.begin(), readings.end());
  Number first = kNone;
  Number next = kNone;
  for (const Number number : numbers) {
    if (number != next) first = number;
    next = number + 1;
    if (next - first == size) break;
  }
  return first;
}

}  // namespace

std::vector<bool> blame(const Measured& relation, const std::vector<Number>& readings,
                        Number measured, Number term) {
  const Measure* const measure = relation.measure;
  const bool is_excess = !relation.term.is_measure() && measured > term;
  if (measure == &kShortestRun || (measure == &kLongestRun && is_excess))
    return in_run(readings, measured, measure == &kShortestRun);
  const Number first = measure == &kLongestSequence ? first_of_sequence(readings, measured) : 0;
  const std::multiset<Number> all(readings.begin(), readings.end());
  std::vector<bool> blamed;
  for (const Number reading : readings) {
    if (measure == &kLongestSequence && is_excess) {
      blamed.push_back(reading >= first && reading < first + measured);
    } else if (measure == &kRepeats && is_excess) {
      blamed.push_back(reading != kNone && all.count(reading) > 1);
    } else {
      const bool only_read =
          measure == &kAreas || measure == &kRepeats || (measure == &kCount && is_excess);
      blamed.push_back(!only_read || reading != kNone);
    }
  }
  return blamed;
}

}  // namespace ruleseer
