#include <algorithm>
#include <cmath>
#include <utility>

#include "learn/auto/auto.hpp"
#include "learn/auto/cover.hpp"
#include "learn/auto/first_guess.hpp"
#include "learn/auto/rows.hpp"
#include "learn/auto/strategy.hpp"
#include "learn/auto/workshop.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kBeliefs = 60;
constexpr int kRowsPerPool = 8;
constexpr int kEdits = 64;
constexpr int kChallenged = 3;
constexpr int kRivals = 8;

/// A rule, and the probability that it is true.
struct Belief {
  Candidate rule;
  double probability = 0;
};

double probability_of(double bits) { return 1 / (1 + exp2_of(-bits)); }

/// Gathers rows of several kinds, and keeps the one whose label is worth most.
class Questions {
 public:
  Questions(const Task& task, Search& search, Random& random)
      : task_(task),
        catalogue_(search.setting().catalogue),
        ledger_(search.ledger()),
        random_(random) {
    const std::vector<Spare> spares = search.spares(false);
    std::vector<double> losses;
    for (const Spare& spare : spares) losses.push_back(spare.loss);
    for (const int index : grammar::increasing_order(losses)) {
      if (length(spares_) == 8 * kBeliefs) break;
      spares_.push_back(
          {spares[index].rule, std::min(0.5, probability_of(Ledger::kFee - losses[index]))});
    }
    // A suggestion has no blanks, so neither may the row that it starts from.
    Resampler resampler(catalogue_, ledger_.rules());
    for (const RowView valid : first_few(ledger_.accepted(), Pool::kFew)) {
      if (!resampler.complete(starts_.emplace_back(valid.begin(), valid.end()), random_))
        starts_.pop_back();
    }
    for (int edit = 0; edit < kEdits && !starts_.empty(); ++edit) {
      edits_.push_back(small_edit(random_.pick(starts_), task_.schema, random_));
    }
  }

  std::optional<Row> best() {
    Candidates rules = ledger_.rules();
    for (const Row& row : edits_) explore(row);
    for (const Row& row : solutions(rules)) explore(row);
    // Solutions that also obey the likeliest spare rules are the safest bet while little is known.
    for (const Belief& spare : first_few(spares_, kBeliefs / 4)) {
      if (random_.chance(0.5 + spare.probability)) rules.push_back(spare.rule);
    }
    for (const Row& row : solutions(rules)) explore(row);

    challenge_unsupported();
    std::vector<double> support;
    for (const Held& held : ledger_.held()) {
      support.push_back(held.confirmed ? 1e9 : ledger_.witnesses(held) + (2 * random_.uniform()));
    }
    const std::vector<int> order = grammar::increasing_order(support);
    for (const int index : first_few(order, kChallenged)) {
      if (!ledger_.held()[index].confirmed) challenge(index);
    }
    return best_;
  }

 private:
  std::vector<Row> solutions(const Candidates& rules) {
    random_.shuffle(starts_);
    Pool pool(catalogue_, rules, Rows(starts_.begin(), starts_.end()), random_.next());
    std::vector<Row> rows;
    for (const RowView row : pool.rows(kRowsPerPool)) rows.emplace_back(row.begin(), row.end());
    return rows;
  }

  /// Valid rows that were suggested obey the model, and so would confirm any coincidence in it.
  /// This asks for a row that breaks many of the rules that no invalid example needs, and no other.
  void challenge_unsupported() {
    std::vector<double> prices;
    for (const Held& held : ledger_.held())
      prices.push_back(held.confirmed ? 0 : catalogue_.ground(held.rule.ground).bits());
    Candidates needed;
    Candidates unsupported;
    Rows left = ledger_.lessons().invalid;
    for (const int index : grammar::increasing_order(prices)) {
      const Held& held = ledger_.held()[index];
      const auto rejected =
          std::erase_if(left, [&](RowView row) { return catalogue_.breaks(held.rule, row); });
      (held.confirmed || rejected > 0 ? needed : unsupported).push_back(held.rule);
    }
    if (unsupported.empty()) return;
    for (const Row& row : solutions(needed)) {
      const auto broken = std::ranges::count_if(
          unsupported, [&](Candidate rule) { return catalogue_.breaks(rule, row); });
      if (broken > 0)
        offer(row, boldness() * (0.7 + (0.3 * static_cast<double>(broken) / length(unsupported))));
    }
  }

