// Growing a model. pruning.cpp has the rest of the search.

#include "learn/auto/search.hpp"

#include <algorithm>
#include <utility>

#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

// The invalid examples that a first look at a large rule takes in.
constexpr int kGlance = 96;
// A rule that earns this much is adopted without a precise look.
constexpr double kClearProfit = 25;
// Candidates that differ by less than this factor are as good as tied.
constexpr double kTie = 1.15;
// Scopes of this price have half the merit of free ones. Listed scopes count as that dear.
constexpr double kPlainBits = 6;
// A relation dearer than this was fitted to the samples.
constexpr double kTailoredBits = 25;

/// Whether each scope of the first list has all its cells in one scope of the second.
bool lies_within(const Scopes& parts, const Scopes& wholes) {
  return std::ranges::all_of(parts, [&](const Scope& part) {
    return std::ranges::any_of(wholes, [&](const Scope& whole) {
      return std::ranges::all_of(
          part, [&](Variable cell) { return std::ranges::find(whole, cell) != whole.end(); });
    });
  });
}

}  // namespace

Search::Search(const Setting& setting, const Lessons& lessons, Believes believes,
               std::uint64_t seed)
    : setting_(&setting),
      catalogue_(&setting.catalogue),
      believes_(believes),
      random_(seed),
      ledger_(setting.catalogue, lessons),
      appraisal_(setting.catalogue) {
  if (believes == Believes::kLabels) ledger_.set_trust(0);
  for (const Candidate rule : setting.confirmed) {
    Held held = ledger_.judge(rule);
    held.confirmed = true;
    held.is_decisive = true;
    entry(rule).is_held = true;
    ledger_.add(std::move(held));
  }
  refresh();
}

Pool Search::new_pool(std::optional<Candidate> extra) {
  Candidates rules = ledger_.rules();
  if (extra) rules.push_back(*extra);
  // Nothing is earned by saying part of a rejected rule in other words.
  for (const Candidate rule : setting_->rejected) {
    if (catalogue_->breakers(rule, ledger_.accepted(), 0).empty()) rules.push_back(rule);
  }
  Rows starts = ledger_.accepted();
  if (extra) std::erase_if(starts, [&](RowView row) { return catalogue_->breaks(*extra, row); });
  return {*catalogue_, std::move(rules), starts, random_.next()};
}

void Search::refresh() {
  ++version_;
  pool_.emplace(new_pool());
  second_pool_.emplace(new_pool());
  update_trust();
}

void Search::update_trust() {
  if (believes_ == Believes::kSamples) appraisal_.update(ledger_, *pool_);
}

bool Search::is_tailored(Candidate rule) const {
  return catalogue_->relation_bits(rule.relation) > kTailoredBits;
}

Search::Entry& Search::entry(Candidate rule) {
  const auto key = (static_cast<std::uint64_t>(rule.relation) << 32U) + rule.ground;
  const int index = entry_of_rule_.try_emplace(key, length(entries_)).first->second;
  if (index == length(entries_)) entries_.emplace_back().rule = rule;
  return entries_[index];
}

void Search::allow(int efforts) {
  const Budget& budget = catalogue_->budget();
  // A third is kept back for the stages that follow.
  deadline_ = budget.spent() + std::min(efforts * setting_->effort, budget.remaining() * 2 / 3);
}

bool Search::is_late() const {
  return catalogue_->budget().exhausted() || catalogue_->budget().spent() >= deadline_;
}

void Search::consult(Source source, int effort, Wanted wanted) {
  const Budget& budget = catalogue_->budget();
  if (is_late() || pool_->rows(1).empty()) return;
  // No source may take so much that the others and the judging get nothing.
  const Work work = std::min(effort * setting_->effort, (deadline_ - budget.spent()) / 4);
  Brief brief{*catalogue_, setting_->vocabulary,  ledger_, *pool_,
              random_,     budget.spent() + work, wanted,  {}};
  source(brief);
  for (const Candidate rule : brief.found) {
    Entry& proposed = entry(rule);
    if (proposed.version != version_) proposed.version = -1;
  }
}

double Search::net(const Entry& entry, double gain) const {
  const int overruled = entry.overruled ? ledger_.newly_overruled(*entry.overruled) : 0;
  const double explained = std::min<double>(entry.explained, length(ledger_.unexplained()));
  return appraisal_.profit(ledger_, entry.rule, {gain, explained, overruled});
}

void Search::measure(Entry& entry, bool precisely) {
  if (entry.version == version_ && (entry.is_precise || !precisely)) return;
  entry.version = version_;
  entry.is_precise = precisely;
  if (ledger_.trust() > 0) {
    Pool& pool = precisely && is_tailored(entry.rule) ? *second_pool_ : *pool_;
    entry.gain = pool.gain(entry.rule, precisely ? Pool::kMany : Pool::kFew);
  }
  entry.greatest_gain = std::max(entry.greatest_gain, entry.gain.high);
  const Rows& open = ledger_.unexplained();
  if (precisely || length(open) <= kGlance || catalogue_->scopes(entry.rule).size() == 1) {
    entry.explained = length(catalogue_->breakers(entry.rule, open));
  } else {
    const int seen = length(catalogue_->breakers(entry.rule, std::span(open).first(kGlance)));
    entry.explained = (seen + 0.5) * length(open) / kGlance;
  }
}

