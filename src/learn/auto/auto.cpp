#include "learn/auto/auto.hpp"

#include <algorithm>
#include <utility>

#include "learn/auto/cover.hpp"
#include "learn/auto/first_guess.hpp"
#include "learn/auto/statement.hpp"
#include "learn/auto/strategy.hpp"
#include "learn/auto/verdicts.hpp"
#include "learn/auto/workshop.hpp"

namespace ruleseer::automatic {
namespace {

// A search sees only so many examples. Those that its model misjudges are added for another pass,
// a limited number of times and while most of the budget is left.
constexpr int kPasses = 3;
constexpr double kBudgetForPasses = 0.4;
constexpr int kCapacityPerSurprise = 4;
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
    if (length(found) * kCapacityPerSurprise >= workshop.capacity()) break;
  }
  return found;
}

bool needs_more_examples(const std::vector<Rule>& rules, const Ledger& ledger) {
  const auto has = [&](Evidence::Strength strength) {
    return std::ranges::any_of(
        rules, [&](const Rule& rule) { return rule.evidence->strength == strength; });
  };
  const double independent = ledger.trust() > 0 ? ledger.weight() : length(ledger.accepted());
  return has(Evidence::Strength::kWeak) || !has(Evidence::Strength::kStrong) ||
         independent < kEnoughValid;
}

}  // namespace

Result learn(const Task& task, const Advice& advice) {
  Workshop workshop(task, advice);
  Random& random = workshop.random();
  std::vector<int> seen = workshop.affordable();
  for (int pass = 1;; ++pass) {
    Lessons lessons = workshop.lessons(seen);
    // With no valid example, a made-up one keeps the model from forbidding everything.
    const std::optional<Row> guess = lessons.valid.empty()
                                         ? first_guess(workshop.setting(), lessons.invalid, random)
                                         : std::nullopt;
    if (guess) {
      lessons.valid.emplace_back(*guess);
      lessons.valid_sure.push_back(true);
      lessons.is_valid_guessed = true;
    }
    Search search = find_rules(workshop.setting(), lessons, random.next(), task.observer);
    const Ledger& ledger = search.ledger();
    // Taken before weak rules are added, which make any model fit.
    const bool explains = ledger.explains_labels() || !lessons.has_invalid();
    const bool predicts = ledger.predicts_labels() || !lessons.has_invalid();
    const bool doubted = cover_or_doubt(search, random);

    if (pass < kPasses && explains && task.budget.fraction_used() < kBudgetForPasses) {
      const std::vector<int> more =
          surprises(task, workshop, search, seen, doubted || ledger.overruled() > 0);
      seen.insert(seen.begin(), more.begin(), more.end());
      if (!more.empty()) continue;
    }
    // Wrong labels among the examples seen mean more among those that were not.
    const bool noisy = doubted || (explains && ledger.overruled() > 1);
    Learned learned = settle_verdicts(state_rules(search, advice.confirmed, predicts), task, noisy);
    const bool needs_more = needs_more_examples(learned.rules, ledger);
    return {std::move(learned), needs_more};
  }
}

}  // namespace ruleseer::automatic
