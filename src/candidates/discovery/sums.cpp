// Each cell gets a fingerprint: a random combination of how it differs between the valid examples.
// A sum never changes when its fingerprints add up to 0, so two halves can meet in the middle.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/information.hpp"
#include "base/random.hpp"
#include "candidates/discovery/discovery.hpp"

namespace ruleseer::candidates {
namespace {

constexpr int kMostHalves = 20'000;
constexpr int kLargestHalf = 3;
constexpr int kMostOffers = 200;

/// Up to three cells, with the sum of their fingerprints on the valid examples and on other rows.
struct Half {
  std::uint64_t valid = 0;
  std::uint64_t others = 0;
  Scope cells;
};

std::vector<Half> list_halves(const Residue& residue) {
  const ValueTable& values = residue.board.values;
  const auto full = [](std::vector<RowView> rows) {
    std::erase_if(rows, [](RowView row) { return std::ranges::count(row, kBlank) > 0; });
    return rows;
  };
  const std::vector<RowView> valid = full(residue.valid);
  const std::vector<RowView> rivals = full(residue.rivals);
  const std::vector<RowView> invalid = full(residue.invalid);
  if (valid.empty()) return {};
  std::vector<Half> singles;
  for (const Variable cell : all_variables(residue.board.width())) {
    if (!residue.board.has_integers({&cell, 1})) continue;
    Random random(0);
    const auto fingerprint = [&](const std::vector<RowView>& rows) {
      std::uint64_t print = 0;
      for (const RowView row : rows) {
        print += random.next() * static_cast<std::uint64_t>(*values.integer(row[cell]) -
                                                            *values.integer(valid[0][cell]));
      }
      return print;
    };
    Half single{fingerprint(valid), fingerprint(rivals), {cell}};
    single.others += fingerprint(invalid);
    if (single.valid != 0) singles.push_back(std::move(single));
  }
  std::vector<Half> halves = singles;
  for (int size = 2, first = 0;
       size <= kLargestHalf && subset_bits(length(singles), size) < log2_of(kMostHalves); ++size) {
    const int end = length(halves);
    for (int at = std::exchange(first, end); at < end; ++at) {
      for (const Half& single : singles) {
        if (single.cells[0] <= halves[at].cells.back()) continue;
        Half longer{halves[at].valid + single.valid, halves[at].others + single.others,
                    halves[at].cells};
        longer.cells.push_back(single.cells[0]);
        halves.push_back(std::move(longer));
      }
    }
  }
  return halves;
}

/// Offers first + sign × second = what it is in the examples.
void offer(const Residue& residue, const Scope& first, const Scope& second, int sign) {
  Scope cells = first;
  cells.insert(cells.end(), second.begin(), second.end());
  if (std::ranges::find_first_of(first, second) != first.end()) return;
  Sum sum;
  const RowView row = *std::ranges::find_if(
      residue.valid, [](RowView each) { return std::ranges::count(each, kBlank) == 0; });
  for (int at = 0; at < length(cells); ++at) {
    const int weight = at < length(first) ? 1 : sign;
    if (sign < 0) sum.weights.push_back(weight);
    sum.value += weight * *residue.board.values.integer(row[cells[at]]);
  }
  const double constant = choice_bits(1.0 + static_cast<double>(std::abs(sum.value)));
  residue.offer(sum, 3 + constant + length(sum.weights), {cells});
}

}  // namespace

void discover_sums(const Residue& residue) {
  constexpr int kFewestExamples = 4;
  if (length(residue.valid) < kFewestExamples) return;
  const std::vector<Half> halves = list_halves(residue);
  residue.pool.budget().spend((Work{400} * length(halves)) +
                              (Work{10} * residue.board.width() * length(residue.valid)));
  std::vector<std::pair<std::uint64_t, int>> index;
  for (int at = 0; at < length(halves); ++at) index.emplace_back(halves[at].valid, at);
  std::ranges::sort(index);
  int offers = 0;
  for (const Half& half : halves) {
    for (const int sign : {1, -1}) {
      const std::uint64_t wanted = sign > 0 ? -half.valid : half.valid;
      for (auto entry = std::ranges::lower_bound(index, std::pair(wanted, 0));
           entry != index.end() && entry->first == wanted; ++entry) {
        const Half& other = halves[entry->second];
        const int excess = length(half.cells) - length(other.cells);
        // Each sum is taken once, and only if the model does not keep it constant already.
        const bool is_first =
            sign > 0 ? (excess == 0 || excess == 1) && half.cells.back() < other.cells[0]
                     : excess > 0 || (excess == 0 && half.cells < other.cells);
        if (!residue.pool.budget().spend(10) || offers == kMostOffers) return;
        if (!is_first || (sign > 0 ? half.others + other.others : half.others - other.others) == 0)
          continue;
        ++offers;
        offer(residue, half.cells, other.cells, sign);
      }
    }
  }
}

}  // namespace ruleseer::candidates
