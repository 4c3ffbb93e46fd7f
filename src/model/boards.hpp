#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/model.hpp"

// Taking rules from one board to another.

namespace ruleseer {

/// The names of the givens that a rule refers to, with repeats.
std::vector<std::string> givens_of(const Rule& rule);

/// The values of a board that declares none, given those seen on others. A rule that numbers the
/// cells, as in "from 1 to the number of columns", decides the numbers. Failing one, those seen go
/// on as far as any clue that a rule copies into its cell.
std::vector<Symbol> values_on(const Schema& board, std::span<const Rule> rules,
                              const std::vector<Symbol>& seen);

}  // namespace ruleseer
