#pragma once

#include "model/model.hpp"
#include "rules/phrase.hpp"

// Rules for which people have a set phrase. Each function gives nothing for any other.

namespace ruleseer {

Phrase say_idiom(const Rule& rule, const Speaker& speaker);

/// That no cell with the first values has one with the second at these moves, along a line.
Phrase say_succession(const Test& first, const Test& second, const std::vector<Move>& moves,
                      const Speaker& speaker);

/// "The middle cell" and the like, if the tests of places single out one cell of the board.
Phrase name_of_cell(const Tests& tests, const Speaker& speaker);

/// The groups of a family, of which some will do: "row, column or diagonal".
Phrase alternatives(const Family& family, const Speaker& speaker);

}  // namespace ruleseer
