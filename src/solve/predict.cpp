#include "solve/predict.hpp"

#include <algorithm>

#include "base/bitset.hpp"
#include "base/information.hpp"
#include "solve/likely_rows.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

using Choices = CostNetwork::Choices;

constexpr Effort kEffort{.rows = 20'000, .expansions = 2000};
// How many rows vote, when they match; and how many are adapted, when none does.
constexpr int kVoters = 200;
constexpr int kAdapted = 8;
constexpr Work kPatience = kWorkPerSecond / 5;

/// Lets the likeliest rows that match a partial row vote on its blanks.
class Predictor {
 public:
  Predictor(const CostNetwork& network, Random& random, Budget& budget)
      : network_(network), budget_(budget) {
    Budget part = budget.share(0.2);
    rows_ = likely_rows(network, kEffort, {}, random, part);
    holders_.assign(network.size(), Bitset(length(rows_)));
    for (int index = 0; index < length(rows_); ++index) {
      for (const int choice : rows_[index].choices) holders_[choice].set(index);
    }
  }

  Row predict(RowView partial) {
    const Choices known = network_.choices_in(partial);
    std::vector<double> votes(network_.size());
    std::optional<double> least;
    for_each_voter(known, [&](const LikelyRow& voter) {
      if (!least) least = voter.cost;
      const double odds = exp2_of(std::min(*least - voter.cost, 500.0));
      for (const int choice : voter.choices) votes[choice] += odds;
    });
    Row row(partial.begin(), partial.end());
    for (int cell = 0; cell < length(row); ++cell) {
      const auto best = std::max_element(votes.begin() + network_.first(cell),
                                         votes.begin() + network_.first(cell + 1));
      if (row[cell] == kBlank)
        row[cell] = network_.value_of(static_cast<int>(best - votes.begin()));
    }
    return row;
  }

 private:
  template <class Visit>
  void for_each_voter(const Choices& known, const Visit& visit) {
    Bitset matching(length(rows_), true);
    bool is_exact = true;
    for (const int choice : known) {
      if (choice < 0) continue;
      if (matching.intersects(holders_[choice])) {
        matching &= holders_[choice];
      } else {
        is_exact = false;
      }
    }
    charge(budget_, Work{network_.width()} * (length(matching.words()) + kVoters));
    std::vector<Choices> adapted;
    int left = is_exact ? kVoters : kAdapted;
    for (int index = matching.next(); index >= 0 && left-- > 0; index = matching.next(index + 1)) {
      if (is_exact) {
        visit(rows_[index]);
        continue;
      }
      Choices row = rows_[index].choices;
      for (int cell = 0; cell < length(row); ++cell)
        row[cell] = known[cell] < 0 ? row[cell] : known[cell];
      std::vector<float> local = network_.local_costs(row);
      descend(network_, known, row, local, budget_);
      if (std::ranges::count(adapted, row) > 0) continue;
      adapted.push_back(row);
      visit(LikelyRow{row, network_.cost(row)});
    }
  }

  const CostNetwork& network_;
  Budget& budget_;
  std::vector<LikelyRow> rows_;
  // For each choice, the rows that have it.
  std::vector<Bitset> holders_;
};

}  // namespace

std::vector<Row> predict(const Model& model, const Examples& rows, Random& random, Budget& budget) {
  std::vector<Row> predicted;
  if (rows.size() == 0) return predicted;
  if (const std::optional<CostNetwork> network = CostNetwork::of(model)) {
    Predictor predictor(*network, random, budget);
    for (int index = 0; index < rows.size(); ++index)
      predicted.push_back(predictor.predict(rows.row(index)));
    return predicted;
  }
  for (int index = 0; index < rows.size(); ++index) {
    const RowView row = rows.row(index);
    // What `cheapest` may do depends on the work done so far, so each row has its own account.
    Budget part = budget.share(1);
    const std::optional<Cheapest> found = cheapest(model, row, random, part, kPatience);
    predicted.push_back(found ? found->row : Row(row.begin(), row.end()));
  }
  return predicted;
}

}  // namespace ruleseer::solve
