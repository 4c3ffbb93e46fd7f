#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/phrase.hpp"
#include "rules/term.hpp"

// A selection leads from an anchor to the cells that are measured. Each kind has a file in
// selections/, and a line in selection.cpp.

namespace ruleseer {

struct SelectionKind;

struct Selection {
  /// Null for the anchor's own cells.
  const SelectionKind* kind = nullptr;
  std::vector<Move> moves = {};
  /// The cells that end a ray or a stretch; those that an area spreads through.
  Tests marks = {};
  /// The regions that it keeps to.
  std::string given = {};
  /// How many moves it goes.
  std::optional<Term> reach = {};
  /// The anchor is selected too.
  bool self = false;
  /// Each move makes a selection of its own.
  bool apart = false;

  bool operator==(const Selection&) const = default;
};

/// Cells that a selection may take, as one or more lines away from the anchor.
struct Arms {
  Scope cells = {};
  /// Where each line ends in `cells`. Cells before `start` are always taken.
  std::vector<int> ends = {};
  int start = 0;
  /// How many more lie beyond the edge of the board.
  int outside = 0;
};

struct SelectionKind {
  /// Which cells of the arms are taken, once the board is filled.
  enum class Takes : std::uint8_t {
    kAll,
    /// On each arm, those before the first mark and within reach.
    kUpToMark,
    /// On each arm, those after the first mark and before the second.
    kBetweenMarks,
    /// On each arm, the one at exactly the reach.
    kAtReach,
    /// Those that a path through marks joins to the anchor, by their sides. The arms are empty.
    kJoined,
  };

  /// Its `type` in a saved rule, and the fields that it has there.
  std::string_view name;
  std::array<std::string_view, 5> fields{};
  /// The price of choosing it.
  double bits = 0;
  /// Whether its anchor is one cell, rather than a line or another group.
  bool from_cell = true;
  Takes takes = Takes::kAll;
  /// Adds the arms of each selection that one anchor has.
  void (*lay)(const Selection& selection, const Schema& board, ScopeView anchor,
              std::vector<Arms>& laid) = nullptr;
  /// Follows "the cells": {0} is the moves, {1} a mark, {2} the reach and {3} the given.
  Message (*words)(const Selection& selection) = nullptr;
};

/// Every kind of selection.
std::span<const SelectionKind* const> selection_kinds();

extern const SelectionKind kNeighbourCells;
extern const SelectionKind kRayCells;
extern const SelectionKind kDistantCells;
extern const SelectionKind kAreaCells;
extern const SelectionKind kRegionCells;
extern const SelectionKind kOtherCells;
extern const SelectionKind kBackwardCells;
extern const SelectionKind kBetweenCells;
extern const SelectionKind kStretchCells;

/// A set of moves that has a name.
struct NamedMoves {
  std::string_view name;
  std::vector<Move> moves;
  double bits = 0;
  /// Where one move leads, and where many do.
  Message near{};
  Message far{};
};

std::span<const NamedMoves> named_moves();
/// Null if the moves have no name.
const NamedMoves* name_of(const std::vector<Move>& moves);

}  // namespace ruleseer
