#pragma once

#include <cstdint>
#include <vector>

#include "rules/value.hpp"

namespace ruleseer::interview {

/// "No" means that the filled cells break a constraint.
enum class Answer : std::uint8_t { kYes, kNo, kUnsure };

/// A row and what was said of it.
struct Exchange {
  Row row;
  Answer answer = Answer::kUnsure;
  /// The user vouches for the answer.
  bool sure = false;
  bool operator==(const Exchange&) const = default;
};

using Transcript = std::vector<Exchange>;

Scope filled_cells(RowView row);
/// The row with every other cell blank.
Row restricted_to(RowView row, ScopeView cells);
/// Whether `whole` has the value of every filled cell of `part`.
bool is_part_of(RowView part, RowView whole);
/// How many of the latest answers in a row are "unsure".
int unsure_streak(const Transcript& transcript);

}  // namespace ruleseer::interview
