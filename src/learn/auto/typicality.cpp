#include "learn/auto/typicality.hpp"

#include <algorithm>

#include "learn/auto/rows.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

// Chance alone seldom goes beyond these.
constexpr double kUsualCloseness = 0.8;
constexpr double kUsualDispersion = 1.3;
// The pool itself is about this far from uniform, and so slight a bias makes no rule appear.
constexpr double kHarmlessDistance = 0.02;

/// The sum over the rows of the share of cells in which each differs from the nearest earlier one.
double spread(std::span<const RowView> rows) {
  double total = 0;
  for (int index = 1; index < length(rows); ++index) {
    double nearest = 1;
    for (const RowView earlier : rows.first(index))
      nearest = std::min(nearest, distance(rows[index], earlier));
    total += nearest;
  }
  return total;
}

/// The chance that two different rows agree in a cell: within one list, or across two.
double agreement(const std::vector<int>& left, const std::vector<int>& right) {
  const int itself = &left == &right ? 1 : 0;
  double same = 0;
  double lefts = 0;
  double rights = 0;
  for (int value = 1; value < length(left); ++value) {
    same += 1.0 * left[value] * (right[value] - itself);
    lefts += left[value];
    rights += right[value];
  }
  return same / std::max(1.0, lefts * (rights - itself));
}

}  // namespace

double independence(const Catalogue& catalogue, const Rows& valid, Pool& pool) {
  const auto samples = pool.rows(std::min(Pool::kFew, length(valid)));
  const double expected = kUsualCloseness * spread(samples);
  const double found = spread(std::span(valid).first(samples.size()));
  catalogue.budget().spend(std::ssize(samples) * std::ssize(samples) * catalogue.schema().width());
  return found >= expected ? 1 : std::max(found / expected, 1.0 / length(valid));
}

double overdispersion(const Catalogue& catalogue, const Rows& valid, Pool& pool) {
  const Schema& schema = catalogue.schema();
  const auto samples = pool.rows(std::clamp(length(valid), Pool::kFew, Pool::kMany / 2));
  const auto counts = [&](std::span<const RowView> rows, int cell) {
    std::vector<int> tally(schema.values.size() + 1);
    for (const RowView row : rows) ++tally[row[cell] + 1];
    catalogue.budget().spend(100 + (3 * std::ssize(rows)) + (6 * std::ssize(tally)));
    return tally;
  };
  std::vector<double> excess;
  for (int cell = 0; cell < schema.width(); ++cell) {
    const std::vector<int> seen = counts(valid, cell);
    const std::vector<int> sampled = counts(samples, cell);
    // An unbiased estimate of the squared distance between the two distributions, over what one
    // random row would add to it.
    const double chance = agreement(sampled, sampled);
    excess.push_back((agreement(seen, seen) + chance - (2 * agreement(seen, sampled))) /
                     std::max(0.05, 1 - chance));
  }
  const double median = excess[grammar::increasing_order(excess)[excess.size() / 2]];
  return std::max(1.0, (1 + (length(valid) * (median - kHarmlessDistance))) / kUsualDispersion);
}

}  // namespace ruleseer::automatic
