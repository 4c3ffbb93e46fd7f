#include "rules/measure.hpp"

#include <array>

namespace ruleseer {

extern const Measure kDistinct, kSmallest, kRange, kRatio, kProduct, kVisible, kRuns, kLongestRun;

std::span<const Measure* const> measures() {
  static constexpr std::array kAll{&kCount,    &kSum,     &kRepeats,    &kFirst,   &kAreas,
                                   &kRuns,     &kVisible, &kLongestRun, &kLargest, &kProduct,
                                   &kDistinct, &kRange,   &kSmallest,   &kRatio};
  return kAll;
}

}  // namespace ruleseer
