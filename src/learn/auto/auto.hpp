#pragma once

#include <span>
#include <vector>

#include "learn/learning.hpp"

// The default learner. It chooses the rules that compress the examples best, from a grammar and
// from structure that it discovers in the data.

namespace ruleseer::automatic {

/// What a run may spend when the caller sets no time limit. Most end far sooner.
inline constexpr Work kDefaultWork = 5 * kWorkPerSecond / 2;
/// That, or several times as much for a large schedule.
Work default_work(const Schema& board);

/// A `Task` whose examples may be on several boards. Rules are written for the first, the largest.
struct Study {
  std::span<const BoardExamples> boards;
  /// The user gave the shape, which is then never seen as another.
  bool is_shape_given = false;
  std::uint64_t seed = 0;
  Budget& budget;
  Observer& observer;
};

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
  /// Another model is nearly as short, or a rule is missing.
  bool needs_more_examples = false;
  /// Invalid examples are unexplained, or puzzles have other solutions.
  bool lacks_a_rule = false;
};

Result learn(const Study& study, const Advice& advice = {});

/// The full row whose label would teach `learn` most. There is one board, which may have no
/// examples. The row is none of them, unless hardly any other is left.
Row suggest(const Study& study, const Advice& advice = {});

}  // namespace ruleseer::automatic
