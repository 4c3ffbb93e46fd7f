#include "learn/auto/search.hpp"

#include <algorithm>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/discovery/discovery.hpp"
#include "candidates/enumerate.hpp"
#include "candidates/grammar/families.hpp"

// TRACE{
#ifndef __EMSCRIPTEN__
#define LOG(what, c, bits)
#else
#include <emscripten.h>

#include <cstdio>

#include "model/wording.hpp"
// clang-format off
static bool tracing() { static int on = EM_ASM_INT({return +globalThis.process?.getBuiltinModule("fs").existsSync("/tmp/t/trace")}); return on; }
#define LOG(what, c, bits) if (tracing()) { char b_[400]; snprintf(b_, 400, "%6.0fms %5.0fMw pool %d rows %d ind %.2f %s %.1f price %.1f %s", emscripten_get_now(), study_.budget.spent()/1e6, pool_.size(), specimens_.size(), sample_.independence, what, 1.0*(bits), (c) < 0 ? 0 : pool_[c].price.total(), (c) < 0 ? "" : describe(pool_[c].rule, specimens_.reference(), Locale::kEnglish).substr(0,170).c_str()); EM_ASM({process.getBuiltinModule("fs").writeSync(1, UTF8ToString($0)+String.fromCharCode(10))}, b_); }
// clang-format on
#endif
// }TRACE

