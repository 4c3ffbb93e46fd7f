#include "model/ground.hpp"

#include <algorithm>
#include <utility>

#include "model/blame.hpp"

namespace ruleseer {
namespace {

/// The cells of any of the scopes. With none it is the first cell, as in `GroundMeasure::scope`.
Scope united(const Scopes& scopes, int width) {
  std::vector<bool> is_read(width);
  for (const Scope& scope : scopes) {
    for (const Variable cell : scope) is_read[cell] = true;
  }
  Scope cells = all_variables(width);
  std::erase_if(cells, [&](Variable cell) { return !is_read[cell]; });
  return cells.empty() ? all_variables(1) : cells;
}

}  // namespace

GroundMeasure::GroundMeasure(Measured relation, const Family& family, const Schema& board)
    : relation_(std::move(relation)),
      board_(board),
      sites_(family, relation_.selection, relation_.each_value, board),
      gauge_(relation_, relation_.of, board),
      other_(relation_,
             relation_.term.base == Term::Base::kOther ? relation_.of : relation_.term.of, board),
      guards_([&] {
        Tests on_values = relation_.guards;
        std::erase_if(on_values, [](const Test& guard) { return guard.is_fixed(); });
        return Filter(on_values, board);
      }()),
      reads_own_(relation_.reads_own_value()) {
  for (const Site& site : sites_.all()) constraints_.push_back({.site = &site});
  for (const Test& guard : relation_.guards) {
    if (!guard.is_fixed()) continue;
    const Filter filter({guard}, board);
    std::erase_if(constraints_,
                  [&](const Constraint& each) { return !each.site->passes(guard, filter, board); });
  }
  const Term& term = relation_.term;
  for (Constraint& constraint : constraints_) {
    if (relation_.measure->takes_list) {
      auto list = constraint.site->list(term, board);
      constraint.worth = list ? 0 : kNone;
      if (list) constraint.list = std::move(*list);
    } else if (term.base != Term::Base::kOwn && !term.is_measure()) {
      constraint.worth = usable(constraint.site->worth(term, board));
    }
  }
  std::erase_if(constraints_, [](const Constraint& each) { return each.worth == kNone; });
  const bool adds_values = relation_.measure->reads == Measure::Reads::kIntegers &&
                           relation_.reading.kind == Reading::Kind::kValue;
  meets_fractions_ = adds_values && board.values.has_fractions();
}

/// Only the first of some cells can equal a name.
Number GroundMeasure::usable(Number worth) const {
  return worth < kFirstCode || relation_.measure == &kFirst ? worth : kNone;
}

Number GroundMeasure::worth(const Constraint& constraint, Value own) const {
  if (!reads_own_) return constraint.worth;
  if (own == kBlank || !guards_.passes(own, {kNoCell, own})) return kNone;
  if (relation_.term.base != Term::Base::kOwn) return constraint.worth;
  return usable(relation_.term.from(code_of(own, board_.values)));
}

bool GroundMeasure::breaks(const Constraint& constraint, RowView row) const {
  const Site& site = *constraint.site;
  const Value own = site.anchor_in(row).value;
  Number term = worth(constraint, own);
  if (term == kNone) return relation_.some && own != kBlank;
  const std::optional<ScopeView> selected = sites_.select(site, row);
  if (!selected) return false;
  const bool split = relation_.term.base == Term::Base::kOther;
  const Number measured =
      gauge_.measure(site, split ? selected->first(site.split) : *selected, row, constraint.list);
  if (relation_.term.is_measure()) {
    term =
        relation_.term.from(other_.measure(site, selected->subspan(split ? site.split : 0), row));
  }
  if (measured == kNone || term == kNone) {
    return relation_.some &&
           std::ranges::none_of(*selected, [&](Variable cell) { return row[cell] == kBlank; });
  }
  const auto is_fraction = [&](Variable cell) { return board_.values.is_fraction(row[cell]); };
  return !compares(measured, relation_.op, term) ||
         (meets_fractions_ && std::ranges::any_of(*selected, is_fraction));
}

Scope GroundMeasure::scope(const Constraint& constraint) const {
  if (sites_.takes() == SelectionKind::Takes::kJoined) return all_variables(board_.width());
  const Site& site = *constraint.site;
  Scope cells = site.arms.cells;
  const Variable own = site.anchor.cell;
  if (own != kNoCell && (reads_own_ || cells.empty()) && std::ranges::count(cells, own) == 0) {
    cells.insert(cells.begin(), own);
  }
  // A constraint that reads no cell is true or false whatever the row, and is judged at the first.
  if (cells.empty()) cells.push_back(Variable(0));
  return cells;
}

Scope GroundMeasure::culprits(const Constraint& constraint, RowView row) const {
  const Site& site = *constraint.site;
  const ScopeView selected = *sites_.select(site, row);
  const Anchor anchor = site.anchor_in(row);
  std::vector<Number> readings;
  for (int at = 0; at < length(selected); ++at)
    readings.push_back(gauge_.read(selected[at], row[selected[at]], at, anchor));
  const std::vector<bool> blamed =
      blame(relation_, readings, gauge_.measure(site, selected, row, constraint.list),
            worth(constraint, anchor.value));
  Scope cells(anchor.cell != kNoCell ? 1 : 0, anchor.cell);
  for (int at = 0; at < length(selected); ++at) {
    if (selected[at] != anchor.cell && blamed[at]) cells.push_back(selected[at]);
  }
  if (!cells.empty()) return cells;
  return selected.empty() ? scope(constraint) : Scope(selected.begin(), selected.end());
}

GroundRule::GroundRule(const Rule& rule, const Schema& board)
    : relation_(rule.relation), values_(&board.values) {
  const auto* const measured = std::get_if<Measured>(&relation_);
  if (measured == nullptr) {
    scopes_ = expand(rule.family, board.width());
    return;
  }
  measure_ = std::make_shared<GroundMeasure>(*measured, rule.family, board);
  for (const auto& constraint : measure_->constraints())
    scopes_.push_back(measure_->scope(constraint));
  if (needs_some()) scopes_ = {united(scopes_, board.width())};
}

bool GroundRule::breaks(int scope, RowView row) const {
  if (!measure_) return ruleseer::breaks(relation_, scopes_[scope], row, *values_);
  return needs_some() ? breaks(row) : measure_->breaks(measure_->constraints()[scope], row);
}

bool GroundRule::breaks(RowView row) const {
  if (!measure_) return breaks_any(relation_, scopes_, row, *values_);
  const auto is_broken = [&](const auto& constraint) { return measure_->breaks(constraint, row); };
  return needs_some() ? std::ranges::all_of(measure_->constraints(), is_broken)
                      : std::ranges::any_of(measure_->constraints(), is_broken);
}

int GroundRule::breaches(RowView row) const {
  int count = 0;
  for (int scope = 0; scope < length(scopes_); ++scope) count += breaks(scope, row) ? 1 : 0;
  return count;
}

}  // namespace ruleseer
