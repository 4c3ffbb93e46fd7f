#include "rules/measure.hpp"

#include <array>

namespace ruleseer {

std::span<const Measure* const> measures() {
  static constexpr std::array kAll{&kCount,    &kSum,     &kRepeats,     &kFirst,
                                   &kAreas,    &kRuns,    &kVisible,     &kLongestRun,
                                   &kLargest,  &kProduct, &kDistinct,    &kRange,
                                   &kSmallest, &kRatio,   &kShortestRun, &kLongestSequence};
  return kAll;
}

}  // namespace ruleseer
