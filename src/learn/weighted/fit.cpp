#include "learn/weighted/fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/information.hpp"
#include "solve/likely_rows.hpp"

namespace ruleseer::weighted {
namespace {

using solve::CostNetwork;

constexpr int kBatch = 128;
constexpr int kMostSteps = 1000;
constexpr double kCellRate = 0.2;
// A smaller cost, in bits, is noise from the batches.
constexpr float kLeastCost = 0.1F;

constexpr int kRounds = 3;
constexpr int kStepsPerRound = 40;
constexpr double kRowRate = 0.02;
constexpr int kRivals = 5000;
// How many rows' neighbours are searched for rivals in a round.
constexpr int kExpansions = 800;

/// Adam (Kingma and Ba, 2015), with a proximal step for the penalty.
class Optimiser {
 public:
  /// `penalty` is for one row.
  Optimiser(CostNetwork& network, double penalty)
      : costs_(network.costs()),
        size_(network.size()),
        penalty_(static_cast<float>(penalty)),
        slopes_(costs_.size()),
        means_(costs_.size()),
        squares_(costs_.size()) {}

  /// Where to add the slope of the loss for each cost with this choice. That of a pair is the sum
  /// of its two places.
  std::span<float> slopes_with(int choice) {
    return std::span(slopes_).subspan(static_cast<std::size_t>(choice) * size_, size_);
  }

  /// Follows the slopes, and clears them.
  void step(double rate, bool keeps_zeros, Budget& budget) {
    constexpr float kMeanMemory = 0.9F;
    constexpr float kSquareMemory = 0.99F;
    constexpr float kFlat = 1e-5F;
    mean_share_ += (1 - kMeanMemory) * (1 - mean_share_);
    square_share_ += (1 - kSquareMemory) * (1 - square_share_);
    for (int one = 0; one < size_; ++one) {
      for (int other = 0; other <= one; ++other) {
        const int at = (one * size_) + other;
        const int mirror = (other * size_) + one;
        const float slope = slopes_[at] + (one == other ? 0 : slopes_[mirror]);
        if (one != other && costs_[at] == 0 && (keeps_zeros || (slope == 0 && means_[at] == 0)))
          continue;
        means_[at] += (1 - kMeanMemory) * (slope - means_[at]);
        squares_[at] += (1 - kSquareMemory) * ((slope * slope) - squares_[at]);
        const float pace =
            static_cast<float>(rate) / (std::sqrt(squares_[at] / square_share_) + kFlat + penalty_);
        const float moved = costs_[at] - (pace * means_[at] / mean_share_);
        const float shrink = one == other ? 0 : pace * penalty_;
        costs_[at] = costs_[mirror] = moved - std::clamp(moved, -shrink, shrink);
      }
    }
    std::ranges::fill(slopes_, 0);
    budget.spend(work_per_step());
  }

  [[nodiscard]] Work work_per_step() const { return 5 * std::ssize(costs_); }

 private:
  std::span<float> costs_;
  int size_;
  float penalty_;
  std::vector<float> slopes_;
  std::vector<float> means_;
  std::vector<float> squares_;
  // How much of each running average is from slopes, rather than from its start at 0.
  float mean_share_ = 0;
  float square_share_ = 0;
};

/// For each choice, 1 if the row makes it, less its probability given the row's other cells.
std::vector<float> surprises(const CostNetwork& network, const Choices& row) {
  std::vector<float> all = network.local_costs(row);
  for (int cell = 0; cell < network.width(); ++cell) {
    const std::span own(all.begin() + network.first(cell), all.begin() + network.first(cell + 1));
    const float least = std::ranges::min(own);
    float total = 0;
    for (float& each : own) total += each = static_cast<float>(exp2_of(least - each));
    for (float& each : own) each = row[cell] < 0 ? 0 : -each / total;
    if (row[cell] >= 0) all[row[cell]] += 1;
  }
  return all;
}

void add_slopes_of_cells(const CostNetwork& network, const Choices& row, Optimiser& optimiser) {
  std::vector<float> slopes = surprises(network, row);
  for (int choice = 0; choice < network.size(); ++choice)
    optimiser.slopes_with(choice)[choice] += slopes[choice] /= kBatch;
  for (int cell = 0; cell < network.width(); ++cell) {
    if (row[cell] < 0) continue;
    const std::span<float> with = optimiser.slopes_with(row[cell]);
    for (int other = 0; other < network.first(cell); ++other) with[other] += slopes[other];
    for (int other = network.first(cell + 1); other < length(with); ++other)
      with[other] += slopes[other];
  }
}

/// One step towards giving each row its share.
void add_slopes_of_rows(const CostNetwork& network, const std::map<Choices, double>& shares,
                        Optimiser& optimiser) {
  std::vector<double> odds;
  for (const auto& [row, share] : shares) odds.push_back(network.cost(row));
  const double least = std::ranges::min(odds);
  double total = 0;
  for (double& each : odds) total += each = exp2_of(least - each);
  int index = 0;
  for (const auto& [row, share] : shares) {
    const auto slope = static_cast<float>(share - (odds[index++] / total));
    for (int cell = 0; std::abs(slope) > 1e-7F && cell < length(row); ++cell) {
      const std::span<float> with = optimiser.slopes_with(row[cell]);
      for (int other = 0; other <= cell; ++other) with[row[other]] += slope;
    }
  }
}

}  // namespace

void fit_cells(CostNetwork& network, const std::vector<Choices>& rows, double penalty,
               Random& random, Budget& budget) {
  Optimiser optimiser(network, penalty / length(rows));
  const Work work_per_batch = Work{kBatch} * network.size() * (30 + (network.width() / 2));
  const Work steps =
      std::min<Work>(kMostSteps, budget.remaining() / (work_per_batch + optimiser.work_per_step()));
  for (Work step = 0; step < steps && budget.spend(work_per_batch); ++step) {
    for (int drawn = 0; drawn < kBatch; ++drawn)
      add_slopes_of_cells(network, random.pick(rows), optimiser);
    optimiser.step(kCellRate * static_cast<double>(steps - step) / static_cast<double>(steps),
                   false, budget);
  }
  for (float& cost : network.costs()) cost = std::abs(cost) < kLeastCost ? 0 : cost;
}

void fit_rows(CostNetwork& network, const std::vector<Choices>& rows, double penalty,
              Random& random, Budget& budget) {
  const auto is_full = [](const Choices& row) { return std::ranges::min(row) >= 0; };
  const auto count = static_cast<double>(std::ranges::count_if(rows, is_full));
  std::map<Choices, double> shares;
  for (const Choices& row : rows) {
    if (is_full(row)) shares[row] += 1 / count;
  }
  std::vector<Choices> starts;
  for (const auto& [row, share] : shares) starts.push_back(row);
  if (starts.empty()) return;
  Optimiser optimiser(network, penalty / count);
  for (int round = 0; round < kRounds; ++round) {
    Budget turn = budget.share(1.0 / (kRounds - round));
    Budget search = turn.share(0.4);
    for (const solve::LikelyRow& rival :
         likely_rows(network, {kRivals, kExpansions}, starts, random, search))
      shares.try_emplace(rival.choices);
    const Work work = Work{length(shares)} * network.width() * network.width();
    for (int step = 0; step < kStepsPerRound && turn.spend(work); ++step) {
      add_slopes_of_rows(network, shares, optimiser);
      optimiser.step(kRowRate * (kRounds - round) / kRounds, true, turn);
    }
  }
}

}  // namespace ruleseer::weighted
