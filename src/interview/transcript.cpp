#include "interview/transcript.hpp"

namespace ruleseer::interview {

Scope filled_cells(RowView row) {
  Scope cells;
  for (int cell = 0; cell < length(row); ++cell) {
    if (row[cell] != kBlank) cells.push_back(Variable(cell));
  }
  return cells;
}

Row restricted_to(RowView row, ScopeView cells) {
  Row part(row.size(), kBlank);
  for (const Variable cell : cells) part[cell] = row[cell];
  return part;
}

bool is_part_of(RowView part, RowView whole) {
  for (int cell = 0; cell < length(part); ++cell) {
    if (part[cell] != kBlank && part[cell] != whole[cell]) return false;
  }
  return true;
}

int unsure_streak(const Transcript& transcript) {
  int streak = 0;
  for (const Exchange& exchange : transcript) {
    streak = exchange.answer == Answer::kUnsure ? streak + 1 : 0;
  }
  return streak;
}

}  // namespace ruleseer::interview
