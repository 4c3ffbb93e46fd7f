#include "learn/tacq/clusters.hpp"

#include <algorithm>

#include "learn/tacq/levels.hpp"

namespace ruleseer::tacq {
namespace {

/// Cells whose values are fixed relative to each other, from level 0 up.
struct Cluster {
  std::vector<Placement> members;
  int height = 1;
  int gain = 0;
};
using Clusters = std::vector<Cluster>;

int total_gain(const Clusters& clusters) {
  int total = 0;
  for (const Cluster& cluster : clusters) total += cluster.gain;
  return total;
}

class ClusterSearch {
 public:
  ClusterSearch(const Gains& gains, const std::vector<int>& pattern, Random& random, Budget& budget)
      : gains_(gains),
        pattern_(pattern),
        reach_(std::ranges::max(pattern)),
        random_(random),
        budget_(budget),
        levels_(gains, pattern) {}

  Clusters search(int patience) {
    Clusters best;
    fill(best);
    for (int failures = 0; failures < patience && !budget_.exhausted(); ++failures) {
      if (total_gain(best) == gains_.total()) break;
      Clusters changed = best;
      const double share = random_.uniform();
      std::erase_if(changed, [&](const Cluster&) { return random_.chance(share); });
      fill(changed);
      if (merit(changed) > merit(best)) failures = 0;
      if (merit(changed) >= merit(best)) best = std::move(changed);
    }
    return best;
  }

  /// Lays clusters over each other wherever that is allowed, so as to use few values.
  Attribute pack(const Clusters& clusters) {
    constexpr int kUnplaced = -1;
    Attribute attribute(gains_.width(), kUnplaced);
    int top = -2;
    const auto place_lowest = [&](const Cluster& cluster) {
      int shift = 0;
      while (levels_.try_place(cluster.members, shift) == Gains::kBarred) ++shift;
      for (const auto [cell, level] : cluster.members) attribute[cell] = level + shift;
      top = std::max(top, shift + cluster.height - 1);
    };
    levels_.keep_first(0);
    for (const Cluster& cluster : clusters) place_lowest(cluster);
    for (int cell = 0; cell < gains_.width(); ++cell) {
      if (attribute[cell] != kUnplaced) continue;
      if (reach_ == 0) {
        place_lowest({{{cell, 0}}});
      } else {
        // Beyond a gap, one value holds all the cells that are in no chain.
        attribute[cell] = top + 2;
      }
    }
    budget_.spend(levels_.take_work());
    return reach_ == 0 ? numbered_in_order(attribute) : attribute;
  }

  /// What MCAE would charge for each value, were these clusters the best cover.
  [[nodiscard]] double price_of_value(const Clusters& clusters) const {
    return total_gain(clusters) / (gains_.width() - 1.0);
  }

 private:
  /// Classes get the order of their first cells, which is how a person would number them.
  static Attribute numbered_in_order(Attribute attribute) {
    std::vector<int> numbers(attribute.size(), -1);
    int next = 0;
    for (int& value : attribute) {
      if (numbers[value] < 0) numbers[value] = next++;
      value = numbers[value];
    }
    return attribute;
  }

  [[nodiscard]] double merit(const Clusters& clusters) const {
    int values = reach_ == 0 ? gains_.width() : 0;
    for (const Cluster& cluster : clusters) {
      values += cluster.height - (reach_ == 0 ? length(cluster.members) : 0);
    }
    return total_gain(clusters) - (values - 1) * price_of_value(clusters) / (reach_ + 1);
  }

  void set_taken(const Cluster& cluster, bool taken) {
    for (const Placement& member : cluster.members) taken_[member.cell] = taken ? 1 : 0;
  }

  /// Grows a cluster from each free cell and takes the best, again and again. One that has lost a
  /// cell is grown afresh only when it comes to the top.
  void fill(Clusters& clusters) {
    taken_.assign(gains_.width(), 0);
    for (const Cluster& cluster : clusters) set_taken(cluster, true);
    Clusters offers;
    std::vector<int> offered_in(gains_.width());
    Scope cells = all_variables(gains_.width());
    random_.shuffle(cells);
    for (const int cell : cells) {
      if (taken_[cell] != 0 || offered_in[cell] >= kOffersForACell || budget_.exhausted()) continue;
      offers.push_back(grow(cell));
      for (const Placement& member : offers.back().members) ++offered_in[member.cell];
    }
    while (!offers.empty()) {
      Cluster& best = *std::ranges::max_element(offers, {}, &Cluster::gain);
      if (best.gain == 0) return;
      budget_.spend(3 * length(offers));
      const auto is_free = [&](Placement member) { return taken_[member.cell] == 0; };
      if (std::ranges::all_of(best.members, is_free)) {
        set_taken(best, true);
        clusters.push_back(std::exchange(best, {}));
      } else {
        const auto free = std::ranges::find_if(best.members, is_free);
        best = free == best.members.end() || budget_.exhausted() ? Cluster{} : grow(free->cell);
      }
    }
  }

