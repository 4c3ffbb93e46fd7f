#pragma once

#include <span>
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
  Family family;
  Selection selection;
  bool each_value = false;
  double bits = 0;
  double grid_bits = 0;
  std::vector<Probe> probes = {};
  /// At most 64, of which the first has no test. Each has at most one test that is fixed, and one
  /// that is not.
  std::vector<Priced<Tests>> guards = {};
};

/// Adds to the pool each guard, probe and comparison that nearly all the valid examples obey, that
/// one of the foils breaks, and that no other at its price implies.
void offer_survey(Survey survey, std::span<const Specimen> foils, double dearest, Pool& pool);

}  // namespace ruleseer::candidates
