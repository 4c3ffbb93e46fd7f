#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "interview/rows/constraint.hpp"

namespace ruleseer::interview {

inline constexpr Work kWorkForAFullRow = kWorkPerSecond / 10;

/// Makes rows that keep some constraints. One with a blank cell is not broken, so breaking one
/// constraint and keeping the rest is a search over that constraint's cells alone.
class Keeper {
 public:
  struct FullRow {
    /// Empty if none was found in the time that a question may take.
    Row row;
    /// It is proved that there is none.
    bool is_impossible = false;
  };

  /// With `looks_ahead` no row dooms a constraint either, since people often say no to that.
  Keeper(const Schema& board, bool looks_ahead)
      : board_(board), looks_ahead_(looks_ahead), kept_on_(board.width()) {}

  void keep(Constraints constraints);

  [[nodiscard]] bool keeps(RowView row) const;
  /// Whether the constraints on this cell, which is filled, are all kept.
  [[nodiscard]] bool allows(RowView row, Variable cell) const {
    return keeps(row, cell) && !dooms(row, {&cell, 1});
  }
  /// Fills every blank cell, if a short search can, or leaves the row as it was.
  bool fill(Row& row, Random& random) const;
  /// The same for the cells of one member of the target, so that they break it.
  bool provoke(Constraints target, Row& row, Random& random, int tries) const;
  bool provoke(const Constraint& target, ScopeView member, Row& row, Random& random) const;
  /// A row that fills one member of the target and breaks it. Where a short search cannot tell
  /// whether there is one, the solver has `work` to do so.
  [[nodiscard]] std::optional<Row> witness(Constraints target, Random& random, Work work) const;
  /// A random one, as like `liked` as can be if that is given.
  [[nodiscard]] FullRow full_row(Random& random, Work work, RowView liked = {}) const;

 private:
  [[nodiscard]] bool keeps(RowView row, Variable cell) const;
  [[nodiscard]] bool dooms(RowView row, ScopeView cells) const;
  bool provoke(const Constraint& target, ScopeView member, Row& row, Random& random,
               int& patience) const;
  /// Fills the cells, and breaks the target if there is one.
  FullRow solve(ScopeView cells, const Constraint* target, Random& random, Work work,
                RowView liked = {}) const;

  const Schema& board_;
  bool looks_ahead_;
  std::vector<const Constraint*> kept_;
  std::vector<std::vector<const Constraint*>> kept_on_;
};

}  // namespace ruleseer::interview
