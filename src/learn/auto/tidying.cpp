// How the search drops and exchanges rules.

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "candidates/constants.hpp"
#include "learn/auto/search.hpp"

namespace ruleseer::automatic {
namespace {

using namespace candidates;

// After so many exchanges have failed on fresh solutions, or two for each rule, no more are tried.
constexpr int kMostRefusals = 8;
constexpr int kMostCellsRedrawn = 256;

/// A schedule that breaks a rule in many places breaks its weaker forms too, but in fewer.
bool is_as_sharp(const Candidate& candidate, const Candidate& rule, const SpecimenSet& witnesses) {
  int lead = 0;
  for (int index = 0; index < std::min(length(rule.breaches), length(candidate.breaches)); ++index)
    lead += witnesses.has(index) ? (4 * candidate.breaches[index]) - (3 * rule.breaches[index]) : 0;
  return lead >= 0 && candidate.price.exceptions >= rule.price.exceptions;
}

}  // namespace

bool Search::is_plain(int candidate) const {
  const Rule& rule = pool_[candidate].rule;
  return std::holds_alternative<AllDifferent>(rule.relation) &&
         !std::holds_alternative<Offsets>(rule.family) &&
         !std::holds_alternative<Runs>(rule.family) && pool_[candidate].price.total() <= kPlainBits;
}

Choice Search::movable() const {
  Choice rules(model_.begin() + imposed_, model_.end());
  // A puzzle's clues may imply that some cells all differ, but a solver needs to be told.
  if (specimens_.have_clues())
    std::erase_if(rules, [&](int rule) {
      return is_plain(rule) && pool_[rule].rejected.count_below(specimens_.valid_count()) == 0;
    });
  std::ranges::stable_sort(rules, std::greater(),
                           [&](int rule) { return pool_[rule].price.total(); });
  return rules;
}

SpecimenSet Search::witnesses(int rule) const {
  return (pool_[rule].rejected - pool_.rejected_by(without(model_, rule)))
      .from(specimens_.valid_count());
}

/// A rule that was adopted early has no witness of its own, so the solver is asked for one.
bool Search::drop_idle() {
  bool dropped = false;
  for (const int rule : movable()) {
    for (const Look look : {Look::kGlance, Look::kClose}) {
      if (witnesses(rule).empty() && (look == Look::kGlance || specimens_.are_schedules()))
        assessor_.weigh(model_, rule, look, std::numeric_limits<double>::lowest());
    }
    if (!witnesses(rule).empty() || study_.budget.exhausted()) continue;
    replace_model(without(model_, rule));
    dropped = true;
  }
  return dropped;
}

/// Takes in a rule that rejects all the witnesses of some others, which then leave.
bool Search::exchange() {
  bool changed = false;
  for (int refusals = 0;;) {
    const Choice leavers = movable();
    std::vector<SpecimenSet> needs;
    for (const int rule : leavers) needs.push_back(witnesses(rule));
    const SpecimenSet rejected = pool_.rejected_by(model_);
    const SpecimenSet needed = rejected.from(specimens_.valid_count());
    Choice best;
    double best_saving = 0.01;
    for (int candidate = 0; candidate < pool_.size() && may_grow(); ++candidate) {
      const SpecimenSet& covered = pool_[candidate].rejected;
      study_.budget.spend(Work{20} * length(leavers));
      if (std::ranges::none_of(needs,
                               [&](const SpecimenSet& need) { return covered.contains(need); }))
        continue;
      const bool overrules_more = (covered - rejected).count_below(specimens_.valid_count()) > 0;
      if (overrules_more || std::ranges::count(model_, candidate) > 0 || is_banned(candidate) ||
          failures_.contains(candidate))
        continue;
      Choice next = with(model_, candidate);
      for (int at = 0; at < length(leavers); ++at) {
        if (covered.contains(needs[at]) &&
            is_as_sharp(pool_[candidate], pool_[leavers[at]], needs[at]) &&
            pool_.rejected_by(without(next, leavers[at])).contains(needed))
          std::erase(next, leavers[at]);
      }
      study_.budget.spend(Work{200} * length(model_) * length(model_));
      const double saving = assessor_.saving(model_, next, sample_);
      // A few examples often share some oddity that implies their plain rules.
      const auto is_lost = [&](int rule) {
        return is_plain(rule) && std::ranges::count(next, rule) == 0;
      };
      if (saving < 2 * kStrongBits &&
          std::holds_alternative<Measured>(pool_[candidate].rule.relation) &&
          std::ranges::any_of(model_, is_lost))
        continue;
      if (saving > best_saving) std::tie(best, best_saving) = std::pair(next, saving);
    }
    if (best.empty()) return changed;
    // Solutions that only the rules which would leave reject are more witnesses for those.
    Sample trial = assessor_.empty_sample(best);
    assessor_.fill(trial, best, Look::kGlance);
    if (std::ranges::any_of(trial.rivals(),
                            [&](int index) { return pool_.rejected_by(model_).has(index); })) {
      if (++refusals >= std::max(kMostRefusals, 2 * length(model_))) return changed;
      continue;
    }
    changed = true;
    profits_[best.back()] = best_saving;
    for (const int rule : model_) {
      if (std::ranges::count(best, rule) == 0) {
        profits_[best.back()] += profits_[rule];
      }
    }
    model_ = std::move(best);
    sample_ = std::move(trial);
  }
}

/// Measures what each rule saves given the others, and drops those that do not pay.
bool Search::weigh() {
  bool dropped = false;
  for (const int rule : movable()) {
    if (study_.budget.exhausted()) break;
    if (std::ranges::count(proven_, rule) > 0) continue;
    // On a large board the solver redraws so little of an example that a plain rule seems idle.
    if (is_plain(rule) && specimens_.reference().width() > kMostCellsRedrawn &&
        pool_[rule].rejected.count_below(specimens_.valid_count()) == 0)
      continue;
    // A glance can flatter a rule, so it must show the price earned twice more.
    const double beyond_luck =
        kStrongBits + (specimens_.has_one_board() ? 2 * pool_[rule].price.total() : 0);
    double bits = assessor_.weigh(model_, rule, Look::kGlance, beyond_luck);
    if (bits < beyond_luck) bits = assessor_.weigh(model_, rule, Look::kClose, kStrongBits);
    if (study_.budget.exhausted()) break;
    profits_[rule] = bits;
    if (bits >= kStrongBits) proven_.push_back(rule);
    if (bits >= 0) continue;
    ++failures_[rule];
    replace_model(without(model_, rule));
    dropped = true;
  }
  return dropped;
}

}  // namespace ruleseer::automatic