namespace ruleseer::automatic {
namespace {

using namespace candidates;

// The share of the budget after which no rule is added, so that the model can still be tidied.
constexpr double kGrowthShare = 0.85;
// So many of the candidates that reject a whole sample are told apart by their breaches.
constexpr int kFinalists = 8;
// After so many rules have suited a sample by chance, no better one is expected.
constexpr int kMostChances = 6;
constexpr int kMostRefusals = 8;
// The price of all-different on boxes.
constexpr double kPlainBits = 4.5;
constexpr int kEditedCells = 8;

Choice with(Choice model, int candidate) {
  model.push_back(candidate);
  return model;
}

Choice without(Choice model, int candidate) {
  std::erase(model, candidate);
  return model;
}

}  // namespace

Search::Search(const Study& study, Specimens specimens, const std::vector<Rule>& imposed,
               const std::vector<Rule>& rejected, Random& random)
    : study_(study),
      specimens_(std::move(specimens)),
      habits_(specimens_),
      pool_(specimens_, study.budget),
      assessor_(pool_, habits_, random),
      imposed_(length(imposed)) {
  for (const Rule& rule : imposed) model_.push_back(pool_.impose(rule, {}));
  for (const Rule& rule : rejected) rejected_.push_back(pool_.impose(rule, {}));
  LOG("start", -1, 0);
  const std::vector<Specimen> foils = random_foils(specimens_, habits_, random);
  Enumerator enumerator(pool_,
                        !study.is_shape_given && grammar::may_hide_a_grid(specimens_.reference()));
  enumerator.offer_commonest(foils);
  LOG("common", -1, 0);
  // Small edits of the examples tell apart rules that random solutions all break.
  const int edits = specimens_.valid_count() == 0
                        ? 0
                        : std::max(4 * kGlance, kEditedCells * length(specimens_.boards()));
  for (int edit = 0; edit < edits; ++edit) {
    const auto [board, row, sure] = specimens_[edit % specimens_.valid_count()];
    specimens_.add_rival(board, small_edit(row, specimens_.boards()[board], random));
  }
  pool_.judge();
  LOG("edits", -1, 0);
  // A rejected rule that the examples obey must not come back in parts.
  Choice obeyed = rejected_;
  std::erase_if(obeyed, [&](int rule) {
    return pool_[rule].rejected.count_below(specimens_.valid_count()) > specimens_.most_overruled();
  });
  assessor_.take_for_granted(std::move(obeyed));
  sample_ = assessor_.empty_sample(model_);
  for (bool goes_on = specimens_.valid_count() > 0; goes_on;) goes_on = add_large_rule();
  enumerator.offer_rest(length(model_) > imposed_ ? leftovers() : foils, grids());
  pool_.judge();
  LOG("grammar", -1, 0);
}

/// Rows that the model accepts, and that a missing rule would break: enough of its solutions for
/// one that pays to show, and the invalid examples.
std::vector<Specimen> Search::leftovers() {
  assessor_.fill(sample_, model_, Look::kClose);
  std::vector<Specimen> left;
  for (int board = 0; board < length(sample_.boards); ++board) {
    const std::vector<int>& rivals = sample_.boards[board].rivals;
    const int wanted = std::max(1, (3 + (specimens_.valid_count() / 4)) / length(sample_.boards));
    for (const int index :
         std::span(rivals).first(std::min({length(rivals), wanted, kCloseLook / 4})))
      left.push_back(specimens_[index]);
  }
  const int most = 2 * std::max(kGlance, length(left));
  for (int index = specimens_.valid_count();
       index < specimens_.example_count() && length(left) < most; ++index) {
    if (!sample_.rejected.has(index)) left.push_back(specimens_[index]);
  }
  // With no foil at all, nothing could be told from a truism.
  if (left.empty()) left.push_back(specimens_[0]);
  return left;
}

std::vector<Shape> Search::grids() const {
  std::vector<Shape> found;
  for (const int rule : model_) {
    const Shape* const grid = grid_of(pool_[rule].rule.family);
    if (grid != nullptr && grid->size() > 1 && std::ranges::count(found, *grid) == 0)
      found.push_back(*grid);
  }
  return found;
}

void Search::run() {
  // The cheap steps come first, since any change undoes the proofs of the dear ones.
  while (!study_.budget.exhausted() && specimens_.valid_count() > 0) {
    if (add_large_rule()) continue;
    const bool dropped = drop_idle();
    if (exchange() || dropped || grow() || weigh()) continue;
    is_settled_ = may_go_on(kGrowthShare) && !has_close_rival();
    LOG("end", -1, 0);
    return;
  }
}

/// A rule that most solutions obey may be the shadow of one that is not in the pool yet.
bool Search::add_large_rule() {
  if (!may_go_on(kGrowthShare)) return false;
  study_.observer.report({"auto", study_.budget.fraction_used()});
  assessor_.fill(sample_, model_, Look::kGlance);
  const std::optional<Valued> best = best_addition(sample_.rivals());
  if (best) add(*best);
  return best.has_value();
}

/// Adds rules until none pays on a close look, and says whether it added any.
bool Search::grow() {
  bool grown = false;
  for (int chances = 0; may_go_on(kGrowthShare);) {
    assessor_.fill(sample_, model_, Look::kClose);
    std::optional<Valued> best = best_addition();
    if (specimens_.has_one_board() &&
        (!explored_ || !best || best->bits < price_of_adding(best->candidate)) && discover())
      best = best_addition();
    if (!best) break;
    // Of the many rules on listed cells, some suit any sample by chance. A fresh one tells.
    if (std::holds_alternative<Listed>(pool_[best->candidate].rule.family) && best->bits < price_of_adding(best->candidate) &&
        assessor_.weigh(with(model_, best->candidate), best->candidate, Look::kClose, 0) < 0) {
      LOG("chance", best->candidate, best->bits);
      failures_[best->candidate] = 2;
      if (++chances == kMostChances) break;
      continue;
    }
    add(*best);
    grown = true;
    // A table is often part of a larger one, which should take its place before others fill the gap.
    if (std::holds_alternative<Table>(pool_[best->candidate].rule.relation)) {
      assessor_.fill(sample_, model_, Look::kClose);
      exchange();
    }
  }
  return grown;
}

bool Search::is_banned(int candidate) const {
  const SpecimenSet& verdicts = pool_[candidate].rejected;
  const auto is_alike = [&](int rule) {
    return verdicts.contains(pool_[rule].rejected) && pool_[rule].rejected.contains(verdicts);
  };
  return std::ranges::any_of(rejected_, is_alike);
}

std::vector<Valued> Search::spares() const {
  SpecimenSet open;
  for (const int index : sample_.rivals()) open.add(index);
  for (int index = specimens_.valid_count(); index < specimens_.example_count(); ++index) {
    if (!sample_.rejected.has(index)) open.add(index);
  }
  const double length = description_length({0, sample_.rejected}, specimens_, sample_);
  std::vector<Valued> found;
  for (int candidate = 0; candidate < pool_.size(); ++candidate) {
    if (!pool_[candidate].rejected.meets(open) || is_banned(candidate)) continue;
    const Fit fit{price_of_adding(candidate), sample_.rejected | pool_[candidate].rejected};
    study_.budget.spend(1000 + (10 * open.count()));
    if (fit.rejected.count_below(specimens_.valid_count()) >
        specimens_.most_overruled() +
            (imposed_ > 0 ? sample_.rejected.count_below(specimens_.valid_count()) : 0))
      continue;
    found.push_back({candidate, length - description_length(fit, specimens_, sample_)});
  }
  std::ranges::stable_sort(found, std::greater(), &Valued::bits);
  return found;
}

double Search::saving_of(int candidate) const {
  return assessor_.saving(model_, with(model_, candidate), sample_, assessor_.shrinkage(candidate, sample_));
}

bool Search::has_close_rival() {
  const std::vector<Valued> rivals = spares();
  // The best of many owes something to luck, so it is weighed again.
  return std::ranges::any_of(std::span(rivals).first(std::min(length(rivals), 3)), [&](const Valued& rival) {
    return rival.bits > -kDoubtBits && assessor_.weigh(with(model_, rival.candidate), rival.candidate, Look::kClose, 0) > -kDoubtBits;
  });
}

std::optional<Valued> Search::best_addition(const std::vector<int>& mostly_rejected) const {
  std::vector<Valued> ranked = spares();
  std::erase_if(ranked, [&](const Valued& each) {
    const auto is_rejected = [&](int index) { return pool_[each.candidate].rejected.has(index); };
    return (failures_.contains(each.candidate) && failures_.at(each.candidate) > 1) ||
           (specimens_.has_one_board() &&
            4 * std::ranges::count_if(mostly_rejected, is_rejected) < 3 * length(mostly_rejected));
  });
  // No sample is large enough to show what a whole tiling saves.
  for (auto& [candidate, bits] : ranked) {
    const auto* const listed = std::get_if<Listed>(&pool_[candidate].rule.family);
    if (listed != nullptr && listed->scopes.size() > 1 && mostly_rejected.empty()) bits = saving_of(candidate);
  }
  std::vector<double> losses;
  // A small sample cannot tell the larger rules apart, so the edits that they reject break the tie.
  for (const auto [candidate, bits] : ranked) {
    const double edits = bits > 0 && !mostly_rejected.empty()
                             ? (pool_[candidate].rejected - sample_.rejected).count()
                             : 0;
    losses.push_back(-(bits + edits) / price_of_adding(candidate));
  }
  std::vector<int> order = increasing_order(losses);
  order.resize(std::min(length(order), kFinalists));
  for (const int index : order) {
    const auto [candidate, at_least] = ranked[index];
    if (!mostly_rejected.empty() && std::holds_alternative<Listed>(pool_[candidate].rule.family))
      return std::nullopt;
    const double bits = at_least > 0 ? at_least
                                     : saving_of(candidate);
    if (bits > 0) return Valued{candidate, bits};
  }
  return std::nullopt;
}

/// Looks for rules on listed cells, unless that was done for a model with the same verdicts.
bool Search::discover() {
  if (explored_) {
    const SpecimenSet before = pool_.rejected_by(*explored_);
    const SpecimenSet now = pool_.rejected_by(model_);
    if (before.contains(now) && now.contains(before)) return false;
  }
  LOG("discover", -1, length(sample_.rivals()));
  explored_ = model_;
  Residue residue(pool_, sample_);
  std::ranges::copy(grids(), std::back_inserter(residue.grids));
  if (residue.rivals.empty() && residue.invalid.empty()) return false;
  for (const auto source :
       {discover_pairs, discover_tables, discover_sums, discover_combinations}) source(residue);
  pool_.judge();
  LOG("discovered", -1, 0);
  return true;
}

void Search::add(Valued addition) {
  LOG("add", addition.candidate, addition.bits);
  model_.push_back(addition.candidate);
  profits_[addition.candidate] = addition.bits;
  sample_.rejected |= pool_[addition.candidate].rejected;
  for (int board = 0; board < length(sample_.boards); ++board) {
    const auto is_rejected = [&](int index) { return sample_.rejected.has(index); };
    std::vector<int>& rivals = sample_.boards[board].rivals;
    std::erase_if(rivals, is_rejected);
    if (std::ranges::all_of(specimens_.valid_on(board), is_rejected)) rivals.clear();
  }
}

void Search::replace_model(Choice model) {
  model_ = std::move(model);
  sample_ = assessor_.empty_sample(model_);
}

Choice Search::movable() const {
  Choice rules(model_.begin() + imposed_, model_.end());
  // A puzzle's clues may imply that some cells all differ, but a solver needs to be told.
  std::erase_if(rules, [&](int rule) {
    const auto& [relation, family, evidence, standing] = pool_[rule].rule;
    const bool on_groups = !std::holds_alternative<Offsets>(family) && !std::holds_alternative<Runs>(family);
    return !specimens_.reference().givens.empty() && std::holds_alternative<AllDifferent>(relation) && on_groups &&
           pool_[rule].price.total() <= kFee + kPlainBits && pool_[rule].rejected.count_below(specimens_.valid_count()) == 0;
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
    if (witnesses(rule).empty())
      assessor_.weigh(model_, rule, Look::kGlance, -kStrongBits - pool_[rule].price.total());
    if (!witnesses(rule).empty() || study_.budget.exhausted()) continue;
    LOG("idle", rule, 0);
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
    for (int candidate = 0; candidate < pool_.size() && may_go_on(kGrowthShare); ++candidate) {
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
            pool_.rejected_by(without(next, leavers[at])).contains(needed))
          std::erase(next, leavers[at]);
      }
      study_.budget.spend(Work{200} * length(model_) * length(model_));
      const double saving = assessor_.saving(model_, next, sample_);
      if (saving > best_saving) std::tie(best, best_saving) = std::pair(next, saving);
    }
    if (best.empty()) return changed;
    // Solutions that only the rules which would leave reject are more witnesses for those.
    Sample trial = assessor_.empty_sample(best);
    assessor_.fill(trial, best, Look::kGlance);
    if (std::ranges::any_of(trial.rivals(),
                            [&](int index) { return pool_.rejected_by(model_).has(index); })) {
      LOG("refused", best.back(), best_saving);
      if (++refusals == kMostRefusals) return changed;
      continue;
    }
    changed = true;
    LOG("exchange", best.back(), best_saving);
    profits_[best.back()] = best_saving;
    for (const int rule : model_) {
      if (std::ranges::count(best, rule) == 0) {
        profits_[best.back()] += profits_[rule];
        LOG("   for", rule, 0);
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
    // A glance can flatter a rule, so it must show the price earned twice more.
    const double beyond_luck = kStrongBits + (specimens_.has_one_board() ? 2 * pool_[rule].price.total() : 0);
    double bits = assessor_.weigh(model_, rule, Look::kGlance, beyond_luck);
    if (bits < beyond_luck) bits = assessor_.weigh(model_, rule, Look::kClose, kStrongBits);
    if (study_.budget.exhausted()) break;
    LOG("weigh", rule, bits);
    profits_[rule] = bits;
    if (bits >= 0) continue;
    ++failures_[rule];
    replace_model(without(model_, rule));
    dropped = true;
  }
  return dropped;
}

}  // namespace ruleseer::automatic
