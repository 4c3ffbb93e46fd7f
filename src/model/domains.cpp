#include "model/domains.hpp"

#include <algorithm>

#include "base/information.hpp"

namespace ruleseer {
namespace {

constexpr double kBitsBeyondChance = 30;

/// The bits saved by describing `draws` values as drawn from `own` of the `pool`, after paying to
/// say which ones those are.
double bits_saved(int draws, int own, int pool) {
  return (draws * log2_of(static_cast<double>(pool) / own)) - subset_bits(pool, own);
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
  std::vector seen(schema.width(), std::vector<bool>(schema.values.size()));
  std::vector<bool> pooled(schema.values.size());
  std::vector<int> draws(schema.width());
  for (int index = 0; index < examples.size(); ++index) {
    const RowView row = examples.row(index);
    const int independent = examples.valid(index) && first[index] == index ? 1 : 0;
    for (const Variable cell : open) {
      if (row[cell] == kBlank) continue;
      draws[cell] += independent;
      if (!seen[cell][row[cell]]) seen[cell][row[cell]] = pooled[row[cell]] = true;
    }
  }

  const ValueSet values = all_values(schema.values.size());
  for (const Variable cell : open) {
    ValueSet own;
    ValueSet pool;
    std::ranges::copy_if(values, std::back_inserter(own), [&](Value v) { return seen[cell][v]; });
    std::ranges::copy_if(values, std::back_inserter(pool), [&](Value value) {
      const bool number = schema.values.is_number(value);
      return pooled[value] &&
             (own.empty() || number == schema.values.is_number(number ? own.front() : own.back()));
    });
    const bool apart =
        !own.empty() && bits_saved(draws[cell], length(own), length(pool)) > kBitsBeyondChance;
    schema.variables[cell].domain = apart ? own : pool;
  }
}

}  // namespace ruleseer
