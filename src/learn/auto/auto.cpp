#include "learn/auto/auto.hpp"

#include <algorithm>
#include <utility>

#include "learn/auto/cover.hpp"
#include "learn/auto/doubt.hpp"
#include "learn/auto/first_guess.hpp"
#include "learn/auto/statement.hpp"
#include "learn/auto/strategy.hpp"
#include "learn/auto/verdicts.hpp"
#include "learn/auto/workshop.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kPasses = 3;
constexpr int kInvalidPerMiss = 5;
// Fewer independent valid examples than this leave all but the largest rules unseen.
constexpr double kEnoughValid = 2.5;

/// The examples outside `seen` that the model misjudges, if those would teach it something.
std::vector<int> surprises(const Task& task, const Workshop& workshop, const Search& search,
                           const std::vector<int>& seen, bool noisy) {
  std::vector<bool> known(task.examples.size());
  for (const int index : seen) known[index] = true;
  const Candidates rules = search.ledger().rules();
  const Catalogue& catalogue = search.setting().catalogue;
  std::vector<int> found;
  for (const int index : workshop.distinct()) {
    const Label label = task.examples.label(index);
    if (known[index] || (noisy && !label.sure)) continue;
    if (catalogue.accepts(rules, task.examples.row(index)) != label.valid) found.push_back(index);
    if (length(found) * 4 >= workshop.capacity()) break;
  }
  return found;
}

}  // namespace

Result learn(const Task& task, const Advice& advice) {
  Workshop workshop(task, advice);
  std::vector<int> seen = workshop.affordable();
  for (int pass = 1;; ++pass) {
    Lessons lessons = workshop.lessons(seen);
    // With no valid example, a made-up one keeps the model from forbidding everything.
    const bool guesses = lessons.valid.empty();
    const std::optional<Row> guess =
        guesses ? first_guess(workshop.setting(), lessons.invalid, workshop.random()) : std::nullopt;
    if (guess) {
      lessons.valid.emplace_back(*guess);
      lessons.valid_sure.push_back(true);
      lessons.is_valid_guessed = true;
    }
    Search search = find_rules(workshop.setting(), lessons, workshop.random().next(), task.observer);
    const bool explains = explains_labels(search.ledger()) || length(lessons.invalid) < 4;
    const bool predicts = length(lessons.invalid) < 4 || kInvalidPerMiss * length(search.ledger().unexplained()) <= length(lessons.invalid);
    const bool doubted = cover_or_doubt(search, workshop.random()) && !guesses;

    if (pass < kPasses && explains && task.budget.fraction_used() < 0.4) {
      const bool noisy = doubted || search.ledger().overruled() > 0;
      const std::vector<int> more = surprises(task, workshop, search, seen, noisy);
      seen.insert(seen.begin(), more.begin(), more.end());
      if (!more.empty()) continue;
    }
    Result result{settle_verdicts(state_rules(search, advice.confirmed, predicts), task,
                                  doubted || (explains && search.ledger().overruled() > 1))};
    const auto has = [&](Evidence::Strength strength) {
      return std::ranges::any_of(result.learned.rules,
                                 [&](const Rule& rule) { return rule.evidence->strength == strength; });
    };
    const Ledger& ledger = search.ledger();
    result.needs_more_examples =
        has(Evidence::Strength::kWeak) || !has(Evidence::Strength::kStrong) ||
        (ledger.trust() > 0 ? ledger.weight() : length(ledger.accepted())) < kEnoughValid;
    return result;
  }
}

}  // namespace ruleseer::automatic
