#pragma once

#include <cstdint>
#include <optional>

#include "learn/bias/bias.hpp"
#include "learn/learning.hpp"

// The two learners that judge each candidate alone, by counting the examples that break it. Both
// tolerate wrong labels, and neither overrules an example marked sure.

namespace ruleseer {

struct StatisticalResult {
  /// Its rules are readable.
  Learned learned;
  std::int64_t examined = 0;
  int accepted = 0;
  /// Whether the whole bias was examined.
  bool complete = false;
  /// The least ratio of violation rates at which a candidate was accepted.
  double factor = 0;
};

struct BayesOptions {
  /// Without one, it is the factor whose network misjudges the fewest examples.
  std::optional<double> factor;
  /// The violations imagined in each class, were the classes equally large.
  double smoothing = 0.1;
};

/// BayesAcq (Prestwich and co-authors, 2021): accepts a candidate when invalid
/// examples break it at least `factor` times as often as valid ones.
StatisticalResult learn_bayesacq(const Task& task, const Bias& bias, const BayesOptions& options);

struct SequentialOptions {
  int reject_after = 30;
  /// Without one, it is 220, or more in proportion when most examples are invalid.
  std::optional<int> accept_after;
};

/// SeqAcq (Prestwich, 2020): scans the examples that break a candidate, in a seeded random order,
/// until enough valid ones reject it or enough invalid ones accept it. If the examples run out
/// first, it is judged as BayesAcq would by default.
StatisticalResult learn_seqacq(const Task& task, const Bias& bias,
                               const SequentialOptions& options);

}  // namespace ruleseer
