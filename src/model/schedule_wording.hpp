#pragma once

#include "model/model.hpp"
#include "rules/phrase.hpp"

// Rules as a planner says them. Each function takes a rule whose relation is a `Measured`, and
// gives nothing unless it knows both the board and the form of the rule.

namespace ruleseer {

/// For a board with a row for each person and a column for each day. It says whether it is soft.
Phrase say_of_roster(const Rule& rule, const Speaker& speaker);

/// For a board with the round in which the team of each row receives that of each column.
Phrase say_of_league(const Rule& rule, const Speaker& speaker);

}  // namespace ruleseer
