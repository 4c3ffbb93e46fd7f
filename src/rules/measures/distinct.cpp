// The number of different readings, and the number of readings that repeat an earlier one.

#include <algorithm>
#include <vector>

#include "rules/measure.hpp"

namespace ruleseer {
namespace {

struct Tally {
  Number readings = 0;
  Number distinct = 0;
};

Tally tally(const Readings& readings) {
  constexpr Number kBits = 64;
  Tally found;
  std::uint64_t small = 0;
  std::vector<Number> large;
  for (const Number reading : readings.numbers) {
    if (reading == kNone) continue;
    ++found.readings;
    // Small integers take the low half of a word, and the first codes the high half.
    const Number index = reading >= kFirstCode ? reading - kFirstCode : reading;
    if (index >= 0 && index < kBits / 2) {
      small |= std::uint64_t{1} << (index + (reading >= kFirstCode ? kBits / 2 : 0));
    } else {
      large.push_back(reading);
    }
  }
  std::ranges::sort(large);
  found.distinct = std::popcount(small) + (std::ranges::unique(large).begin() - large.begin());
  return found;
}

Number count_distinct(const Readings& readings) { return tally(readings).distinct; }

Number count_repeats(const Readings& readings) {
  const Tally found = tally(readings);
  return found.readings - found.distinct;
}

}  // namespace

constinit const Measure kDistinct{
    .name = "distinct",
    .bits = 4,
    .reads = Measure::Reads::kAnything,
    .form = Measure::Form::kDistinct,
    .words = {"the number of different values among the {0}",
              "le nombre de valeurs différentes parmi les {0}"},
    .idiom = {{Op::kEq, 1, {"the {0} are all equal", "les {0} sont toutes égales"}}},
    .of = count_distinct};

constinit const Measure kRepeats{
    .name = "repeats",
    .bits = 2,
    .reads = Measure::Reads::kAnything,
    .form = Measure::Form::kRepeats,
    .words = {"the number of repeats among the {0}", "le nombre de répétitions parmi les {0}"},
    .idiom = {{Op::kEq, 0, {"the {0} all differ", "les {0} sont toutes différentes"}}},
    .of = count_repeats};

}  // namespace ruleseer
