#pragma once

#include <vector>

#include "learn/lfa/network.hpp"
#include "learn/lfa/positives.hpp"

namespace ruleseer::lfa {

/// The distinct examples, without the invalid ones that no network could reject.
struct Sample {
  Positives positives;
  std::vector<RowView> negatives;
  /// If some were left out, a minimal conflicting set: the first of them, with a valid example that
  /// agrees on all its filled cells. One that has no filled cell conflicts alone.
  std::vector<int> conflict;
};

/// The examples must outlive the sample.
Sample make_sample(const Examples& examples, int values, Budget& budget);

struct Memorised {
  Network network;
  /// Whether the budget lasted for every invalid example.
  bool fits = false;
};

/// The last resort: a relation for each scope, forbidding for each invalid example a tuple that no
/// valid example shows and from which no cell can be dropped.
Memorised memorise(const Sample& sample, Budget& budget);

}  // namespace ruleseer::lfa
