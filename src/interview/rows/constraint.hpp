#pragma once

#include <span>
#include <vector>

#include "model/ground.hpp"

namespace ruleseer::interview {

/// Many people see that a row cannot be completed, across about so many blanks.
inline constexpr int kShortSight = 3;

/// One scope of a rule, which must outlive it. A scope of a pairwise relation stands for its pairs,
/// and each of those is a *member* of the rule. Any other scope is one member.
struct Constraint {
  /// As `scope`: all of them, judged only when every cell of the board is filled.
  static constexpr int kFullRow = -1;

  const GroundRule* rule = nullptr;
  int scope = 0;
  ScopeView cells;
  bool has_pairs = false;

  [[nodiscard]] bool breaks(RowView row) const;
  /// Whether the row breaks a member that has this cell.
  [[nodiscard]] bool breaks_at(Variable cell, RowView row, const Schema& board) const;
  /// Whether the row fills some of its cells, and so that no values in the others would keep it.
  /// Where those are many it tries a sample, and so may be too quick to say so.
  [[nodiscard]] bool is_doomed(RowView row, const Schema& board) const;
  /// Whether it bounds a count, and the filled cells alone are too many. That takes no foresight.
  [[nodiscard]] bool is_exceeded(RowView row) const;
  [[nodiscard]] bool can_be_doomed() const {
    return !has_pairs && !std::holds_alternative<AllDifferent>(rule->relation());
  }
  [[nodiscard]] int blanks(RowView row) const;
};

using Constraints = std::span<const Constraint>;

/// A rule on a board, which must outlive it, with its constraints.
class Grounded {
 public:
  /// With `waits`, the rule says nothing of a row until that is full.
  Grounded(const Rule& rule, const Schema& board, bool waits = false);
  Grounded(const Grounded&) = delete;
  Grounded& operator=(const Grounded&) = delete;
  ~Grounded() = default;

  [[nodiscard]] Constraints constraints() const { return constraints_; }

 private:
  GroundRule rule_;
  Scope board_;
  std::vector<Constraint> constraints_;
};

bool breaks_any(Constraints constraints, RowView row);
/// The cells of the first `most` members.
Scopes members(Constraints constraints, int most);
/// The same, of those that the row breaks.
Scopes broken_members(Constraints constraints, RowView row, const Schema& board, int most);

}  // namespace ruleseer::interview
