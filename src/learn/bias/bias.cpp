#include "learn/bias/bias.hpp"

#include <algorithm>
#include <numeric>

#include "candidates/grammar/relations.hpp"

namespace ruleseer {
namespace {

constexpr int kCellsOfAGroup = 3;
/// In the grammar's bits.
constexpr double kDearestRelation = 6.5;
constexpr int kMostValuesToExclude = 32;

bool is_symmetric(const Table& table) {
  // A swap and a rotation generate every permutation.
  Scope swapped = all_variables(table.arity());
  Scope rotated = swapped;
  if (table.arity() > 1) std::swap(swapped[0], swapped[1]);
  std::ranges::rotate(rotated, rotated.begin() + 1);
  for (int index = 0; index < table.size(); ++index) {
    const RowView tuple = table.tuple(index);
    if (!table.is_listed(tuple, swapped) || !table.is_listed(tuple, rotated)) return false;
  }
  return true;
}

template <class Items>
bool all_alike(const Items& items) {
  return std::ranges::adjacent_find(items, std::not_equal_to()) == items.end();
}

bool has_converse(const Bias& bias, Op op) {
  // The converse compares 1 with 0 as the operator compares 0 with 1, and ties alike.
  return std::ranges::any_of(bias, [&](const BiasEntry& other) {
    const auto* compare = std::get_if<Compare>(&other.relation);
    return compare != nullptr && !other.family && holds(1, compare->op, 0) == holds(0, op, 1) &&
           holds(0, compare->op, 1) == holds(1, op, 0) &&
           holds(0, compare->op, 0) == holds(0, op, 0);
  });
}

bool needs_every_order(const Bias& bias, const Relation& relation) {
  return std::visit(
      Overloaded{
          [&](const Compare& compare) { return !has_converse(bias, compare.op); },
          [](const Difference& difference) { return !difference.absolute; },
          [](const Sum& sum) { return !all_alike(sum.weights); },
          [](const Combination& combination) { return !all_alike(combination.forbidden); },
          [](const Table& table) { return !is_symmetric(table); },
          [](const CompareDifferences&) { return true; },
          [](const DifferentSequences&) { return true; },
          [](const auto&) { return false; },
      },
      relation);
}

std::vector<bool> suitable_cells(const Relation& relation, const Schema& schema) {
  const Needs needed = needs(relation);
  std::vector<bool> suitable;
  for (const Variable cell : all_variables(schema.width())) {
    const ScopeView alone(&cell, 1);
    suitable.push_back(
        needed == Needs::kAnyValues ||
        (needed == Needs::kNumbers ? schema.has_numbers(alone) : schema.has_integers(alone)));
  }
  return suitable;
}

/// Steps to the next increasing choice of indexes below `count`; after the last it returns false.
bool next_choice(std::vector<int>& chosen, int count) {
  for (int position = length(chosen) - 1; position >= 0; --position) {
    if (chosen[position] + length(chosen) - position == count) continue;
    std::iota(chosen.begin() + position, chosen.end(), chosen[position] + 1);
    return true;
  }
  return false;
}

}  // namespace

Bias comparison_bias() {
  return {{AllDifferent{}},   {Compare{Op::kEq}}, {Compare{Op::kLt}},
          {Compare{Op::kGt}}, {Compare{Op::kLe}}, {Compare{Op::kGe}}};
}

Bias default_bias(const Schema& schema) {
  Bias bias = comparison_bias();
  for (auto& [relation, bits] : grammar::pair_relations(schema)) {
    if (needs(relation) != Needs::kIntegers || bits > kDearestRelation) continue;
    // With more cells than values, most gaps exceed every distance.
    if (is_uniform(relation) || schema.width() <= schema.values.size()) {
      bias.push_back({std::move(relation)});
    }
  }
  if (schema.values.size() <= kMostValuesToExclude) {
    for (const Value value : all_values(schema.values.size()))
      bias.push_back({Combination{{{value}}}});
  }
  return bias;
}

bool is_uniform(const Relation& relation) {
  const auto* difference = std::get_if<Difference>(&relation);
  return difference == nullptr || difference->value.has_value();
}

bool for_each_candidate(const Bias& bias, int entry, const Schema& schema,
                        const std::function<bool(ScopeView)>& visit) {
  const auto& [relation, family] = bias[entry];
  const std::vector<bool> suitable = suitable_cells(relation, schema);
  const auto is_suitable = [&](Variable cell) { return suitable[cell]; };
  if (family) {
    return std::ranges::all_of(expand(*family, schema.width()), [&](const Scope& scope) {
      return for_each_constraint(arity(relation), scope, [&](ScopeView cells) {
        return !std::ranges::all_of(cells, is_suitable) || visit(cells);
      });
    });
  }

  Scope pool = all_variables(schema.width());
  std::erase_if(pool, std::not_fn(is_suitable));
  Scope cells(arity(relation) == 0 ? kCellsOfAGroup : arity(relation));
  if (length(pool) < length(cells)) return true;
  const bool every_order = needs_every_order(bias, relation);
  std::vector<int> chosen(cells.size());
  std::iota(chosen.begin(), chosen.end(), 0);
  do {
    for (int position = 0; position < length(cells); ++position) {
      cells[position] = pool[chosen[position]];
    }
    do {
      if (!visit(cells)) return false;
    } while (every_order && std::next_permutation(cells.begin(), cells.end()));
  } while (next_choice(chosen, length(pool)));
  return true;
}

}  // namespace ruleseer
