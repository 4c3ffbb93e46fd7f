// Asks about the row on which the likely models disagree most. They are drawn from the learner's
// own candidates, by their prices and their evidence.

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "learn/auto/search.hpp"
#include "learn/auto/training.hpp"
#include "learn/auto/verdicts.hpp"

namespace ruleseer::automatic {
namespace {

using namespace candidates;

constexpr int kModels = 48;
constexpr int kModelsSolved = 8;
constexpr int kRulesInAGuess = 24;
// The chance that a row which every likely model accepts is invalid all the same, and the reverse.
constexpr double kUnknownRule = 0.12;
constexpr double kFalseRule = 0.05;
constexpr double kBitsPerSlip = 6;

bool is_labelled(RowView row, const Examples& examples) {
  for (int index = 0; index < examples.size(); ++index) {
    const RowView known = examples.row(index);
    if (examples.valid(index) ? std::ranges::equal(row, known) : completes(row, known)) return true;
  }
  return false;
}

/// With no valid example: a row that obeys as many cheap rules as can be. The more invalid examples
/// there are, the more it strays from the cheapest, above all from those that they obeyed in vain.
std::vector<Row> first_guesses(Search& search, Random& random) {
  Pool& pool = search.pool();
  const int invalid = pool.specimens().invalid_count();
  // Every other guess goes back to the plainest rules, which a puzzle may only have added to.
  const bool plain = invalid >= 4 && invalid % 2 == 0;
  const double whim = plain ? 1 : std::min(6.0, 0.4 + (0.5 * invalid));
  std::vector<double> keys;
  for (int rule = 0; rule < pool.size(); ++rule) {
    const int in_vain = plain ? 0 : invalid - pool[rule].rejected.count_below(invalid);
    keys.push_back(pool[rule].price.total() + (2.5 * log2_of(1 + in_vain)) +
                   (whim * random.uniform()));
  }
  Choice rules = search.model();
  const std::vector<int> order = increasing_order(keys);
  for (const int rule : std::span(order).first(
           std::min(length(order), plain ? 1 + random.below(kRulesInAGuess) : kRulesInAGuess))) {
    if (search.is_banned(rule) || std::ranges::count(rules, rule) > 0) continue;
    rules.push_back(rule);
    if (search.assessor().solutions(rules, 0, 1).empty()) rules.pop_back();
  }
  return search.assessor().solutions(rules, 0, kModelsSolved);
}

/// Draws models that explain the labels, the shorter ones more often.
class Beliefs {
 public:
  Beliefs(const Search& search, Random& random)
      : search_(search),
        pool_(search.pool()),
        data_(pool_.specimens()),
        random_(random),
        spares_(search.spares()) {
    const int overruled = pool_.rejected_by(search.model()).count_below(data_.valid_count());
    for (int rule = 0; rule < pool_.size(); ++rule) {
      const SpecimenSet& rejected = pool_[rule].rejected;
      const int own = rejected.count_below(data_.valid_count());
      if (own <= overruled && rejected.count_below(data_.example_count()) > own &&
          !search.is_banned(rule))
        explainers_.push_back(rule);
    }
  }

  Choice draw() {
    Choice model;
    for (const int rule : search_.model()) {
      // Suggested rows obey the model, so they would confirm any coincidence in it. Only invalid
      // examples can keep a rule from being questioned, by needing it below.
      const double trust = search_.profit(rule) >= kStrongBits ? 0.7 : 0.4;
      if (pool_[rule].price.total() == 0 || (overruled_by(rule) == 0 && random_.chance(trust)))
        model.push_back(rule);
    }
    for (const auto [rule, bits] : std::span(spares_).first(std::min(length(spares_), kModels))) {
      if (random_.chance(std::min(0.25, exp2_of(bits + kFee - 2)))) model.push_back(rule);
    }
    std::vector<double> prices;
    for (const int rule : explainers_)
      prices.push_back(std::max(1.0, pool_[rule].price.total() +
                                         (kBitsPerSlip * overruled_by(rule)) +
                                         (2 * log2_of(1e-9 - log2_of(1 - random_.uniform())))));
    for (SpecimenSet rejected = pool_.rejected_by(model);;) {
      int best = -1;
      double best_return = 0;
      for (int at = 0; at < length(explainers_); ++at) {
        const double yield =
            (pool_[explainers_[at]].rejected - rejected).count_below(data_.example_count()) /
            prices[at];
        if (yield > best_return) std::tie(best, best_return) = std::pair(explainers_[at], yield);
      }
      if (best < 0) return model;
      model.push_back(best);
      rejected |= pool_[best].rejected;
    }
  }

 private:
  [[nodiscard]] int overruled_by(int rule) const {
    return pool_[rule].rejected.count_below(data_.valid_count());
  }

  const Search& search_;
  const Pool& pool_;
  const Specimens& data_;
  Random& random_;
  std::vector<Valued> spares_;
  Choice explainers_;
};

/// Full rows, from the one whose label is least certain.
std::vector<Row> questions(Search& search, Random& random) {
  Pool& pool = search.pool();
  Specimens& specimens = pool.specimens();
  Beliefs beliefs(search, random);
  std::vector<Choice> models;
  while (length(models) < kModels) models.push_back(beliefs.draw());
  for (const Choice& model : std::span(models).first(kModelsSolved)) {
    for (Row& row : search.assessor().solutions(model, 0, 2))
      specimens.add_rival(0, std::move(row));
  }
  pool.judge();
  std::vector<SpecimenSet> verdicts;
  for (const Choice& model : models) verdicts.push_back(pool.rejected_by(model));

  // A valid row teaches more than an invalid one, and the more so while they are scarce.
  const double lean = specimens.invalid_count() > 2 * specimens.valid_count() ? 3 : 1.3;
  std::vector<double> losses;
  for (int index = specimens.example_count(); index < specimens.size(); ++index) {
    const auto accepts = [&](const SpecimenSet& rejected) { return !rejected.has(index); };
    const double share = 1.0 * std::ranges::count_if(verdicts, accepts) / kModels;
    const double valid = (share * (1 - kUnknownRule)) + ((1 - share) * kFalseRule);
    losses.push_back(-exp2_of(lean * log2_of(valid)) * (1 - valid) *
                     (1 + (0.3 * random.uniform())));
  }
  std::vector<Row> rows;
  for (const int index : increasing_order(losses))
    rows.push_back(specimens[specimens.example_count() + index].row);
  std::erase_if(rows, [](const Row& row) { return std::ranges::count(row, kBlank) > 0; });
  return rows;
}

}  // namespace

Row suggest(const Study& study, const Advice& advice) {
  const auto& [board, examples, indexes] = study.boards[0];
  Random random(study.seed + mix(examples.size()));
  Search search(study, take_specimens(study, distinct_examples(study, random), std::nullopt),
                advice.confirmed, advice.rejected, random);
  search.run();
  const bool has_valid = search.pool().specimens().valid_count() > 0;
  for (Row& row : has_valid ? questions(search, random) : first_guesses(search, random)) {
    if (!is_labelled(row, examples)) return std::move(row);
  }
  constexpr int kAttempts = 1000;
  Row row(board.width());
  for (int attempt = 0; attempt == 0 || (attempt < kAttempts && is_labelled(row, examples));
       ++attempt) {
    for (int cell = 0; cell < length(row); ++cell)
      row[cell] = random.pick(board.domain(Variable(cell)));
  }
  return row;
}

}  // namespace ruleseer::automatic
