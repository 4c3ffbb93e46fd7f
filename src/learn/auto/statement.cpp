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

/// Widens one test to what another admits too, if they differ only in their values or labels.
bool widen(Test& test, const Test& other) {
  Test alike = other;
  alike.values = test.values;
  alike.symbols = test.symbols;
  if (alike != test || test.negated || (test.values.empty() && test.symbols.empty()) ||
      test.symbols.empty() != other.symbols.empty())
    return false;
  test.values.insert(test.values.end(), other.values.begin(), other.values.end());
  test.values = make_set(std::move(test.values));
  for (const Symbol& symbol : other.symbols) {
    if (std::ranges::count(test.symbols, symbol) == 0) test.symbols.push_back(symbol);
  }
  return true;
}

/// Makes one measure say what another does too, if they differ in one guard, or both forbid the
/// cells that they count.
bool absorb(Measured& relation, const Measured& added) {
  const bool forbids = relation.measure == &kCount && relation.modulus == 0 &&
                       relation.op == Op::kEq && relation.term == Term{};
  for (Tests Measured::* const tests : {&Measured::guards, &Measured::of}) {
    Measured alike = added;
    alike.*tests = relation.*tests;
    if (alike != relation || relation.some || (tests == &Measured::of && !forbids)) continue;
    const auto [mine, theirs] = std::ranges::mismatch(relation.*tests, added.*tests);
    return (relation.*tests).size() == (added.*tests).size() && mine != (relation.*tests).end() &&
           std::equal(mine + 1, (relation.*tests).end(), theirs + 1) && widen(*mine, *theirs);
  }
  return false;
}

bool absorb(Rule& rule, const Rule& added) {
  if (auto* const listed = std::get_if<Listed>(&rule.family))
    return std::holds_alternative<Listed>(added.family) && absorb(rule, *listed, added);
  auto* const mine = std::get_if<Measured>(&rule.relation);
  const auto* const theirs = std::get_if<Measured>(&added.relation);
  return mine != nullptr && theirs != nullptr && rule.family == added.family &&
         absorb(*mine, *theirs);
}

/// Merges a rule into an earlier one, unless only one of them is weak.
bool merge(std::span<Rule> rules, const Rule& added) {
  const auto is_weak = [](const Rule& rule) { return rule.evidence->strength == Strength::kWeak; };
  for (Rule& rule : rules) {
    if (is_weak(rule) != is_weak(added) || !absorb(rule, added)) continue;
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
    } else if (!merge(stated, rule)) {
      stated.push_back(std::move(rule));
    }
  }
  // Rules that may hold can overlap, as one on all lines does with one on rows.
  for (int at = length(stated) - 1; at > 0; --at) {
    const auto is_same = [&](const Rule& rule) {
      return rule.relation == stated[at].relation && rule.family == stated[at].family;
    };
    if (std::ranges::any_of(std::span(stated).first(at), is_same))
      stated.erase(stated.begin() + at);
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
