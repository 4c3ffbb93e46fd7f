#include "model/boards.hpp"

#include <algorithm>
#include <optional>

#include "base/limits.hpp"
#include "model/ground.hpp"

namespace ruleseer {
namespace {

bool is_numbering(const Measured& relation) {
  return relation.measure == &kLargest && relation.from && relation.op == Op::kLe &&
         relation.guards.empty() && relation.of.empty() && relation.selection.kind == nullptr &&
         relation.reading == Reading{};
}

bool copies_clues(const Measured& relation) {
  return relation.measure == &kFirst && relation.op == Op::kEq &&
         relation.term.base == Term::Base::kGiven && relation.reading == Reading{};
}

/// The greatest integer that the rule's term is worth anywhere, or 0.
Number highest_term(const Rule& rule, const Schema& board) {
  const GroundMeasure ground(std::get<Measured>(rule.relation), rule.family, board);
  Number highest = 0;
  for (const GroundMeasure::Constraint& constraint : ground.constraints()) {
    if (constraint.worth < kFirstCode) highest = std::max(highest, constraint.worth);
  }
  // One value too many is enough for the board to be refused.
  return std::min<Number>(highest, limits::kValues + 1);
}

}  // namespace

std::vector<std::string> givens_of(const Rule& rule) {
  std::vector<std::string> names = givens_of(rule.family);
  if (const auto* measured = std::get_if<Measured>(&rule.relation)) {
    std::ranges::copy(measured->givens(), std::back_inserter(names));
  }
  return names;
}

std::vector<Symbol> values_on(const Schema& board, std::span<const Rule> rules,
                              const std::vector<Symbol>& seen) {
  std::vector<Symbol> values = seen;
  const auto is_number = [](const Symbol& symbol) {
    return std::holds_alternative<double>(symbol);
  };
  const auto add = [&](Number low, Number high) {
    for (Number number = low; number <= high && number - low <= limits::kValues; ++number) {
      values.emplace_back(static_cast<double>(number));
    }
  };
  for (const Rule& rule : rules) {
    const auto* const measured = std::get_if<Measured>(&rule.relation);
    if (measured == nullptr || !is_numbering(*measured)) continue;
    std::erase_if(values, is_number);
    add(*measured->from, highest_term(rule, board));
    return values.empty() ? seen : values;
  }
  // Numbers come first, in increasing order.
  const bool counts = length(seen) > 2 && is_number(seen[2]) &&
                      std::get<double>(seen[0]) + 2 == std::get<double>(seen[2]);
  for (const Rule& rule : rules) {
    const auto* const measured = std::get_if<Measured>(&rule.relation);
    if (counts && measured != nullptr && copies_clues(*measured)) {
      add(static_cast<Number>(std::get<double>(seen[0])), highest_term(rule, board));
    }
  }
  return values;
}

}  // namespace ruleseer
