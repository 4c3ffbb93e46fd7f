#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rules/phrase.hpp"
#include "rules/term.hpp"

// A measure turns the selected cells into one number. Each has a file in measures/, and a line in
// measure.cpp.

namespace ruleseer {

/// What a measure may know besides the cells.
struct Parameters {
  /// The anchor's list of clues, for a measure that `takes_list`.
  std::span<const Number> list;
  /// The least number allowed, if the rule names one.
  std::optional<Number> from;
};

/// The selected cells in order, and what each reads as: kNone if it fails the rule's tests.
struct Readings {
  std::span<const Number> numbers;
  /// kNoCell for one beyond the edge.
  ScopeView cells;
  Plane plane;
  Parameters parameters;
};

/// A measure as a machine that reads one cell at a time. The solver unrolls it into a diagram.
struct Fold {
  Number start = 0;
  Number (*step)(Number state, Number reading, const Parameters& parameters) = nullptr;
  Number (*finish)(Number state, const Parameters& parameters) = nullptr;
};

struct Measure {
  /// What a cell gives the measure.
  enum class Reads : std::uint8_t {
    /// 1, whatever it holds.
    kPresence,
    /// Its integer. Other values are skipped.
    kIntegers,
    /// Its integer or its code.
    kAnything,
  };
  /// How it is solved and exported.
  enum class Form : std::uint8_t {
    kFold,
    /// A fold that adds its readings.
    kSum,
    /// A fold that is at most a bound exactly when it is so on each cell alone.
    kMaximum,
    /// The number of different readings; the number of readings less that.
    kDistinct,
    kRepeats,
    kAreas,
    /// The longest run of integers that are all among the readings.
    kSequence,
  };
  /// The comparison with a constant that has a sentence of its own.
  struct Idiom {
    Op op = Op::kEq;
    Number value = 0;
    /// {0} is the cells.
    Message claim{};
  };

  /// Its `type` in a saved rule.
  std::string_view name;
  /// The price of choosing it.
  double bits = 0;
  Reads reads = Reads::kIntegers;
  Form form = Form::kFold;
  /// Whether the order of the cells matters.
  bool is_ordered = false;
  /// It is 0 when the cells fit the anchor's list of clues, and otherwise 1.
  bool takes_list = false;
  /// Its name in a sentence. {0} is the cells.
  Message words{};
  std::optional<Idiom> idiom = {};
  Fold fold = {};
  /// kNone, here or from `fold.finish`, says that the cells have no such measure. The rule does not
  /// apply to them.
  Number (*of)(const Readings& readings) = nullptr;
};

/// Completes a measure from its machine, which has `kStart` and `step(state, reading, parameters)`.
/// It may have `skip(state, parameters)` for a cell that reads as kNone, and `finish`.
template <class Machine>
constexpr Measure folding(Measure measure) {
  static_assert(requires { Machine::kStart; });
  constexpr auto kStep = [](Number state, Number reading, const Parameters& parameters) -> Number {
    if (reading != kNone) return Machine::step(state, reading, parameters);
    if constexpr (requires { Machine::skip; }) return Machine::skip(state, parameters);
    return state;
  };
  constexpr auto kFinish = [](Number state, [[maybe_unused]] const Parameters& parameters) {
    if constexpr (requires { Machine::finish; }) return Machine::finish(state, parameters);
    return state;
  };
  measure.fold = {Machine::kStart, kStep, kFinish};
  measure.of = [](const Readings& readings) -> Number {
    Number state = Machine::kStart;
    for (const Number reading : readings.numbers) {
      state = decltype(kStep)()(state, reading, readings.parameters);
    }
    return decltype(kFinish)()(state, readings.parameters);
  };
  return measure;
}

/// Two numbers of 32 bits as one state.
struct StatePair {
  std::int32_t first = 0;
  std::int32_t second = 0;

  static constexpr StatePair of(Number state) { return std::bit_cast<StatePair>(state); }
  static constexpr Number state(Number first, Number second) {
    return std::bit_cast<Number>(
        StatePair{static_cast<std::int32_t>(first), static_cast<std::int32_t>(second)});
  }
};

/// Every measure, cheapest first.
std::span<const Measure* const> measures();

extern const Measure kCount;
extern const Measure kSum;
extern const Measure kProduct;
extern const Measure kFirst;
extern const Measure kLargest;
extern const Measure kSmallest;
extern const Measure kRange;
extern const Measure kRatio;
extern const Measure kDistinct;
extern const Measure kRepeats;
extern const Measure kVisible;
extern const Measure kRuns;
extern const Measure kLongestRun;
extern const Measure kShortestRun;
extern const Measure kLongestSequence;
extern const Measure kAreas;

}  // namespace ruleseer
