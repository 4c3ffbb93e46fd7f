#include "model/domains.hpp"

#include "base/bitset.hpp"
#include "base/information.hpp"

namespace ruleseer {
namespace {

constexpr double kBitsBeyondChance = 30;

/// The bits saved by describing `draws` values as drawn from `own` of the `pool`, after paying to
/// say which ones those are.
double bits_saved(int draws, int own, int pool) {
  return (draws * log2_of(static_cast<double>(pool) / own)) - subset_bits(pool, own);
}

ValueSet values_in(const Bitset& set) {
  ValueSet values;
  set.for_each([&](int value) { values.push_back(Value(value)); });
  return values;
}

}  // namespace

void infer_domains(Schema& schema, const Examples& examples) {
  Scope open;
  for (const Variable cell : all_variables(schema.width())) {
    if (!schema.variables[cell].declared) open.push_back(cell);
  }
  if (open.empty()) return;

  // Invalid examples are often copies of valid ones with a cell changed, so only distinct valid
  // examples count as independent draws.
  const std::vector<int> first = examples.first_occurrences();
  std::vector seen(schema.width(), Bitset(schema.values.size()));
  Bitset pooled(schema.values.size());
  std::vector<int> draws(schema.width());
  for (int index = 0; index < examples.size(); ++index) {
    const RowView row = examples.row(index);
    const int independent = examples.valid(index) && first[index] == index ? 1 : 0;
    for (const Variable cell : open) {
      if (row[cell] == kBlank) continue;
      draws[cell] += independent;
      seen[cell].set(row[cell]);
    }
  }

  for (const Variable cell : open) pooled |= seen[cell];
  const auto is_number = [&](Value value) { return schema.values.is_number(value); };
  const ValueSet all = values_in(pooled);
  ValueSet numbers;
  ValueSet names;
  for (const Value value : all) (is_number(value) ? numbers : names).push_back(value);

  for (const Variable cell : open) {
    const ValueSet own = values_in(seen[cell]);
    const bool one_kind = !own.empty() && is_number(own.front()) == is_number(own.back());
    const ValueSet& own_kind = one_kind && is_number(own.front()) ? numbers : names;
    const ValueSet& pool = one_kind ? own_kind : all;
    const bool apart =
        !own.empty() && bits_saved(draws[cell], length(own), length(pool)) > kBitsBeyondChance;
    schema.variables[cell].domain = apart ? own : pool;
  }
}

}  // namespace ruleseer
