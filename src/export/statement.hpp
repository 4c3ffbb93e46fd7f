#pragma once

#include "export/vocabulary.hpp"

// What a relation says about one scope, in any of the languages.

namespace ruleseer::exporter {

/// A scope as text.
struct Operands {
  /// The cells one by one. It may be empty unless the relation `names_cells`.
  Texts cells;
  /// All the cells as one list, and its two halves.
  Text list;
  Text front;
  Text back;
  /// The distance between the positions of two cells.
  Text gap;
};

/// That a variable has one of these values, or that it has none of them.
Text membership(const Dialect& say, const Text& variable, const Texts& values, bool inside);

/// The tuples that satisfy a relation, or those that break it. Its scope is these places in the
/// tuple, which may repeat.
Table tabulate(const Relation& relation, const Scope& places, bool allowed,
               const ValueTable& values);

/// A relation that is no `Measured`, ready to be written.
class Statement {
 public:
  /// The vocabulary must outlive the statement.
  Statement(const Vocabulary& words, const Relation& relation);

  [[nodiscard]] const Relation& relation() const { return relation_; }
  /// The `arity` with which to split each scope into constraints: 0 where a global takes it whole.
  [[nodiscard]] int split() const;
  [[nodiscard]] bool names_cells() const;
  [[nodiscard]] bool needs_gap() const;
  [[nodiscard]] bool needs_halves() const;
  /// The scopes of the family, split so, without those on which the relation demands nothing.
  [[nodiscard]] Scopes constraints(const Family& family) const;

  /// The table that the statements refer to, if any.
  [[nodiscard]] const Table* table() const;
  /// Its tuples, as data.
  [[nodiscard]] Text tuples() const;

  /// Constraints that together say it; none if it always holds. `table` is the tuples or their
  /// name.
  [[nodiscard]] Texts about(const Operands& scope, const Text& table) const;

 private:
  const Vocabulary& words_;
  Relation relation_;
};

}  // namespace ruleseer::exporter
