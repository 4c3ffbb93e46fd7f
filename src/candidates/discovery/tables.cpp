// Pairs that share a table are a block of zeros in the matrix of pairs by tuples seen. It is grown
// from a seed, one pair at a time, keeping as many tuples unseen as can be.

#include <algorithm>
#include <optional>

#include "base/bitset.hpp"
#include "base/order.hpp"
#include "candidates/discovery/discovery.hpp"

namespace ruleseer::candidates {
namespace {

constexpr int kMostTuples = 4096;
constexpr int kSeeds = 24;
// So many pairs are added in vain before a seed is given up.
constexpr int kPatience = 12;
constexpr int kMostPairs = 1200;
constexpr Work kWorkInAll = kWorkPerSecond / 20;

struct Pair {
  Scope cells;
  /// The tuples that no valid example shows, and those that some rival or invalid example does.
  Bitset unseen;
  Bitset possible;
  double bits = 0;
};

class TableFinder {
 public:
  TableFinder(const Residue& residue, bool symmetric, Budget& budget)
      : residue_(residue),
        values_(residue.board.values.size()),
        symmetric_(symmetric),
        budget_(budget) {}

  void discover() {
    list_pairs();
    std::vector<bool> used(pairs_.size());
    for (int seed = 0, tried = 0; seed < length(pairs_) && tried < kSeeds && !budget_.exhausted();
         ++seed) {
      if (used[seed]) continue;
      ++tried;
      for (const int member : grow(seed)) used[member] = true;
    }
  }

 private:
  [[nodiscard]] Bitset tuples_on(const std::vector<RowView>& rows, const Scope& cells) const {
    Bitset tuples(values_ * values_);
    for (const RowView row : rows) {
      if (row[cells[0]] == kBlank || row[cells[1]] == kBlank) continue;
      tuples.set((row[cells[0]] * values_) + row[cells[1]]);
      if (symmetric_) tuples.set((row[cells[1]] * values_) + row[cells[0]]);
    }
    budget_.spend(Work{5} * length(rows));
    return tuples;
  }

  /// Those with the most tuples missing come first.
  void list_pairs() {
    const int width = residue_.board.width();
    std::vector<Pair> all;
    std::vector<double> keys;
    for (int first = 0; first < width && !budget_.exhausted(); ++first) {
      for (int second = symmetric_ ? first + 1 : 0; second < width; ++second) {
        const Scope cells{Variable(first), Variable(second)};
        Pair pair{cells, ~tuples_on(residue_.valid, cells), {}};
        if (first == second || pair.unseen.none()) continue;
        // The rivals are too few to show every tuple, but they do show whether equal values can
        // come.
        const Bitset shown = tuples_on(residue_.rivals, cells) | tuples_on(residue_.invalid, cells);
        Bitset equal(values_ * values_);
        for (int value = 0; value < values_; ++value) equal.set(value * (values_ + 1));
        pair.possible = shown.intersects(equal) ? Bitset(values_ * values_, true) : ~equal;
        if (!pair.unseen.intersects(shown)) continue;
        keys.push_back(-1.0 * bits::count_and(pair.unseen, pair.possible) / pair.possible.count());
        pair.bits = residue_.scope_bits(cells);
        all.push_back(std::move(pair));
      }
    }
    for (const int index : increasing_order(keys)) {
      if (length(pairs_) < kMostPairs) pairs_.push_back(std::move(all[index]));
    }
  }

  [[nodiscard]] double table_bits(int tuples) const {
    const double orders = symmetric_ ? 2 : 1;
    return 3 + integer_bits(tuples / orders) + (subset_bits(values_ * values_, tuples) / orders);
  }

  /// Offers the best table along the way, and gives its pairs.
  std::vector<int> grow(int seed) {
    std::vector<int> members{seed};
    std::vector<bool> taken(pairs_.size());
    Bitset forbidden = pairs_[seed].unseen;
    std::optional<std::pair<int, Bitset>> best;
    double best_profit = 0;
    double scope_bits = 0;
    for (int next = seed;
         next >= 0 && budget_.spend(Work{10} * length(pairs_) * length(forbidden.words()));) {
      for (int other = 0; other < length(pairs_); ++other) {
        taken[other] =
            taken[other] || std::ranges::is_permutation(pairs_[other].cells, pairs_[next].cells);
      }
      forbidden &= pairs_[next].unseen;
      const Bitset telling = forbidden & pairs_[seed].possible;
      double profit = -table_bits(forbidden.count());
      scope_bits += pairs_[next].bits;
      // The seed's share of forbidden tuples stands for that of every pair.
      const double possible = pairs_[seed].possible.count();
      profit += (residue_.independence * length(residue_.valid) * length(members) *
                 log2_of(possible / std::max(1.0, possible - telling.count()))) -
                scope_bits;
      if (length(members) > (best ? best->first : 0) + kPatience) break;
      if (profit > best_profit)
        std::tie(best, best_profit) = std::pair(std::pair(length(members), forbidden), profit);
      next = -1;
      for (int other = 0, most = 0; other < length(pairs_); ++other) {
        const int kept = taken[other] ? 0 : bits::count_and(telling, pairs_[other].unseen);
        if (kept > most) std::tie(next, most) = std::pair(other, kept);
      }
      members.push_back(next);
    }
    members.resize(best ? best->first : 0);
    if (best) offer(members, best->second);
    return members;
  }

  void offer(const std::vector<int>& members, const Bitset& forbidden) const {
    std::vector<Value> tuples;
    forbidden.for_each([&](int tuple) {
      tuples.insert(tuples.end(), {Value(tuple / values_), Value(tuple % values_)});
    });
    const Table table(Table::Lists::kForbidden, 2, tuples);
    Scopes scopes;
    for (const int member : members) scopes.push_back(pairs_[member].cells);
    std::ranges::sort(scopes);
    residue_.offer(table, table_bits(table.size()), scopes);
  }

  const Residue& residue_;
  int values_;
  bool symmetric_;
  Budget& budget_;
  std::vector<Pair> pairs_;
};

}  // namespace

void discover_tables(const Residue& residue) {
  const int values = residue.board.values.size();
  // With fewer examples than values, nearly every tuple is unseen.
  if (values * values > kMostTuples ||
      length(residue.valid) < std::max(2 * values, values * values / 4))
    return;
  for (const bool symmetric : {true, false}) {
    Budget budget = residue.pool.budget().capped(kWorkInAll);
    TableFinder(residue, symmetric, budget).discover();
  }
}

}  // namespace ruleseer::candidates