bool Search::is_rejected(Candidate rule) const {
  return std::ranges::any_of(setting_->rejected, [&](Candidate rejected) {
    const Scopes& mine = catalogue_->scopes(rule);
    const Scopes& theirs = catalogue_->scopes(rejected);
    return rule.relation == rejected.relation &&
           (lies_within(theirs, mine) ||
            (catalogue_->ground(rule.ground).is_listed() && lies_within(mine, theirs)));
  });
}

bool Search::is_admissible(Entry& entry) {
  const Lessons& lessons = ledger_.lessons();
  if (!entry.overruled) {
    const int most = Appraisal::most_overruled(lessons);
    entry.overruled = catalogue_->breakers(entry.rule, lessons.valid, most);
    entry.is_excluded =
        length(*entry.overruled) > most || is_rejected(entry.rule) ||
        std::ranges::any_of(*entry.overruled, [&](int index) { return lessons.valid_sure[index]; });
  }
  if (entry.is_excluded) return false;
  return ledger_.newly_overruled(*entry.overruled) == 0 ||
         (may_overrule_ && appraisal_.may_overrule(ledger_, entry.rule, *entry.overruled));
}

/// The best return on the price goes first, and plain scopes have a head start. The largest profit
/// is often made by a dear rule that is nearly several cheap ones, as "8 cells in a line differ"
/// is.
Search::Entry* Search::best_entry(double least_gain) {
  Budget& budget = catalogue_->budget();
  const auto merit = [&](const Entry& entry, double gain) {
    const Ground& ground = catalogue_->ground(entry.rule.ground);
    const double bits = ground.is_listed() ? kPlainBits : ground.rarity();
    if (gain < least_gain) return 0.0;
    return net(entry, gain) / ledger_.price(entry.rule) /
           ((kPlainBits * kPlainBits) + (bits * bits));
  };
  std::vector<int> hopeful;
  std::vector<double> losses;
  for (int index = 0; index < length(entries_) && budget.spend(40); ++index) {
    Entry& entry = entries_[index];
    if (entry.is_held || entry.is_excluded) continue;
    if (entry.version < 0) measure(entry, false);
    const double bound = merit(entry, entry.gain.high);
    if (bound <= 0) continue;
    hopeful.push_back(index);
    losses.push_back(-bound);
  }
  Entry* best = nullptr;
  double best_merit = 0;
  for (const int place : grammar::increasing_order(losses)) {
    if (-losses[place] <= kTie * best_merit || !budget.spend(100)) break;
    Entry& entry = entries_[hopeful[place]];
    const auto may_win = [&] { return merit(entry, entry.gain.high) > best_merit; };
    measure(entry, false);
    if (!may_win() || !is_admissible(entry) || !may_win()) continue;
    if (net(entry, entry.gain.low) < kClearProfit || is_tailored(entry.rule)) measure(entry, true);
    const double likely = merit(entry, entry.gain.middle());
    if (net(entry, entry.gain.low) <= 0 || likely <= best_merit) continue;
    best = &entry;
    best_merit = likely;
  }
  return best;
}

Held Search::assess(Held held, double gain) const {
  const auto bits = [&](const Effect& effect) {
    return held.confirmed ? ledger_.earnings(effect)
                          : appraisal_.profit(ledger_, held.rule, effect);
  };
  held.is_decisive = held.confirmed || appraisal_.is_decisive(ledger_, held.rule, gain);
  held.bits = bits(ledger_.effect(held, gain));
  held.label_bits = bits(ledger_.effect(held, 0));
  return held;
}

void Search::adopt(Held held) {
  const Candidate rule = held.rule;
  entry(rule).is_held = true;
  ledger_.add(std::move(held));
  pool_->narrow(rule, ledger_.accepted());
  second_pool_->narrow(rule, ledger_.accepted());
  ++version_;
}

bool Search::grow(double least_gain) {
  bool grown = false;
  while (Entry* best = is_late() ? nullptr : best_entry(least_gain)) {
    Held held = assess(ledger_.judge(best->rule), best->gain.middle());
    if (held.bits <= 0) {
      // The glance at the invalid examples misled.
      best->is_excluded = best->is_precise;
      measure(*best, true);
      continue;
    }
    adopt(std::move(held));
    grown = true;
    // One more small rule changes too little to be worth measuring for.
    if (catalogue_->scopes(best->rule).size() > 1 || ledger_.trust() < 1) update_trust();
  }
  return grown;
}

void Search::force(const Spare& spare) {
  Held held = ledger_.judge(spare.rule);
  held.bits = -spare.loss;
  held.label_bits = -spare.loss;
  adopt(std::move(held));
}

std::vector<Spare> Search::spares(bool rejecting) {
  std::vector<Spare> found;
  for (Entry& entry : entries_) {
    if (entry.is_held || entry.is_excluded || catalogue_->budget().exhausted()) continue;
    if (rejecting && catalogue_->breakers(entry.rule, ledger_.unexplained(), 0).empty()) continue;
    if (!is_admissible(entry) || ledger_.newly_overruled(*entry.overruled) > 0) continue;
    measure(entry, false);
    const double saved = ledger_.weight() * entry.gain.low * appraisal_.credit(entry.rule);
    found.push_back({entry.rule, ledger_.price(entry.rule) - saved});
  }
  return found;
}

}  // namespace ruleseer::automatic
