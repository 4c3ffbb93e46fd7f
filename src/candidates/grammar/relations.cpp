#include "candidates/grammar/relations.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"

namespace ruleseer::grammar {
namespace {

constexpr std::int64_t kLargestDistance = 10;
constexpr std::int64_t kLargestDivisor = 12;

bool has_integers(const Schema& schema) {
  return schema.has_integers(all_variables(schema.width()));
}

double lowest(const Schema& schema) { return schema.values.number(Value(0)); }
double highest(const Schema& schema) {
  return schema.values.number(Value(schema.values.size() - 1));
}

void add_distances(std::vector<PricedRelation>& all, std::int64_t span) {
  all.push_back({Difference{.op = Op::kNe, .absolute = true, .value = std::nullopt}, 4});
  for (std::int64_t value = 1; value < span && value <= kLargestDistance; ++value) {
    const double bits = 4 + integer_bits(static_cast<double>(value));
    for (const Op op : {Op::kNe, Op::kEq, Op::kGt, Op::kLe}) {
      all.push_back({Difference{.op = op, .absolute = true, .value = value}, bits + 1});
    }
    for (const std::int64_t signed_value : {-value, value}) {
      for (const Op op : {Op::kNe, Op::kEq, signed_value < 0 ? Op::kLt : Op::kGt}) {
        all.push_back({Difference{.op = op, .absolute = false, .value = signed_value}, bits + 3});
      }
    }
  }
}

void add_classes(std::vector<PricedRelation>& all, std::int64_t low, std::int64_t span) {
  using By = SameClass::By;
  for (std::int64_t divisor = 2; divisor <= span && divisor <= kLargestDivisor; ++divisor) {
    // Classes of one size are likelier than a ragged last one.
    const double bits =
        3 + integer_bits(static_cast<double>(divisor - 1)) + ((span + 1) % divisor == 0 ? 0 : 1.5);
    for (const bool same : {false, true}) {
      const auto add = [&](By by, std::int64_t origin, double extra) {
        all.push_back({SameClass{same, by, divisor, origin, {}}, bits + extra + (same ? 1 : 0)});
      };
      add(By::kQuotient, low, 0);
      if (low % divisor != 0) add(By::kQuotient, 0, 2);
      if (divisor * 2 <= span + 1) add(By::kRemainder, 0, 1);
    }
  }
}

}  // namespace

std::vector<PricedRelation> pair_relations(const Schema& schema) {
  std::vector<PricedRelation> all{{AllDifferent{}, 1}, {Compare{Op::kEq}, 4}};
  if (schema.has_numbers(all_variables(schema.width()))) {
    all.push_back({Compare{Op::kLt}, 4});
    for (const Op op : {Op::kGt, Op::kLe, Op::kGe}) all.push_back({Compare{op}, 4.5});
  }
  if (has_integers(schema) && schema.values.size() > 2) {
    const auto span = static_cast<std::int64_t>(highest(schema) - lowest(schema));
    add_distances(all, span);
    add_classes(all, static_cast<std::int64_t>(lowest(schema)), span);
  }
  return cheapest_first(std::move(all));
}

bool takes_pair_relations(const Family& family, int size) {
  const bool overlaps =
      std::holds_alternative<Runs>(family) || std::holds_alternative<Positions>(family);
  return !std::holds_alternative<PairsOf>(family) && (size == 2 || !overlaps);
}

std::vector<PricedRelation> whole_relations(const Schema& schema, const Family& family, int size) {
  if (!std::holds_alternative<PairsOf>(family)) {
    if (size <= 2) return {};
    return {{NotAllEqual{}, !takes_pair_relations(family, size) ? 2.0 : (size <= 4 ? 3 : 5)}};
  }
  if (std::holds_alternative<Blocks>(operands(family)[0])) return {{DifferentSequences{}, 2}};
  if (!has_integers(schema)) return {};
  return {{CompareDifferences{Op::kNe, true}, 2}, {CompareDifferences{Op::kNe, false}, 2.5}};
}

double sum_bits(const Sum& sum, int size, const Schema& schema) {
  const double mean = size * (lowest(schema) + highest(schema)) / 2;
  const double choices = (size * (highest(schema) - lowest(schema))) + 1;
  if (sum.op != Op::kEq) return 6 + choice_bits(choices);
  // The mean is the only total that groups can share when they use every value equally.
  return 3 + (static_cast<double>(sum.value) == mean ? 1 : 1 + choice_bits(choices));
}

double count_bits(const Count& count, int size, const Schema& schema) {
  const int values = schema.values.size();
  const int chosen = length(count.values);
  const double which =
      chosen == values ? 0 : integer_bits(chosen) + subset_bits(values, chosen) - 1;
  const bool even_share = count.op == Op::kEq && count.value * values == size;
  const double constant =
      even_share ? 1 : 1 + std::min(choice_bits(size + 1), integer_bits(std::max(1, count.value)));
  return (count.op == Op::kEq ? 2.5 : 3.5) + which + constant;
}

}  // namespace ruleseer::grammar
