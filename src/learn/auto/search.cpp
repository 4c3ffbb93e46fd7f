// How the search starts, and how it adds rules. tidying.cpp has how it removes them.

#include "learn/auto/search.hpp"

#include <algorithm>
#include <utility>

#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/discovery/discovery.hpp"
#include "candidates/enumerate.hpp"
#include "candidates/grammar/families.hpp"

namespace ruleseer::automatic {
namespace {

using namespace candidates;

// So many of the candidates that reject a whole sample are told apart by their breaches.
constexpr int kFinalists = 8;
// After so many rules have suited a sample by chance, no better one is expected.
constexpr int kMostChances = 6;
// A rule that has failed to pay so often is not adopted again.
constexpr int kMostFailures = 2;
constexpr int kEditsPerBoard = 8;
constexpr int kRivalsWeighed = 3;

bool is_bundle(const Rule& rule) {
  const auto* const listed = std::get_if<Listed>(&rule.family);
  return listed != nullptr && listed->scopes.size() > 1;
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
  const std::vector<Specimen> foils = random_foils(specimens_, habits_, random);
  Enumerator enumerator(pool_,
                        !study.is_shape_given && grammar::may_hide_a_grid(specimens_.reference()));
  enumerator.offer_commonest(foils);
  // Small edits of the examples tell apart rules that random solutions all break.
  edits_ = specimens_.valid_count() == 0
               ? 0
               : std::max(4 * kGlance, kEditsPerBoard * length(specimens_.boards()));
  for (int edit = 0; edit < edits_; ++edit) {
    const auto [board, row, sure] = specimens_[edit % specimens_.valid_count()];
    specimens_.add_rival(board, small_edit(row, specimens_.boards()[board], random));
  }
  pool_.judge();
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
}

/// Rows that the model accepts, and that a missing rule would break: enough of its solutions for
/// one that pays to show, and the invalid examples.
std::vector<Specimen> Search::leftovers() {
  assessor_.fill(sample_, model_, Look::kClose);
  std::vector<Specimen> left;
  for (int board = 0; board < length(sample_.boards); ++board) {
    const std::vector<int>& rivals = sample_.boards[board].rivals;
    const int wanted =
        specimens_.are_schedules()
            ? kGlance
            : std::max(1, (3 + (specimens_.valid_count() / 4)) / length(sample_.boards));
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
    const std::optional<Valued> rival = may_grow() ? close_rival() : std::nullopt;
    if (!rival || rival->bits < kModerateBits || failures_.contains(rival->candidate)) {
      is_settled_ = may_grow() && !rival;
      return;
    }
    add(*rival);
  }
}

/// A rule that most solutions obey may be the shadow of one that is not in the pool yet.
bool Search::add_large_rule() {
  if (!may_grow()) return false;
  study_.observer.report({"auto", study_.budget.fraction_used()});
  assessor_.fill(sample_, model_, Look::kGlance);
  const std::optional<Valued> best = best_addition(sample_.rivals());
  if (best) add(*best);
  return best.has_value();
}

/// Adds rules until none pays on a close look, and says whether it added any.
bool Search::grow() {
  bool grown = false;
  for (int chances = 0; may_grow();) {
    assessor_.fill(sample_, model_, Look::kClose);
    std::optional<Valued> best = best_addition();
    if (specimens_.has_one_board() &&
        (!explored_ || !best || best->bits < price_of_adding(best->candidate)) && discover())
      best = best_addition();
    if (!best) break;
    // Of the many rules on listed cells, some suit any sample by chance. A fresh one tells.
    if (std::holds_alternative<Listed>(pool_[best->candidate].rule.family) &&
        best->bits < price_of_adding(best->candidate) &&
        assessor_.weigh(with(model_, best->candidate), best->candidate, Look::kClose, 0) < 0) {
      failures_[best->candidate] = kMostFailures;
      if (++chances == kMostChances) break;
      continue;
    }
    add(*best);
    grown = true;
    if (is_bundle(pool_[best->candidate].rule)) explored_.reset();
    // A table is often part of a larger one, which should take its place before others fill the
    // gap.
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

double Search::share_of_edits_accepted() const {
  const int first = specimens_.example_count();
  const int rejected = pool_.rejected_by(model_).from(first).count_below(first + edits_);
  return 1 - (1.0 * rejected / std::max(edits_, 1));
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
    const int overruled = fit.rejected.count_below(specimens_.valid_count());
    if (overruled > std::max(specimens_.most_overruled(),
                             sample_.rejected.count_below(specimens_.valid_count())))
      continue;
    found.push_back({candidate, length - description_length(fit, specimens_, sample_)});
  }
  std::ranges::stable_sort(found, std::greater(), &Valued::bits);
  return found;
}

double Search::saving_of(int candidate) const {
  return assessor_.saving(model_, with(model_, candidate), sample_,
                          assessor_.shrinkage(candidate, sample_));
}

std::optional<Valued> Search::close_rival() {
  // The best of many owes something to luck, so it is weighed again.
  int weighed = 0;
  for (const auto [rule, bits] : spares()) {
    const double doubt = is_plain(rule) ? -kStrongBits : -kDoubtBits;
    if (bits <= doubt || (!is_plain(rule) && ++weighed > kRivalsWeighed)) continue;
    const double fresh = assessor_.weigh(with(model_, rule), rule, Look::kClose, kModerateBits);
    if (fresh > doubt) return Valued{rule, fresh};
  }
  return std::nullopt;
}

std::optional<Valued> Search::best_addition(const std::vector<int>& mostly_rejected) const {
  std::vector<Valued> ranked = spares();
  const auto is_small = [&](int candidate) {
    const auto is_rejected = [&](int index) { return pool_[candidate].rejected.has(index); };
    return specimens_.has_one_board() &&
           4 * std::ranges::count_if(mostly_rejected, is_rejected) < 3 * length(mostly_rejected);
  };
  // A plain rule that may pay deserves a close look, before others are let in by luck.
  const bool awaits_plain = std::ranges::any_of(ranked, [&](const Valued& each) {
    return is_plain(each.candidate) && each.bits > -kDoubtBits &&
           !failures_.contains(each.candidate);
  });
  // So does a rule that overrules labels.
  const auto may_be_lucky = [&](const Valued& each) {
    const Candidate& candidate = pool_[each.candidate];
    const bool overrules =
        (candidate.rejected - sample_.rejected).count_below(specimens_.valid_count()) > 0;
    return !mostly_rejected.empty() && !specimens_.have_clues() && each.bits < 2 * kStrongBits &&
           (overrules || (awaits_plain && candidate.price.total() > 1.5 * kPlainBits));
  };
  std::erase_if(ranked, [&](const Valued& each) {
    return (failures_.contains(each.candidate) && failures_.at(each.candidate) >= kMostFailures) ||
           is_small(each.candidate) || may_be_lucky(each);
  });
  // No sample is large enough to show what a whole tiling saves.
  for (auto& [candidate, bits] : ranked) {
    if (is_bundle(pool_[candidate].rule) && mostly_rejected.empty()) bits = saving_of(candidate);
  }
  // Nor what a rule saves that every schedule in it breaks; but its breaches are a good guess.
  const std::vector<int> rivals = sample_.rivals();
  std::vector<double> losses;
  // A small sample cannot tell the larger rules apart, so the edits that they reject break the tie.
  for (const auto [candidate, bits] : ranked) {
    const double edits = bits > 0 && !mostly_rejected.empty()
                             ? (pool_[candidate].rejected - sample_.rejected).count()
                             : 0;
    const double guess =
        specimens_.valid_count() * pool_[candidate].surprise(rivals) - price_of_adding(candidate);
    losses.push_back(-(std::max(bits, guess) + edits) /
                     (price_of_adding(candidate) - pool_[candidate].price.exceptions));
  }
  std::vector<int> order = increasing_order(losses);
  order.resize(std::min(length(order), kFinalists));
  for (const int index : order) {
    const auto [candidate, at_least] = ranked[index];
    if (!mostly_rejected.empty() && std::holds_alternative<Listed>(pool_[candidate].rule.family))
      return std::nullopt;
    const double bits =
        at_least > 0 && !specimens_.are_schedules() ? at_least : saving_of(candidate);
    if (bits > (specimens_.are_schedules() ? kModerateBits : 0)) return Valued{candidate, bits};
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
  explored_ = model_;
  Residue residue(pool_, sample_);
  std::ranges::copy(grids(), std::back_inserter(residue.grids));
  if (residue.rivals.empty() && residue.invalid.empty()) return false;
  for (const auto source : {discover_pairs, discover_tables, discover_sums, discover_combinations})
    source(residue);
  pool_.judge();
  return true;
}

void Search::add(Valued addition) {
  model_.push_back(addition.candidate);
  profits_[addition.candidate] = addition.bits;
  // Samples of a schedule's many rules stay near its examples, and understate each of them. So
  // what was strong on a looser sample stays so, unless the others imply it.
  if (!specimens_.are_schedules()) proven_.clear();
  if (specimens_.are_schedules() && addition.bits >= kStrongBits)
    proven_.push_back(addition.candidate);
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

}  // namespace ruleseer::automatic
