#include "interview/rows/constraint.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interview/rows/filling.hpp"

namespace ruleseer::interview {
namespace {

// Nobody looks further ahead than so many cells.
constexpr int kFurthestSight = 24;

}  // namespace

bool Constraint::breaks(RowView row) const {
  if (scope != kFullRow) return rule->breaks(scope, row);
  return std::ranges::find(row, kBlank) == row.end() && rule->breaks(row);
}

bool Constraint::breaks_at(Variable cell, RowView row, const Schema& board) const {
  if (!has_pairs) return breaks(row);
  bool is_past = false;
  for (const Variable other : cells) {
    // A cell that comes twice is paired with itself.
    if ((other == cell && !std::exchange(is_past, true)) || row[other] == kBlank) continue;
    const auto pair = is_past ? std::array{cell, other} : std::array{other, cell};
    if (ruleseer::breaks(rule->relation(), pair, row, board.values)) return true;
  }
  return false;
}

bool Constraint::is_doomed(RowView row, const Schema& board) const {
  if (!can_be_doomed()) return false;
  const int ahead = blanks(row);
  if (ahead == 0 || ahead == length(cells) || ahead > kFurthestSight) return false;
  Row filled(row.begin(), row.end());
  Random random(0);
  return !Filling(board, filled, cells, random)
              .find([](Variable) { return true; }, [&] { return !breaks(filled); });
}

bool Constraint::is_exceeded(RowView row) const {
  const GroundMeasure* const ground = rule->measure().get();
  if (ground == nullptr || scope == kFullRow || rule->needs_some()) return false;
  const Measured& relation = ground->relation();
  if (relation.measure != &kCount || relation.modulus != 0 || relation.term.is_measure() ||
      (relation.op != Op::kEq && relation.op != Op::kLe))
    return false;
  const GroundMeasure::Constraint& own = ground->constraints()[scope];
  const Number most = ground->worth(own, own.site->anchor_in(row).value);
  const std::optional<ScopeView> selected = ground->sites().select(*own.site, row);
  if (most == kNone || !selected) return false;
  Scope filled(selected->begin(), selected->end());
  std::erase_if(filled, [&](Variable cell) { return row[cell] == kBlank; });
  return ground->gauge().measure(*own.site, filled, row) > most;
}

int Constraint::blanks(RowView row) const {
  return static_cast<int>(
      std::ranges::count_if(cells, [&](Variable cell) { return row[cell] == kBlank; }));
}

Grounded::Grounded(const Rule& rule, const Schema& board, bool waits) : rule_(rule, board) {
  if (waits) {
    board_ = all_variables(board.width());
    constraints_.push_back({&rule_, Constraint::kFullRow, board_});
    return;
  }
  for (const Scope& cells : rule_.scopes()) {
    constraints_.push_back(
        {&rule_, length(constraints_), cells, arity(rule.relation) == 2 && cells.size() > 2});
  }
}

bool breaks_any(Constraints constraints, RowView row) {
  return std::ranges::any_of(constraints,
                             [&](const Constraint& constraint) { return constraint.breaks(row); });
}

Scopes members(Constraints constraints, int most) {
  Scopes found;
  for (const Constraint& constraint : constraints) {
    for_each_constraint(constraint.has_pairs ? 2 : 0, constraint.cells, [&](ScopeView cells) {
      if (length(found) < most) found.emplace_back(cells.begin(), cells.end());
      return length(found) < most;
    });
  }
  return found;
}

Scopes broken_members(Constraints constraints, RowView row, const Schema& board, int most) {
  Scopes found;
  for (const Constraint& constraint : constraints) {
    if (length(found) == most || !constraint.breaks(row)) continue;
    Scope filled(constraint.cells.begin(), constraint.cells.end());
    std::erase_if(filled, [&](Variable cell) { return row[cell] == kBlank; });
    for_each_constraint(constraint.has_pairs ? 2 : 0, filled, [&](ScopeView cells) {
      if (!constraint.has_pairs || breaks(constraint.rule->relation(), cells, row, board.values))
        found.emplace_back(cells.begin(), cells.end());
      return length(found) < most;
    });
  }
  return found;
}

}  // namespace ruleseer::interview
