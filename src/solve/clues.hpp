#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/model.hpp"

// Clues are read off a solution through the rules that say what they equal.

namespace ruleseer::solve {

/// The names of the givens that some hard rule equates with a measure, in order.
std::vector<std::string> readable_givens(const Model& model);

struct PlacedClue {
  /// An index into the board's givens, and one into the clues of that.
  int given = 0;
  int place = 0;
  Clue clue;
  /// It only repeats the value of its cell.
  bool is_copy = false;
};

/// What each place of the `open` givens would say of this solution. The board has none of their
/// clues. Rules on where a clue may stand are not consulted.
std::vector<PlacedClue> read_clues(const Model& model, std::span<const std::string> open,
                                   RowView solution);

}  // namespace ruleseer::solve
