#pragma once

#include <optional>
#include <vector>

#include "rules/family.hpp"
#include "rules/measured.hpp"

namespace ruleseer {

/// One anchor on a board, with one selection from it.
struct Site {
  Arms arms;
  /// The anchor's cell if it is one, and its value if it is one of each.
  Anchor anchor;
  /// The anchor's place in its family.
  int index = 0;
  /// Of two touching regions, the number of cells in the first.
  int split = 0;
  /// It is a run, which has the clues of its first cell's row and column.
  bool is_run = false;

  /// The anchor in a row. Its value is blank if it has none, or none yet.
  [[nodiscard]] Anchor anchor_in(RowView row) const {
    if (anchor.value != kBlank || anchor.cell == kNoCell) return anchor;
    return {anchor.cell, row[anchor.cell]};
  }
  /// The clue of the anchor's corner; of its line; or of the first of its cells that has one.
  [[nodiscard]] const Clue* clue(const Given& given, const Schema& board) const;
  /// Whether it passes a guard that is known before the board is filled.
  [[nodiscard]] bool passes(const Test& guard, const Filter& filter, const Schema& board) const;
  /// What a term is worth here, if its base is neither the own value nor a measure. It is kNone
  /// where the clue is missing, or is not a value.
  [[nodiscard]] Number worth(const Term& term, const Schema& board) const;
  /// The term's list of clues, without zeros.
  [[nodiscard]] std::optional<std::vector<Number>> list(const Term& term,
                                                        const Schema& board) const;
};

/// The sites of a family and a selection on one board, which must outlive them.
class Sites {
 public:
  Sites(const Family& family, const Selection& selection, bool each_value, const Schema& board);

  [[nodiscard]] const std::vector<Site>& all() const { return sites_; }
  /// kAll when the selection is known before the board is filled, whatever its kind.
  [[nodiscard]] SelectionKind::Takes takes() const { return takes_; }
  [[nodiscard]] const Filter& marks() const { return marks_; }
  [[nodiscard]] bool has_marks() const { return !selection_.marks.empty(); }
  /// How many cells of each arm are within reach.
  [[nodiscard]] Number reach(const Site& site, Anchor anchor) const;

  /// The selected cells, valid until the next call. There are none if a blank cell decides them.
  [[nodiscard]] std::optional<ScopeView> select(const Site& site, RowView row) const {
    if (takes_ == SelectionKind::Takes::kAll) return site.arms.cells;
    return takes_ == SelectionKind::Takes::kJoined ? spread(site, row) : follow(site, row);
  }

 private:
  void settle();
  [[nodiscard]] std::optional<ScopeView> follow(const Site& site, RowView row) const;
  [[nodiscard]] std::optional<ScopeView> spread(const Site& site, RowView row) const;

  const Schema* board_;
  Plane plane_;
  Selection selection_;
  SelectionKind::Takes takes_;
  Filter marks_;
  std::vector<Site> sites_;
  mutable Scope selected_;
  mutable std::vector<char> reached_;
};

}  // namespace ruleseer
