// Preferences come in clusters, between which no change of one cell leads. So a step of this
// best-first search forces one choice, and lets the other cells follow it downhill.

#include "solve/likely_rows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "base/information.hpp"

namespace ruleseer::solve {
namespace {

using Choices = CostNetwork::Choices;

constexpr int kAnnealings = 200;
constexpr int kSweeps = 20;
constexpr double kHottest = 4;
// A change that saves less is rounding.
constexpr float kLeastSaving = 1e-3F;
constexpr Work kWorkPerDraw = 20;
constexpr Work kWorkPerRow = 300;

Choices anneal(const CostNetwork& network, Random& random, Budget& budget) {
  Choices row;
  for (int cell = 0; cell < network.width(); ++cell)
    row.push_back(network.first(cell) +
                  random.below(network.first(cell + 1) - network.first(cell)));
  std::vector<float> local = network.local_costs(row);
  for (int sweep = kSweeps; sweep > 0; --sweep) {
    const double temperature = kHottest * sweep / kSweeps;
    for (int cell = 0; cell < network.width(); ++cell) {
      const float least =
          *std::min_element(&local[network.first(cell)], local.data() + network.first(cell + 1));
      double total = 0;
      int drawn = row[cell];
      for (int choice = network.first(cell); choice < network.first(cell + 1); ++choice) {
        const double odds = exp2_of((least - local[choice]) / temperature);
        total += odds;
        if (random.uniform() * total < odds) drawn = choice;
      }
      if (drawn == row[cell]) continue;
      network.choose(drawn, row, local);
      budget.spend(network.size() / 2);
    }
    budget.spend(kWorkPerDraw * network.size());
  }
  descend(network, Choices(row.size(), -1), row, local, budget);
  return row;
}

class Search {
 public:
  Search(const CostNetwork& network, int count, Budget& budget)
      : network_(network), count_(count), budget_(budget) {}

  void offer(const Choices& row, double cost) {
    if (length(kept_) == count_ && cost >= kept_.rbegin()->first.first) return;
    std::uint64_t hash = 0;
    for (const int choice : row) hash = (hash * 1'000'003) + mix(choice);
    budget_.spend(2 * Work{network_.width()});
    if (!seen_.insert(hash).second) return;
    budget_.spend(kWorkPerRow);
    const Key key{cost, hash};
    kept_.emplace(key, row);
    open_.insert(key);
    if (length(kept_) <= count_) return;
    open_.erase(kept_.rbegin()->first);
    kept_.erase(std::prev(kept_.end()));
  }

  std::vector<LikelyRow> run(int expansions) {
    while (expansions-- > 0 && !open_.empty() && !budget_.exhausted()) {
      const Key key = open_.extract(open_.begin()).value();
      expand(kept_.at(key), key.first);
    }
    std::vector<LikelyRow> rows;
    for (auto& [key, row] : kept_) rows.push_back({std::move(row), key.first});
    return rows;
  }

 private:
  /// A row's cost, and a hash that tells it from others.
  using Key = std::pair<double, std::uint64_t>;

  /// It takes a copy, since the row may be dropped for cheaper ones.
  void expand(Choices start, double cost) {  // NOLINT(performance-unnecessary-value-param)
    const std::vector<float> costs = network_.local_costs(start);
    Choices fixed(start.size(), -1);
    Choices row;
    std::vector<float> local;
    for (int choice = 0; choice < network_.size(); ++choice) {
      const Variable cell = network_.cell_of(choice);
      if (start[cell] == choice) continue;
      row = start;
      local = costs;
      const double changed = cost + costs[choice] - costs[start[cell]];
      network_.choose(choice, row, local);
      offer(row, changed);
      fixed[cell] = choice;
      const double saved = descend(network_, fixed, row, local, budget_);
      fixed[cell] = -1;
      if (saved < 0) offer(row, changed + saved);
    }
  }

  const CostNetwork& network_;
  int count_;
  Budget& budget_;
  std::map<Key, Choices> kept_;
  std::set<Key> open_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

double descend(const CostNetwork& network, const Choices& fixed, Choices& row,
               std::vector<float>& local, Budget& budget) {
  for (double change = 0;;) {
    budget.spend(2 * Work{network.size()});
    int best = -1;
    float saving = kLeastSaving;
    for (int cell = 0; cell < network.width(); ++cell) {
      if (fixed[cell] >= 0) continue;
      const float present = local[row[cell]];
      for (int choice = network.first(cell); choice < network.first(cell + 1); ++choice) {
        if (present - local[choice] <= saving) continue;
        saving = present - local[choice];
        best = choice;
      }
    }
    if (best < 0) return change;
    network.choose(best, row, local);
    change -= saving;
  }
}

std::vector<LikelyRow> likely_rows(const CostNetwork& network, Effort effort,
                                   const std::vector<Choices>& starts, Random& random,
                                   Budget& budget) {
  Search search(network, effort.rows, budget);
  for (const Choices& row : starts) search.offer(row, network.cost(row));
  Budget annealing = budget.share(0.25);
  for (int round = 0; round == 0 || (round < kAnnealings && !annealing.exhausted()); ++round) {
    const Choices row = anneal(network, random, annealing);
    search.offer(row, network.cost(row));
  }
  return search.run(effort.expansions);
}

}  // namespace ruleseer::solve
