#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "model/model.hpp"

namespace ruleseer::solve {

struct Puzzle {
  std::vector<Given> givens;
  Row solution;
};

enum class Clues : bool { kFewest, kAll };

/// Makes up the `open` givens, which must be among `readable_givens` and have no clue yet, so that
/// the board has exactly one solution. With kFewest, no clue can be left out, bar one for the whole
/// board. Throws kInvalidBoard, with the reason, if it finds no such puzzle, and kTimeLimit.
Puzzle make_puzzle(const Model& model, std::span<const std::string> open, Clues clues,
                   Random& random, Budget& budget);

}  // namespace ruleseer::solve
