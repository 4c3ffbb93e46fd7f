#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "rules/relation.hpp"
#include "rules/schema.hpp"
#include "solve/integer.hpp"

namespace ruleseer::solve {

/// Whether a row may leave cells blank.
enum class Blanks : std::uint8_t { kForbidden, kAllowed };

/// A row as literals: one for each value of each cell. The schema and the solver must outlive it.
class Cells {
 public:
  Cells(const Schema& schema, sat::Solver& solver, Blanks blanks = Blanks::kForbidden);
  /// Encodes only these cells, and throws kTimeLimit if the budget ends first. No rule may mention
  /// the others: they have no choices, `takes` is true for any of their values, and rows leave them
  /// blank.
  Cells(const Schema& schema, sat::Solver& solver, Scope encoded, Budget& budget);

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] sat::Solver& solver() const { return solver_; }
  [[nodiscard]] const Scope& encoded() const { return encoded_; }

  /// "The cell holds this value", which may be kBlank. It is false for one outside the domain.
  [[nodiscard]] sat::Literal takes(Variable cell, Value value) const;
  /// That literal for each value of the cell's domain, in order.
  [[nodiscard]] const sat::Literals& choices(Variable cell) const { return choices_[cell]; }
  [[nodiscard]] sat::Literal filled(Variable cell) const { return filled_[cell]; }
  /// The literals that fix the filled cells of a row, and leave the others free.
  [[nodiscard]] sat::Literals fixing(RowView row) const;
  /// The row in the solver's last model.
  [[nodiscard]] Row row() const;
  /// The values that hold now, with the other cells blank.
  [[nodiscard]] Row row_so_far() const;

  // What encodings share. A blank cell reads as some value of its domain.

  /// "The cell holds one of these values."
  sat::Literal takes_one_of(Variable cell, const ValueSet& values);
  /// "The cell passes the filter."
  sat::Literal passes(const Filter& filter, Variable cell, Anchor anchor);
  /// "Both are true."
  sat::Literal both(sat::Literal first, sat::Literal second);
  /// "One of these at least is true."
  sat::Literal any(sat::Literals literals);
  /// The cell as a number that serves a relation with these needs: one that tells its values
  /// apart, one that orders them, or their value itself.
  Integer& number(Variable cell, Needs needs);
  /// The cell's class under this relation.
  Integer class_of(Variable cell, const SameClass& relation);
  /// first − second, or |first − second|.
  Integer& difference(Variable first, Variable second, bool absolute);

 private:
  void encode(Blanks blanks);
  template <class IsTrue>
  Row row_where(const IsTrue& is_true) const;
  template <class KeyOf>
  Integer read_as(Variable cell, const KeyOf& key_of);

  const Schema& schema_;
  sat::Solver& solver_;
  Scope encoded_;
  std::vector<sat::Literals> choices_;
  sat::Literals filled_;
  bool has_fractions_ = false;
  // Numbers and differences, by what they are made from. Addresses in a map stay valid.
  std::map<std::int64_t, Integer> numbers_;
  std::map<std::pair<Variable, ValueSet>, sat::Literal> sets_;
  std::map<std::pair<sat::Literal, sat::Literal>, sat::Literal> conjunctions_;
  std::map<sat::Literals, sat::Literal> disjunctions_;
};

/// Throws when a formula of this many variables and clauses would not fit in memory.
void require_room(std::int64_t size);

}  // namespace ruleseer::solve
