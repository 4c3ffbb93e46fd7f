#pragma once

#include <string>
#include <vector>

#include "candidates/probes.hpp"

namespace ruleseer::candidates {

using PricedTests = std::vector<Priced<Test>>;

/// The tests and givens that suit a dataset, each with the bits that choose it among its kind. They
/// depend on what the values and givens are like, and never on their names.
struct Vocabulary {
  explicit Vocabulary(const Specimens& specimens);

  /// The names of the givens of a kind; with `numeric`, of those that show numbers.
  [[nodiscard]] std::vector<std::string> givens(Given::Kind kind, bool numeric = false) const;

  /// Whether a test of a clue is about a given of one of these kinds.
  [[nodiscard]] bool is_of(const Test& test, const std::vector<Given::Kind>& kinds) const;

  /// Tests of a value that tell kinds of cell apart: each of a few values, or each name among
  /// numbers.
  PricedTests kinds;
  /// Those, and the tests of a number that a count may be about.
  PricedTests values;
  PricedTests parities;
  /// Tests against the anchor's value.
  PricedTests relative;
  /// Tests of a cell's clue.
  PricedTests clues;
  /// Whether arithmetic on the values makes sense.
  bool has_integers = false;
  /// The givens that have a clue for nearly every cell, which measures may read.
  std::vector<std::string> fields;
  /// The givens that have lists.
  std::vector<std::string> lists;

 private:
  void add_values(const Specimens& specimens);
  void add_given(const Specimens& specimens, const Given& given);

  std::vector<Given> givens_;
  std::vector<std::string> numeric_;
};

}  // namespace ruleseer::candidates
