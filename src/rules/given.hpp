#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/grid.hpp"

namespace ruleseer {

/// What is given at one place: nothing, a symbol, or a list of them.
struct Clue {
  std::vector<Symbol> symbols;
  /// An empty list is a clue, as for a row with nothing to shade.
  bool is_list = false;

  explicit operator bool() const { return is_list || !symbols.empty(); }
  /// The symbol, if there is just one.
  [[nodiscard]] const Symbol* single() const {
    return symbols.size() == 1 ? symbols.data() : nullptr;
  }
  bool operator==(const Clue&) const = default;
};

/// Something known about a board before it is filled.
struct Given {
  enum class Kind : std::uint8_t { kBoard, kCells, kRows, kColumns, kCorners, kRegions, kGroups };

  std::string name;
  Kind kind = Kind::kBoard;
  /// One for each place of the kind. A region's label is the clue of each of its cells.
  std::vector<Clue> clues = {};
  /// The cells of each region, in order of their first; or of each group.
  Scopes groups = {};

  /// The clue of the cell, of its row or column, or of the board. Null where there is none.
  [[nodiscard]] const Clue* at(Variable cell, const Shape& shape) const;
  /// For each of `width` cells, the last of `groups` that holds it, or -1.
  [[nodiscard]] std::vector<int> group_of_cells(int width) const;
  bool operator==(const Given&) const = default;
};

/// The cells with each label, in order of their first.
Scopes regions_of(const std::vector<Clue>& labels);

}  // namespace ruleseer
