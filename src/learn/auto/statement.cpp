#include "learn/auto/statement.hpp"

#include <algorithm>
#include <utility>

#include "learn/readable/readable.hpp"
#include "model/ground.hpp"

namespace ruleseer::automatic {
namespace {

using Strength = Evidence::Strength;

/// The term's worth, if that is the same everywhere and may be taken for a constant.
std::optional<Number> constant_of(const Rule& rule, const Schema& board, bool on_any_board) {
  const Measured& measured = std::get<Measured>(rule.relation);
  const Term& term = measured.term;
  if (term.is_constant()) return term.offset;
  if (on_any_board || term.base < Term::Base::kSize || term.is_measure()) return std::nullopt;
  const GroundMeasure ground(measured, rule.family, board);
  const auto [low, high] =
      std::ranges::minmax_element(ground.constraints(), {}, &GroundMeasure::Constraint::worth);
  return low != ground.constraints().end() && low->worth == high->worth ? std::optional(low->worth)
                                                                        : std::nullopt;
}

/// The relation that a measure is, if it has a shorter name.
std::optional<Relation> plain_relation(const Rule& rule, const Schema& board, bool on_any_board) {
  const Measured& measured = std::get<Measured>(rule.relation);
  const Measured bare{.each_value = measured.each_value,
                      .measure = measured.measure,
                      .of = measured.of,
                      .op = measured.op,
                      .term = measured.term};
  const std::optional<Number> value = constant_of(rule, board, on_any_board);
  if (measured != bare || !value || std::holds_alternative<EachCell>(rule.family))
    return std::nullopt;
  const Tests& of = measured.of;
  if (measured.each_value)
    return on_any_board
               ? std::nullopt
               : std::optional(Count{board.palette(), true, measured.op, static_cast<int>(*value)});
  if (measured.measure == &kRepeats && of.empty() && measured.op == Op::kEq && value == 0)
    return AllDifferent{};
  if (measured.measure == &kSum && of.empty() && board.has_integers(all_variables(board.width())))
    return Sum{measured.op, *value, {}};
  if (measured.measure != &kCount || on_any_board || of.size() != 1 ||
      of[0].kind != Test::Kind::kValues || of[0].negated)
    return std::nullopt;
  return Count{of[0].values, false, measured.op, static_cast<int>(*value)};
}

/// Makes one rule say what another does too, if their relations or their scopes allow.
bool absorb(Rule& rule, Listed& listed, const Rule& added) {
  const Scopes& scopes = std::get<Listed>(added.family).scopes;
  if (rule.relation == added.relation) {
    listed.scopes.insert(listed.scopes.end(), scopes.begin(), scopes.end());
    return true;
  }
  auto* mine = std::get_if<Combination>(&rule.relation);
  const auto* theirs = std::get_if<Combination>(&added.relation);
  if (mine == nullptr || theirs == nullptr || listed.scopes != scopes) return false;
  // Two combinations are one if they differ in a single cell.
  const auto [left, right] = std::ranges::mismatch(mine->forbidden, theirs->forbidden);
  if (!std::equal(left + 1, mine->forbidden.end(), right + 1)) return false;
  left->insert(left->end(), right->begin(), right->end());
  *left = make_set(std::move(*left));
  return true;
}

/// Merges a rule on listed scopes into an earlier one, unless only one of them is weak.
bool merge(std::span<Rule> rules, const Rule& added) {
  const auto is_weak = [](const Rule& rule) { return rule.evidence->strength == Strength::kWeak; };
  for (Rule& rule : rules) {
    auto* listed = std::get_if<Listed>(&rule.family);
    if (listed == nullptr || is_weak(rule) != is_weak(added) || !absorb(rule, *listed, added))
      continue;
    rule.evidence->strength = std::min(rule.evidence->strength, added.evidence->strength);
    rule.evidence->bits += added.evidence->bits;
    return true;
  }
  return false;
}

}  // namespace

std::vector<Rule> state_rules(const std::vector<Rule>& rules, const Schema& board,
                              bool on_any_board, bool any_grid, const Budget& budget) {
  std::vector<Rule> stated;
  for (Rule rule : rules) {
    if (std::holds_alternative<Measured>(rule.relation)) {
      rule.relation = plain_relation(rule, board, on_any_board).value_or(rule.relation);
    } else if (std::holds_alternative<Table>(rule.relation) && !on_any_board) {
      rule.relation = restate(rule, board, budget.overtime()).relation;
    }
    if (std::holds_alternative<AllDifferent>(rule.relation) &&
        std::holds_alternative<Union>(rule.family)) {
      rule.evidence->bits /= length(operands(rule.family));
      for (const Family& lines : operands(rule.family))
        stated.push_back({rule.relation, lines, rule.evidence});
    } else if (!std::holds_alternative<Listed>(rule.family) || !merge(stated, rule)) {
      stated.push_back(std::move(rule));
    }
  }
  for (Rule& rule : stated) {
    if (!std::holds_alternative<Listed>(rule.family)) continue;
    const Rule plainer = restate(rule, board, budget.overtime());
    const Shape* const grid = grid_of(plainer.family);
    if (any_grid || grid == nullptr || *grid == board.shape)
      rule = {plainer.relation, plainer.family, rule.evidence};
  }
  return stated;
}

}  // namespace ruleseer::automatic
