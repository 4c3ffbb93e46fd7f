#include "interview/rules/vocabulary.hpp"

#include <algorithm>
#include <cmath>

#include "base/information.hpp"

namespace ruleseer::interview {
namespace {

// Past these sizes, listing every constant would swamp the other candidates.
constexpr int kMostNamedValues = 12;
constexpr int kMostPairedValues = 8;
constexpr int kMostSums = 120;
constexpr int kLargestCount = 16;

bool has_integers(const Schema& schema) {
  return schema.has_integers(all_variables(schema.width()));
}

template <class Forbids>
Relation cell_table(const Schema& schema, const Forbids& forbids) {
  std::vector<Value> forbidden;
  for (const Value value : all_values(schema.values.size())) {
    if (forbids(value)) forbidden.push_back(value);
  }
  return Table(Table::Lists::kForbidden, 1, forbidden);
}

void add_sums(PricedRelations& all, const Schema& schema, int size, RowView near) {
  const ValueTable& values = schema.values;
  std::int64_t low = size * *values.integer(Value(0));
  std::int64_t high = size * *values.integer(Value(values.size() - 1));
  if (high - low > kMostSums) {
    std::int64_t middle = near.empty() ? (low + high) / 2 : 0;
    for (const Value value : near) middle += *values.integer(value);
    const int reach = near.empty() ? 0 : kMostSums / 2;
    low = std::max(low, middle - reach);
    high = std::min(high, middle + reach);
  }
  for (std::int64_t total = low; total <= high; ++total) {
    for (const Op op : {Op::kEq, Op::kLe, Op::kGe, Op::kNe}) {
      if (op == Op::kNe && size > 2) continue;
      const Sum sum{.op = op, .value = total, .weights = {}};
      all.push_back({sum, grammar::sum_bits(sum, size, schema)});
    }
  }
}

void add_counts(PricedRelations& all, const Schema& schema, int size) {
  const int values = schema.values.size();
  const auto add = [&](const ValueSet& counted, int most) {
    for (int total = 0; total <= most; ++total) {
      for (const Op op : {Op::kEq, Op::kLe, Op::kGe}) {
        // At its ends a count is a restriction of each cell, or no restriction at all.
        if (total == 0 || total == size || (total > kLargestCount && total * values != size))
          continue;
        const Count count{.values = counted, .each = counted.size() > 1, .op = op, .value = total};
        all.push_back({count, grammar::count_bits(count, size, schema)});
      }
    }
  };
  if (values > 2) add(all_values(values), std::max(size / values, (size + 1) / 2));
  if (values > kMostNamedValues) return;
  // With two values, counting one says all about the other.
  for (int value = values == 2 ? 1 : 0; value < values; ++value) add({Value(value)}, size);
}

}  // namespace

PricedRelations cell_relations(const Schema& schema) {
  PricedRelations all;
  const int values = schema.values.size();
  const bool ordered = schema.has_numbers(all_variables(schema.width()));
  const double which = choice_bits(values);
  const int step = 1 + (values / kMostSums);
  for (int named = 0; named < values && values > 1; named += step) {
    all.push_back({cell_table(schema, [&](Value value) { return value == named; }), 1 + which});
    if (values == 2) continue;
    all.push_back({cell_table(schema, [&](Value value) { return value != named; }), 1 + which});
    if (!ordered || named < 2 || named > values - 2) continue;
    all.push_back({cell_table(schema, [&](Value value) { return value < named; }), 3 + which});
    all.push_back({cell_table(schema, [&](Value value) { return value >= named; }), 3 + which});
  }
  for (int parity = 0; parity < 2 && values > 3 && has_integers(schema); ++parity) {
    const auto has_parity = [&](Value value) {
      return std::abs(*schema.values.integer(value) % 2) == parity;
    };
    all.push_back({cell_table(schema, has_parity), 4});
  }
  return all;
}

PricedRelations value_pair_relations(const Schema& schema) {
  PricedRelations all;
  const int values = schema.values.size();
  if (values > kMostNamedValues) return all;
  const double which = choice_bits(values);
  for (const Value first : all_values(values)) {
    for (const Value second : all_values(values)) {
      if (first != second && values > kMostPairedValues) continue;
      all.push_back(
          {forbidding(std::array{first, second}), first == second ? 4 + which : 3 + (2 * which)});
    }
    // Zero, or some name, may stand for an empty place and so repeat.
    const bool is_name = !schema.values.is_number(first);
    if (!is_name && schema.values.number(first) != 0) continue;
    std::vector<Value> repeats;
    for (const Value value : all_values(values)) {
      if (value != first) repeats.insert(repeats.end(), 2, value);
    }
    all.push_back({Table(Table::Lists::kForbidden, 2, repeats), 4 + (is_name ? which : 0)});
  }
  return all;
}

PricedRelations total_relations(const Schema& schema, int size, RowView near) {
  PricedRelations all;
  if (schema.values.size() > 2 && has_integers(schema)) add_sums(all, schema, size, near);
  if (size > 2) add_counts(all, schema, size);
  return all;
}

PricedRelations equation_relations(const Schema& schema, int size) {
  PricedRelations all{{NotAllEqual{}, 3}};
  if (!has_integers(schema)) return all;
  for (int result = 0; result < size; ++result) {
    for (const Op op : {Op::kEq, Op::kNe, Op::kLe, Op::kGe}) {
      Sum sum{.op = op, .value = 0, .weights = std::vector<std::int64_t>(size, 1)};
      sum.weights[result] = size == 2 ? -2 : -1;
      all.push_back({sum, (op == Op::kEq ? 4 : 7) + choice_bits(size)});
    }
  }
  return all;
}

bool is_small_table(int size, const Schema& schema) {
  constexpr double kMostTupleBits = 7;
  return size * choice_bits(schema.values.size()) <= kMostTupleBits;
}

Relation forbidding(RowView values) {
  Combination combination;
  for (const Value value : values) combination.forbidden.push_back({value});
  return combination;
}

}  // namespace ruleseer::interview
