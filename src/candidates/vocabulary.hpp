#pragma once

#include <string>
#include <vector>

#include "candidates/survey.hpp"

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
  /// Parts of the board, such as its border and its centre.
  std::vector<Priced<Tests>> places;
  /// The tests of a given that labels the rows or the columns.
  struct Labels {
    Given::Kind kind = Given::Kind::kRows;
    PricedTests each = {};
    /// Where the labels come round in a cycle, as weekdays do: each stretch of it.
    PricedTests spans = {};
    /// Whether lines share their labels, as they do grades and weekdays, but not names.
    bool are_shared = false;
  };
  std::vector<Labels> labels;
  /// On a schedule, the value that is taken for a day off.
  Value rest = kBlank;
  /// Whether the rows and the columns have the same labels, as the teams of a league do.
  bool pairs_rows_with_columns = false;
  /// Whether the board is small and has no givens, which leaves time for rarer rules.
  bool is_bare = false;
  /// Whether arithmetic on the values makes sense.
  bool has_integers = false;
  /// The givens that have a clue for nearly every cell, which measures may read.
  std::vector<std::string> fields;
  /// The givens that have lists.
  std::vector<std::string> lists;

 private:
  void add_values(const Specimens& specimens);
  void add_places(const Specimens& specimens);
  void add_given(const Specimens& specimens, const Given& given);
  void add_labels(const Specimens& specimens, const Given& given);

  std::vector<Given> givens_;
  std::vector<std::string> numeric_;
};

}  // namespace ruleseer::candidates
