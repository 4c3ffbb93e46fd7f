#pragma once

#include <vector>

#include "learn/learning.hpp"

// The default learner. It chooses the rules that compress the examples best, from a grammar of
// relations and scope families and from structure that it discovers in the data.

namespace ruleseer::automatic {

/// What a run may spend when the caller sets no time limit. Most end far sooner.
inline constexpr Work kDefaultWork = 5 * kWorkPerSecond / 2;

/// What the user has said about rules.
struct Advice {
  /// These are in the model, whatever the examples say.
  std::vector<Rule> confirmed;
  /// These are not.
  std::vector<Rule> rejected;
};

struct Result {
  /// Every rule has evidence. The status is never optimal.
  Learned learned;
  /// Some rule is weak, or the examples are too few to have shown every rule.
  bool needs_more_examples = false;
};

Result learn(const Task& task, const Advice& advice = {});

/// The full row whose label would teach `learn` most. The task may have no examples. The row is
/// none of them, unless hardly any other is left.
Row suggest(const Task& task, const Advice& advice = {});

}  // namespace ruleseer::automatic