  /// Places the cells of some scope that starts with `cell` and gains. Returns the gain.
  int seed(int cell) {
    const int choices = gains_.size() / gains_.width();
    const int start = random_.below(choices);
    budget_.spend(2 * choices);
    std::vector<Placement> scope(pattern_.size());
    for (int step = 0; step < choices; ++step) {
      int number =
          cell * choices + (start + step < choices ? start + step : start + step - choices);
      if (gains_.at(number) <= 0) continue;
      bool free = true;
      for (int position = length(scope) - 1; position >= 0; --position, number /= gains_.width()) {
        scope[position] = {number % gains_.width(), pattern_[position]};
        free = free && taken_[scope[position].cell] == 0;
      }
      const int gain = free ? levels_.try_place(scope) : Gains::kBarred;
      if (gain != Gains::kBarred) return gain;
    }
    return 0;
  }

  Cluster grow(int cell) {
    levels_.keep_first(0);
    Cluster cluster{{}, 1, seed(cell)};
    if (cluster.gain == 0) return cluster;
    for (const Placement& member : levels_.placed()) taken_[member.cell] = 1;
    const int step = std::min(reach_, 1);
    int low = 0;
    int high = reach_;
    open_.clear();
    for (int level = low - step; level <= high + step; ++level) open_level(level);
    while (const auto next = best_opening(cluster.gain)) {
      levels_.place(*next);
      taken_[next->cell] = 1;
      if (next->level < low) open_level(--low - 1);
      if (next->level > high) open_level(++high + 1);
    }
    cluster.members = levels_.placed();
    for (Placement& member : cluster.members) member.level -= low;
    cluster.height = high - low + 1;
    set_taken(cluster, false);
    return cluster;
  }

  void open_level(int level) {
    for (int cell = 0; cell < gains_.width(); ++cell) {
      if (taken_[cell] == 0) open_.push_back({cell, level});
    }
  }

  /// The placement that gains most, with ties broken at random; its gain is added to `total`.
  /// Placements that are no longer possible are forgotten.
  std::optional<Placement> best_opening(int& total) {
    std::optional<Placement> best;
    int best_gain = 0;
    int ties = 0;
    std::erase_if(open_, [&](Placement placement) {
      const int gain = taken_[placement.cell] != 0 ? Gains::kBarred : levels_.gain(placement);
      if (gain > best_gain) {
        best_gain = gain;
        ties = 0;
      }
      if (gain > 0 && gain == best_gain && random_.below(++ties) == 0) best = placement;
      return gain == Gains::kBarred;
    });
    if (!budget_.spend(levels_.take_work())) return std::nullopt;
    total += best_gain;
    return best && reach_ > 0 ? unfolded(*best, best_gain) : best;
  }

  /// Under a symmetric relation the classes on both sides of a chain's end gain alike, and putting
  /// them together would end the chain. So of the levels that tie, a cell takes one whose cells
  /// have its neighbours, or else an empty one.
  Placement unfolded(Placement best, int gain) {
    constexpr double kLikenessOfEmptyLevel = 0.6;
    double best_likeness = -1;
    for (const Placement other : open_) {
      if (other.cell != best.cell || levels_.gain(other) != gain) continue;
      const auto peer = std::ranges::find(levels_.placed(), other.level, &Placement::level);
      const double likeness = peer == levels_.placed().end()
                                  ? kLikenessOfEmptyLevel
                                  : gains_.likeness(other.cell, peer->cell, budget_);
      if (likeness > best_likeness) best = other;
      best_likeness = std::max(best_likeness, likeness);
    }
    return best;
  }

  static constexpr int kOffersForACell = 3;

  const Gains& gains_;
  const std::vector<int>& pattern_;
  // 0 when the rule asks only for equal values.
  int reach_;
  Random& random_;
  Budget& budget_;
  Levels levels_;
  std::vector<std::uint8_t> taken_;
  std::vector<Placement> open_;
};

}  // namespace

Attributes guess_clusters(const Gains& gains, const std::vector<int>& pattern, int patience,
                          Random& random, Budget& budget) {
  ClusterSearch search(gains, pattern, random, budget);
  Clusters clusters = search.search(patience);
  if (clusters.empty()) return {};
  Attributes guesses{search.pack(clusters)};

  // Dissolving a clique takes more values, but dissolving a chain saves some.
  const double price = search.price_of_value(clusters);
  const auto dissolved = std::erase_if(clusters, [&](const Cluster& cluster) {
    return cluster.height > 1 && cluster.gain < price * cluster.height;
  });
  if (dissolved > 0 && !clusters.empty()) guesses.push_back(search.pack(clusters));
  return guesses;
}

}  // namespace ruleseer::tacq
