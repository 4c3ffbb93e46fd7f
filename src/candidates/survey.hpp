#pragma once

#include <vector>

#include "candidates/pool.hpp"

// The candidates that are measures. They are the product of a few short lists, so they are judged
// as that product: each selection is made once, each measure taken once, and all guards tried at
// once.

namespace ruleseer::candidates {

template <class Part>
struct Priced {
  Part part;
  double bits = 0;
};

/// A relation without its guards and its comparison.
struct Probe {
  Measured relation;
  double bits = 0;
  /// What it may be compared with, as `op` and `term`.
  struct Comparison {
    Op op = Op::kEq;
    Term term;
    double bits = 0;
  };
  std::vector<Comparison> comparisons;
  /// Whether it may also equal any constant that the examples show, or be bounded by one.
  bool fits_constants = false;
};

/// Probes that have the same anchors and the same selection.
struct Survey {
  static constexpr int kMostGuards = 64;

  Family family;
  Selection selection;
  bool each_value = false;
  double bits = 0;
  double grid_bits = 0;
  /// Its rules are about some anchor, rather than each.
  bool some = false;
  /// Its anchors are the rows of a roster.
  bool are_people = false;
  std::vector<Probe> probes = {};
  /// At most kMostGuards.
  std::vector<Priced<Tests>> guards = {};
};

}  // namespace ruleseer::candidates