  /// Asks for the row likeliest to be valid among those that break one rule: it obeys the others,
  /// and as many as it can of the spare rules that might be true instead.
  void challenge(int index) {
    const Held& held = ledger_.held()[index];
    Candidates obeyed = ledger_.rules();
    obeyed.erase(obeyed.begin() + index);
    Rows witnesses;
    for (const int invalid : held.rejected) {
      if (ledger_.rejections(invalid) == 1) witnesses.push_back(ledger_.lessons().invalid[invalid]);
    }
    const double worth = boldness() * exp2_of(-0.18 * length(witnesses));
    if (worth < best_worth_ / 1.25) return;
    const auto counterexamples = [&] {
      std::vector<Row> rows = solutions(obeyed);
      rows.insert(rows.end(), edits_.begin(), edits_.end());
      std::erase_if(rows, [&](const Row& row) {
        return !catalogue_.breaks(held.rule, row) || !catalogue_.accepts(obeyed, row);
      });
      return rows;
    };
    std::vector<Row> rows = counterexamples();
    int tried = 0;
    for (const Belief& spare : spares_) {
      const auto broken = [&](RowView row) { return catalogue_.breaks(spare.rule, row); };
      if (rows.empty() || tried == kRivals) break;
      if (std::ranges::none_of(witnesses, broken) || random_.chance(0.5)) continue;
      ++tried;
      obeyed.push_back(spare.rule);
      std::vector<Row> fewer = counterexamples();
      if (fewer.empty()) {
        obeyed.pop_back();
        continue;
      }
      rows = std::move(fewer);
      std::erase_if(witnesses, broken);
    }
    for (const Row& row : rows) {
      offer(row, worth / (1 + length(witnesses)) * (1 - (0.3 * novelty(row))) *
                     (0.7 + (0.3 * spared(row))));
    }
  }

  /// Asks about a solution of the model. An uncertain label teaches most, and a valid row more than
  /// an invalid one, above all when it is unlike the others.
  void explore(const Row& row) {
    if (!catalogue_.accepts(ledger_.rules(), row)) return offer(row, 0);
    const double distance = novelty(row);
    const double known = spared(row);
    const double unknown = exp2_of(-unknown_risk() * std::sqrt(distance));
    const auto doubt = [](double probability) {
      return std::sqrt(probability * (1 - probability));
    };
    offer(row, (unknown * doubt(known)) +
                   (known * ((0.5 * doubt(unknown)) + (0.4 * unknown * distance))));
  }

  void offer(const Row& row, double worth) {
    worth *= 1 + (0.25 * random_.uniform());
    if (best_ && worth <= best_worth_) return;
    const Examples& examples = task_.examples;
    for (int index = 0; index < examples.size(); ++index) {
      const RowView known = examples.row(index);
      if (examples.valid(index) ? std::ranges::equal(row, known) : completes(row, known)) return;
    }
    best_ = row;
    best_worth_ = worth;
  }

  /// Challenges are mostly invalid, so they wait when valid examples are scarce.
  [[nodiscard]] double boldness() const {
    return length(ledger_.lessons().invalid) > 2 * length(ledger_.accepted()) ? 0.25 : 1;
  }

  /// The distance to the nearest valid example.
  [[nodiscard]] double novelty(RowView row) const {
    double nearest = 1;
    for (const Row& start : starts_) nearest = std::min(nearest, distance(row, start));
    return nearest;
  }

  /// The probability that no spare rule which the row breaks is true.
  [[nodiscard]] double spared(RowView row) const {
    double probability = 1;
    for (const Belief& spare : first_few(spares_, kBeliefs)) {
      if (catalogue_.breaks(spare.rule, row)) probability *= 1 - spare.probability;
    }
    return probability;
  }

  /// The bits against a wholly new solution of the model being valid, for the rules not yet thought
  /// of. Invalid examples that only weak rules reject are the sign of those.
  [[nodiscard]] double unknown_risk() const {
    double surprises = 1 + length(ledger_.unexplained());
    for (const Held& held : ledger_.held())
      surprises += held.bits < 0 ? ledger_.witnesses(held) : 0;
    return log2_of(1 + (2 * surprises / length(ledger_.accepted())));
  }

  const Task& task_;
  const Catalogue& catalogue_;
  const Ledger& ledger_;
  Random& random_;
  // The likeliest first.
  std::vector<Belief> spares_;
  std::vector<Row> starts_;
  std::vector<Row> edits_;
  std::optional<Row> best_;
  double best_worth_ = 0;
};

/// Any row, and one that is not yet labelled if chance finds one.
Row random_row(const Task& task, Random& random) {
  constexpr int kAttempts = 1000;
  Row row(task.schema.width());
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    for (int cell = 0; cell < length(row); ++cell) {
      row[cell] = random.pick(task.schema.domain(Variable(cell)));
    }
    bool is_new = true;
    for (int index = 0; index < task.examples.size() && is_new; ++index) {
      is_new = !std::ranges::equal(row, task.examples.row(index));
    }
    if (is_new) break;
  }
  return row;
}

}  // namespace

Row suggest(const Task& task, const Advice& advice) {
  Workshop workshop(task, advice);
  Random& random = workshop.random();
  const Lessons lessons = workshop.lessons(workshop.affordable());
  std::optional<Row> row;
  if (!lessons.valid.empty()) {
    Search search = find_rules(workshop.setting(), lessons, random.next(), task.observer);
    cover_or_doubt(search, random);
    row = Questions(task, search, random).best();
  }
  if (!row) {
    Rows known;
    for (int index = 0; index < task.examples.size(); ++index)
      known.push_back(task.examples.row(index));
    row = first_guess(workshop.setting(), known, random);
  }
  return row ? *row : random_row(task, random);
}

}  // namespace ruleseer::automatic
