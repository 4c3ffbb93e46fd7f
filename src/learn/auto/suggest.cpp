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

constexpr int kRivals = 60;
constexpr int kRowsPerPool = 8;
constexpr int kEdits = 48;
constexpr int kChallenged = 4;

/// A rule, and the probability that it is true.
struct Belief {
  Candidate rule;
  double probability = 0;
};

double probability_of(double bits) { return 1 / (1 + grammar::exp2_of(-bits)); }

/// Gathers rows of several kinds, and keeps the one whose label is hardest to predict.
class Questions {
 public:
  Questions(const Task& task, Search& search, Random& random)
      : task_(task), catalogue_(search.setting().catalogue), ledger_(search.ledger()), random_(random) {
    for (const Held& held : ledger_.held()) {
      // Suggested rows obey the model, so valid ones prove little. An invalid one must bear it out.
      const double most = held.confirmed ? 1 : 1 - (0.45 / (1 + (3 * ledger_.witnesses(held))));
      beliefs_.push_back({held.rule, std::clamp(probability_of(held.bits + 4), 0.45, most)});
    }
    const std::vector<Spare> spares = search.spares(false);
    std::vector<double> losses;
    for (const Spare& spare : spares) losses.push_back(spare.loss);
    for (const int index : grammar::increasing_order(losses)) {
      if (length(beliefs_) >= kRivals + length(ledger_.held())) break;
      beliefs_.push_back({spares[index].rule, std::min(0.5, probability_of(Ledger::kFee - losses[index]))});
    }
    for (const RowView valid : ledger_.accepted()) {
      if (length(starts_) == Pool::kFew) break;
      add_start(valid);
    }
  }

  std::optional<Row> best() {
    const Candidates model = ledger_.rules();
    offer_solutions(model);
    // Solutions that also obey the likeliest spare rules are the safest bet while little is known.
    Candidates cautious = model;
    for (const Belief& belief : std::span(beliefs_).subspan(model.size())) {
      if (length(cautious) >= length(model) + kRivals / 4) break;
      if (random_.chance(0.5 + belief.probability)) cautious.push_back(belief.rule);
    }
    if (cautious.size() > model.size()) offer_solutions(cautious);
    std::vector<double> doubts;
    for (int index = 0; index < length(model); ++index) {
      doubts.push_back(beliefs_[index].probability + (0.1 * random_.uniform()));
    }
    const std::vector<int> order = grammar::increasing_order(doubts);
    for (const int index : std::span(order).first(std::min(kChallenged, length(order)))) {
      Candidates others = model;
      others.erase(others.begin() + index);
      offer_solutions(others);
    }
    for (int edit = 0; edit < kEdits && !starts_.empty(); ++edit) {
      offer(small_edit(random_.pick(starts_), task_.schema, random_));
    }
    return best_;
  }

 private:
  /// A suggestion has no blanks, so neither may the row that it starts from.
  void add_start(RowView valid) {
    Row row(valid.begin(), valid.end());
    Scope blank = all_variables(length(row));
    std::erase_if(blank, [&](Variable cell) { return row[cell] != kBlank; });
    if (blank.empty() ||
        Resampler(catalogue_, ledger_.rules()).redraw(row, blank, 500 + (8 * length(blank)), random_)) {
      starts_.push_back(std::move(row));
    }
  }

  void offer_solutions(const Candidates& rules) {
    random_.shuffle(starts_);
    Pool pool(catalogue_, rules, Rows(starts_.begin(), starts_.end()), random_.next());
    for (const RowView row : pool.rows(kRowsPerPool)) offer({row.begin(), row.end()});
  }

  void offer(Row row) {
    const Examples& examples = task_.examples;
    int nearest = length(row);
    for (int index = 0; index < examples.size(); ++index) {
      const RowView known = examples.row(index);
      if (examples.valid(index) ? std::ranges::equal(row, known) : completes(row, known)) return;
    }
    for (const Row& start : starts_) {
      int changed = 0;
      for (int cell = 0; cell < length(row); ++cell) changed += row[cell] != start[cell] ? 1 : 0;
      nearest = std::min(nearest, changed);
    }
    const double distance = 1.0 * nearest / length(row);
    double valid = grammar::exp2_of(-unknown_risk() * std::sqrt(distance));
    for (const Belief& belief : beliefs_) {
      if (catalogue_.breaks(belief.rule, row)) valid *= 1 - belief.probability;
    }
    // A valid row teaches more than an invalid one, and more still when it is unlike the others.
    const double worth =
        (std::sqrt(valid * (1 - valid)) + (0.35 * valid * distance)) * (1 + (0.25 * random_.uniform()));
    if (best_ && worth <= best_worth_) return;
    best_ = std::move(row);
    best_worth_ = worth;
  }

  /// The bits against a wholly new solution of the model being valid, for the rules not yet thought
  /// of. Invalid examples that only weak rules reject are the sign of those.
  [[nodiscard]] double unknown_risk() const {
    double surprises = 1 + length(ledger_.unexplained());
    for (const Held& held : ledger_.held()) surprises += held.bits < 0 ? ledger_.witnesses(held) : 0;
    return grammar::log2_of(1 + (2 * surprises / length(ledger_.accepted())));
  }

  const Task& task_;
  const Catalogue& catalogue_;
  const Ledger& ledger_;
  Random& random_;
  // The model's rules come first, in its order.
  std::vector<Belief> beliefs_;
  std::vector<Row> starts_;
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
    for (int index = 0; index < task.examples.size(); ++index) known.push_back(task.examples.row(index));
    row = first_guess(workshop.setting(), known, random);
  }
  return row ? *row : random_row(task, random);
}

}  // namespace ruleseer::automatic
