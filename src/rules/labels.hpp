#pragma once

#include <optional>

#include "rules/phrase.hpp"

// What the givens of a board say about its rows and columns: that they are people, days or teams,
// and what each is called. It only chooses words. No verdict depends on it.

namespace ruleseer {

inline constexpr int kDaysInAWeek = 7;

/// Whether the text is one of the words, which are in lower case between bars, as in "|a|b|".
bool is_one_of(std::string_view text, std::string_view words);

/// From 0 for Monday, if it is a weekday's name or its first three letters, in English or French.
std::optional<int> weekday_of(const Symbol& symbol);

/// The given that names the person of each row, and the one with the weekday of each column.
const Given* people_of(const Schema& board);
const Given* weekdays_of(const Schema& board);

/// Whether the rows are teams at home and the columns are teams away.
bool is_league(const Schema& board);

/// What the board calls one index along an axis of its grid, such as "Night", "Dev" or "Tue 14".
/// Empty if it has no name for it.
Phrase label_of(const Speaker& speaker, int axis, int index);

}  // namespace ruleseer
