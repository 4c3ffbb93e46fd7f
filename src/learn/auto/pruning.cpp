// The second half of the search: second thoughts about the rules that were adopted.

#include <algorithm>
#include <utility>

#include "learn/auto/search.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

// A rule that earns this much is kept without a precise look.
constexpr double kClearProfit = 15;
// The cheaper rivals that are looked at, and those of them that are tried in a rule's place.
constexpr int kRivals = 96;
constexpr int kTrials = 3;
// A rival must gain this share of what the rule does, or this share if it overrules nothing.
constexpr double kRivalShare = 0.6;
constexpr double kPeacefulShare = 0.25;
constexpr int kManyRules = 24;
constexpr int kAlwaysJudged = 8;
constexpr int kEffortsToPrune = 10;
// An exchange must save this much, or noise in the estimates could undo it.
constexpr double kLeastSaving = 0.4;

}  // namespace

/// The gain of a rule on a pool that lacks it, as precisely as the decision to keep it needs.
double Search::loose_gain(Pool& pool, const Held& held) const {
  if (ledger_.trust() == 0) return 0;
  Gain gain = pool.gain(held.rule, Pool::kFew);
  if (assess(held, gain.low).bits < kClearProfit && assess(held, 2 * gain.high).bits > 0) {
    gain = pool.gain(held.rule, Pool::kMany);
  }
  return gain.low == 0 ? 0 : gain.middle();
}

/// Two large gains cannot be compared, as each is only roughly known. What one rule adds to the
/// other is small, and can be.
std::optional<Held> Search::substitute(const Held& held, double gain, Pool& without) {
  const double price = ledger_.price(held.rule);
  std::vector<int> rivals;
  std::vector<double> prices;
  for (int index = 0; index < length(entries_); ++index) {
    const Entry& rival = entries_[index];
    if (rival.is_held || rival.is_excluded || rival.greatest_gain < kRivalShare * gain) continue;
    if (ledger_.price(rival.rule) > price - kLeastSaving) continue;
    rivals.push_back(index);
    prices.push_back(ledger_.price(rival.rule));
  }
  const Effect mine = ledger_.effect(held, 0);
  int looks = 0;
  int trials = 0;
  for (const int place : grammar::increasing_order(prices)) {
    if (trials == kTrials || ++looks > kRivals || !catalogue_->budget().spend(100)) break;
    Entry& rival = entries_[rivals[place]];
    if (gain > 0 && without.gain(rival.rule, Pool::kFew / 2).high < kRivalShare * gain) continue;
    if (!is_admissible(rival)) continue;
    Held other = ledger_.judge(rival.rule);
    const Effect theirs = ledger_.effect(other, 0);
    if (theirs.explained < mine.explained || theirs.overruled > mine.overruled) continue;
    ++trials;
    double lost = 0;
    if (gain > 0) {
      const Gain added = new_pool(rival.rule).gain(held.rule, 2 * Pool::kFew);
      lost = added.low == 0 ? 0 : added.middle();
      if (lost > 0) lost -= new_pool(held.rule).gain(rival.rule, 2 * Pool::kFew).low;
    }
    if (lost * ledger_.weight() + kLeastSaving > price - prices[place]) continue;
    return assess(std::move(other), gain - lost);
  }
  return std::nullopt;
}

/// A rule that overrules examples gives way to a general one that does not, if that rejects the
/// same invalid examples: the labels are then no reason to call any of them wrong.
std::optional<Held> Search::make_peace(const Held& held, double gain, Pool& without) {
  const Effect mine = ledger_.effect(held, 0);
  if (mine.overruled == 0 || mine.explained == 0) return std::nullopt;
  std::optional<Held> best;
  for (Entry& rival : entries_) {
    if (rival.is_held || rival.is_excluded || appraisal_.is_detail(rival.rule) ||
        rival.greatest_gain < kPeacefulShare * gain)
      continue;
    if (!is_admissible(rival) || ledger_.newly_overruled(*rival.overruled) > 0) continue;
    Held other = ledger_.judge(rival.rule);
    if (ledger_.effect(other, 0).explained < mine.explained) continue;
    const double theirs = gain == 0 ? 0 : without.gain(rival.rule, Pool::kFew).middle();
    other = assess(std::move(other), theirs);
    if (theirs >= kPeacefulShare * gain && other.bits > (best ? best->bits : 0))
      best = std::move(other);
  }
  if (best) entry(held.rule).is_excluded = true;
  return best;
}

bool Search::reconsider(int index) {
  Held held = ledger_.remove(index);
  Pool without = new_pool();
  const double gain = loose_gain(without, held);
  held = assess(std::move(held), gain);
  const Candidate rule = held.rule;
  std::optional<Held> kept;
  if (!held.confirmed) kept = make_peace(held, gain, without);
  if (!kept && !held.confirmed && held.bits > 0) kept = substitute(held, gain, without);
  if (!kept && (held.confirmed || held.bits > 0)) kept = std::move(held);
  entry(rule).is_held = false;
  if (!kept) return true;
  entry(kept->rule).is_held = true;
  const bool changed = kept->rule != rule;
  ledger_.add(std::move(*kept));
  return changed;
}

bool Search::prune() {
  const Budget& budget = catalogue_->budget();
  const Candidates rules = ledger_.rules();
  // Of rules that imply each other the dearest must go, so it comes first. Single scopes come last:
  // there may be too many to look at, and each was judged with most of the others in place.
  std::vector<double> keys;
  for (const Held& held : ledger_.held()) {
    const Ground& ground = catalogue_->ground(held.rule.ground);
    const bool minor =
        ground.is_listed() && ground.scopes.size() == 1 && length(rules) > kManyRules;
    const double price = ground.bits() + catalogue_->relation_bits(held.rule.relation);
    const double weakest_first = held.overruled.empty() ? 2 + std::max(0.0, held.bits) : 1;
    keys.push_back(minor ? weakest_first : -price);
  }
  const Work deadline = budget.spent() + (kEffortsToPrune * setting_->effort);
  bool changed = false;
  int judged = 0;
  for (const int place : grammar::increasing_order(keys)) {
    const bool optional = keys[place] > 0 || ++judged > kAlwaysJudged;
    if (budget.exhausted() || (optional && budget.spent() > deadline)) break;
    const auto found = std::ranges::find(ledger_.held(), rules[place], &Held::rule);
    changed = reconsider(static_cast<int>(found - ledger_.held().begin())) || changed;
  }
  if (changed) refresh();
  return changed;
}

Search Search::believing_valid_labels() const {
  Search search(*setting_, ledger_.lessons(), believes_, Random(random_).next());
  search.may_overrule_ = false;
  for (const Entry& known : entries_) search.entry(known.rule);
  for (const Held& held : ledger_.held()) {
    if (!held.confirmed && held.overruled.empty()) search.adopt(held);
  }
  search.update_trust();
  return search;
}

}  // namespace ruleseer::automatic
