#pragma once

#include "rules/family.hpp"
#include "rules/phrase.hpp"

namespace ruleseer {

/// A family in words, as in "in each `group`, `subject` differ". Any part may be empty:
/// with no group the rule spans all cells, and with no subject it takes each group whole.
struct Place {
  Phrase group = {};
  Phrase subject = {};
  /// What the symbols in the subject stand for.
  Phrase note = {};
  /// The number of cells in each scope, if that is known and the same for all; otherwise 0.
  int size = 0;
};

Place place_of(const Family& family, const Speaker& speaker);
/// The same for the union of several families.
Place place_of(std::span<const Family> families, const Speaker& speaker);

}  // namespace ruleseer
