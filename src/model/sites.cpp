#include "model/sites.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace ruleseer {
namespace {

using Takes = SelectionKind::Takes;

Number number_of(const Symbol& symbol, const ValueTable& values) {
  const double* const number = std::get_if<double>(&symbol);
  if (number != nullptr && *number == std::trunc(*number) && std::abs(*number) < 0x1p40) {
    return static_cast<Number>(*number);
  }
  const auto value = values.find(symbol);
  return value ? code_of(*value, values) : kNone;
}

const Clue* first_clue(const Site& site, const Term& term, const Schema& board) {
  for (const std::string& name : term.givens) {
    if (const Clue* clue = site.clue(board.given(name), board)) return clue;
  }
  return nullptr;
}

}  // namespace

const Clue* Site::clue(const Given& given, const Schema& board) const {
  using Kind = Given::Kind;
  if (given.kind == Kind::kCorners) return given.clues[index] ? &given.clues[index] : nullptr;
  if (anchor.cell != kNoCell) return given.at(anchor.cell, board.shape);
  if (is_run && !arms.cells.empty() && (given.kind == Kind::kRows || given.kind == Kind::kColumns))
    return given.at(arms.cells[0], board.shape);
  const Plane plane(board.shape);
  const Clue* found = nullptr;
  for (const Variable cell : arms.cells) {
    if ((given.kind == Kind::kRows && plane.row(cell) != plane.row(arms.cells[0])) ||
        (given.kind == Kind::kColumns && plane.column(cell) != plane.column(arms.cells[0]))) {
      return nullptr;
    }
    if (found == nullptr) found = given.at(cell, board.shape);
  }
  return found;
}

bool Site::passes(const Test& guard, const Filter& filter, const Schema& board) const {
  if (guard.kind != Test::Kind::kGiven) return filter.passes(anchor.cell, anchor);
  return guard.admits(clue(board.given(guard.given), board));
}

Number Site::worth(const Term& term, const Schema& board) const {
  switch (term.base) {
    case Term::Base::kGiven: {
      const Clue* const found = first_clue(*this, term, board);
      if (found == nullptr || found->single() == nullptr) return kNone;
      return term.from(number_of(*found->single(), board.values));
    }
    case Term::Base::kSize:
      return term.from(length(arms.cells));
    case Term::Base::kShare:
      return term.from(length(arms.cells) / length(board.palette()));
    case Term::Base::kAverage: {
      Number sum = 0;
      Number count = 0;
      for (const Value value : board.palette()) {
        sum += board.values.integer(value).value_or(0);
        count += board.values.integer(value) ? 1 : 0;
      }
      return count == 0 ? kNone : term.from(length(arms.cells) * sum / count);
    }
    case Term::Base::kRows:
      return term.from(Plane(board.shape).rows);
    case Term::Base::kColumns:
      return term.from(Plane(board.shape).columns);
    case Term::Base::kCells:
      return term.from(board.width());
    default:
      return term.offset;
  }
}

std::optional<std::vector<Number>> Site::list(const Term& term, const Schema& board) const {
  const Clue* const found = first_clue(*this, term, board);
  if (found == nullptr) return std::nullopt;
  std::vector<Number> numbers;
  for (const Symbol& symbol : found->symbols) {
    const Number number = number_of(symbol, board.values);
    if (number >= kFirstCode) return std::nullopt;
    if (number != 0) numbers.push_back(number);
  }
  return numbers;
}

