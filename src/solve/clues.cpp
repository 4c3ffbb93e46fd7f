#include "solve/clues.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "model/ground.hpp"

namespace ruleseer::solve {
namespace {

/// The relation, if it says what a clue equals.
const Measured* as_reader(const Rule& rule) {
  const auto* const relation = std::get_if<Measured>(&rule.relation);
  const bool reads = relation != nullptr && !rule.soft && !relation->some &&
                     relation->op == Op::kEq && relation->term.base == Term::Base::kGiven;
  return reads ? relation : nullptr;
}

/// The place whose clue `Site::clue` gives. A region's stands in its first cell.
int place_of(const Site& site, Given::Kind kind, const Plane& plane) {
  const Variable cell = site.anchor.cell != kNoCell ? site.anchor.cell : site.arms.cells[0];
  switch (kind) {
    case Given::Kind::kBoard:
      return 0;
    case Given::Kind::kRows:
      return plane.row(cell);
    case Given::Kind::kColumns:
      return plane.column(cell);
    case Given::Kind::kCorners:
      return site.index;
    default:
      return cell;
  }
}

Clue run_lengths(const Gauge& gauge, Anchor anchor, ScopeView cells, RowView row) {
  Clue clue{.symbols = {}, .is_list = true};
  double run = 0;
  for (int at = 0; at <= length(cells); ++at) {
    if (at < length(cells) && gauge.read(cells[at], row[cells[at]], at, anchor) != kNone) {
      ++run;
    } else if (run > 0) {
      clue.symbols.emplace_back(std::exchange(run, 0));
    }
  }
  return clue;
}

/// The clue that makes the term worth this much, if there is one.
Clue clue_worth(Number worth, const Term& term, const ValueTable& values) {
  if (worth == kNone || term.factor == 0) return {};
  if (worth >= kFirstCode) return {{values.symbol(static_cast<Value>(worth - kFirstCode))}};
  const Number base = (worth - term.offset) * term.divisor / term.factor;
  return term.from(base) == worth ? Clue{{static_cast<double>(base)}} : Clue{};
}

/// The relation with a site wherever a clue of an open given could stand.
Measured without_clues(Measured relation, std::span<const std::string> open) {
  std::erase_if(relation.guards,
                [&](const Test& guard) { return std::ranges::count(open, guard.given) > 0; });
  relation.term = {};
  if (relation.measure->takes_list) relation.measure = &kCount;
  return relation;
}

}  // namespace

std::vector<std::string> readable_givens(const Model& model) {
  std::set<std::string> names;
  for (const Rule& rule : model.rules) {
    if (const Measured* const reader = as_reader(rule))
      names.insert(reader->term.givens.begin(), reader->term.givens.end());
  }
  return {names.begin(), names.end()};
}

std::vector<PlacedClue> read_clues(const Model& model, std::span<const std::string> open,
                                   RowView solution) {
  const Schema& board = model.schema;
  std::vector<PlacedClue> clues;
  std::vector<Given> probes = board.givens;
  std::set<std::pair<int, int>> taken;
  for (const Rule& rule : model.rules) {
    const Measured* const reader = as_reader(rule);
    if (reader == nullptr) continue;
    const GroundMeasure ground(without_clues(*reader, open), rule.family, board);
    for (const GroundMeasure::Constraint& constraint : ground.constraints()) {
      const Site& site = *constraint.site;
      const Anchor anchor = site.anchor_in(solution);
      const ScopeView cells = *ground.sites().select(site, solution);
      const bool sees_nothing =
          site.arms.cells.empty() && ground.sites().takes() != SelectionKind::Takes::kJoined;
      if (sees_nothing || ground.worth(constraint, anchor.value) == kNone) continue;
      const Clue clue = reader->measure->takes_list
                            ? run_lengths(ground.gauge(), anchor, cells, solution)
                            : clue_worth(ground.gauge().measure(site, cells, solution),
                                         reader->term, board.values);
      const bool is_copy = reader->measure == &kFirst && length(site.arms.cells) == 1;
      for (const std::string& name : reader->term.givens) {
        if (!clue || std::ranges::count(open, name) == 0) continue;
        const int index = static_cast<int>(&board.given(name) - board.givens.data());
        Given& probe = probes[index];
        const int place = place_of(site, probe.kind, Plane(board.shape));
        // A rule on rows and columns alike names the margins of both, and each site reads one.
        probe.clues[place] = clue;
        if (site.clue(probe, board) != nullptr && taken.emplace(index, place).second)
          clues.push_back({index, place, clue, is_copy});
        probe.clues[place] = {};
      }
    }
  }
  return clues;
}

}  // namespace ruleseer::solve
