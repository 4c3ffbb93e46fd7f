#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "model/examples.hpp"
#include "model/model.hpp"

// What every method is given, and what it gives back.

namespace ruleseer {

struct Progress {
  /// The step under way, such as "lfa".
  std::string_view phase;
  /// From 0 to 1, within the phase.
  double fraction = 0;
  /// The language that LFA is trying; otherwise 0.
  int relations = 0;
  int arity = 0;
};

/// Hears of progress, as often as a method likes to tell. This base class ignores it.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void report(const Progress& /*progress*/) {}
};

/// The work of sending a result to the caller, for each cell in the scopes of its rules. A method
/// can find constraints faster than that, so it reserves this work as it goes.
inline constexpr Work kWorkPerResultCell = 1500;
/// What a rule costs besides, in the same cells.
inline constexpr int kResultCellsPerRule = 40;

/// One run of a method. There is at least one example, and all lie within the schema's domains.
struct Task {
  const Schema& schema;
  const Examples& examples;
  std::uint64_t seed;
  Budget& budget;
  Observer& observer;
};

enum class Status : std::uint8_t {
  /// Fits every example, and the method's optimum is proved.
  kOptimal,
  /// Fits every example; the best found within the budget.
  kConsistent,
  /// Fits every example except the suspects.
  kNoisy,
  /// No model of this method fits; the suspects are a minimal conflicting set.
  kContradictory,
  /// The budget ended before any model fitted; the rules are the closest so far.
  kUnfinished,
};

struct Learned {
  std::vector<Rule> rules;
  Status status = Status::kUnfinished;
  /// Indexes into the task's examples, in increasing order.
  std::vector<int> suspects;
  /// Rules that fit the examples, and lack only evidence.
  std::vector<Rule> maybe = {};
};

}  // namespace ruleseer