Sites::Sites(const Family& family, const Selection& selection, bool each_value, const Schema& board)
    : board_(&board),
      plane_(board.shape),
      selection_(selection),
      takes_(selection.kind != nullptr ? selection.kind->takes : Takes::kAll),
      marks_(selection.marks, board) {
  const auto* const regions = std::get_if<Regions>(&family.form());
  const bool touching = regions != nullptr && regions->touching;
  const std::vector<int> owners =
      touching ? board.given(regions->given).group_of_cells(board.width()) : std::vector<int>();
  const bool runs = std::holds_alternative<Runs>(family);
  const ValueSet values = each_value ? board.palette() : ValueSet{kBlank};
  std::int64_t cells = 0;
  int index = 0;
  std::vector<Arms> laid;
  for (const Scope& scope : expand(family, board.width())) {
    laid.clear();
    if (selection.kind != nullptr) {
      selection.kind->lay(selection, board, scope, laid);
    } else {
      const bool at_corner = std::holds_alternative<Corners>(family);
      laid.push_back({.cells = scope, .outside = at_corner ? 4 - length(scope) : 0});
    }
    const Variable cell = scope.size() == 1 ? scope[0] : kNoCell;
    const int split = touching ? length(board.given(regions->given).groups[owners[scope[0]]]) : 0;
    for (const Arms& arms : laid) {
      cells +=
          std::ssize(values) * (takes_ == Takes::kJoined ? board.width() : 1 + length(arms.cells));
      if (cells > limits::kScopeCells) refuse_so_many_scopes();
      for (const Value value : values) sites_.push_back({arms, {cell, value}, index, split, runs});
    }
    ++index;
  }
  if (selection.reach && selection.reach->base != Term::Base::kOwn) {
    std::erase_if(sites_, [&](const Site& site) {
      return site.worth(*selection.reach, board) >= kFirstCode;
    });
  } else if (selection.reach) {
    return;
  }
  // The cells between marks keep their whole line, which tells whose clue they have.
  if (takes_ != Takes::kAll && takes_ != Takes::kBetweenMarks && !marks_.reads_values()) settle();
}

/// Selects once and for all, since the row makes no difference.
void Sites::settle() {
  const Row any(board_->width(), Value(0));
  for (Site& site : sites_) {
    const ScopeView cells = *select(site, any);
    site.arms = {.cells = Scope(cells.begin(), cells.end())};
  }
  takes_ = Takes::kAll;
}

Number Sites::reach(const Site& site, Anchor anchor) const {
  if (!selection_.reach) return kNone;
  const Term& term = *selection_.reach;
  if (term.base != Term::Base::kOwn) return site.worth(term, *board_);
  const auto own = board_->values.integer(anchor.value);
  return own ? term.from(*own) : 0;
}

std::optional<ScopeView> Sites::follow(const Site& site, RowView row) const {
  const Arms& arms = site.arms;
  const Anchor anchor = site.anchor_in(row);
  const bool own_matters =
      marks_.reads_own_value() || (selection_.reach && selection_.reach->base == Term::Base::kOwn);
  if (own_matters && anchor.value == kBlank) return std::nullopt;
  const Number furthest = reach(site, anchor);
  const int marks_before = takes_ == Takes::kBetweenMarks ? 1 : 0;
  selected_.assign(arms.cells.begin(), arms.cells.begin() + arms.start);
  int first = arms.start;
  for (const int end : arms.ends) {
    int marks = 0;
    for (int at = first; at < end && at - first < furthest && marks <= marks_before; ++at) {
      const Variable cell = arms.cells[at];
      if (has_marks() && row[cell] == kBlank) return std::nullopt;
      if (has_marks() && marks_.passes(cell, row[cell], anchor)) {
        ++marks;
      } else if (marks == marks_before &&
                 (takes_ != Takes::kAtReach || at - first + 1 == furthest)) {
        selected_.push_back(cell);
      }
    }
    first = end;
  }
  return selected_;
}

std::optional<ScopeView> Sites::spread(const Site& site, RowView row) const {
  const Anchor anchor = site.anchor_in(row);
  if (marks_.reads_own_value() && anchor.value == kBlank) return std::nullopt;
  reached_.resize(row.size());
  selected_.assign(1, anchor.cell);
  reached_[anchor.cell] = 1;
  bool known = true;
  for (int at = 0; at < length(selected_); ++at) {
    plane_.for_each_side(selected_[at], [&](Variable cell) {
      if (reached_[cell] != 0 || !marks_.passes(cell, anchor)) return;
      known = known && row[cell] != kBlank;
      if (!known || !marks_.passes(row[cell], anchor)) return;
      reached_[cell] = 1;
      selected_.push_back(cell);
    });
  }
  for (const Variable cell : selected_) reached_[cell] = 0;
  if (!known) return std::nullopt;
  return ScopeView(selected_).subspan(selection_.self ? 0 : 1);
}

}  // namespace ruleseer
