#include "learn/auto/appraisal.hpp"

#include <algorithm>

#include "base/information.hpp"
#include "learn/auto/typicality.hpp"

namespace ruleseer::automatic {
namespace {

// A rule on named scopes is general up to this price, and a listed one if it keeps this many cells
// apart.
constexpr double kGeneralBits = 12;
constexpr int kGeneralClique = 4;
// Most models whose general rules predict the labels have no details. One about particular values
// that no invalid example needs is the likeliest to be a habit.
constexpr double kFirstDetailBits = 4;
constexpr double kFirstNeedlessValuesBits = 12;
// Backtracking draws some rare solutions several times too often, so a gain this small may be none.
constexpr double kSamplingError = 0.12;
// So many invalid examples would show a true bound on a count.
constexpr int kAmpleInvalid = 20;
// A decisive rule rules out all but 1 in 32 rows, and is obeyed by enough independent examples.
constexpr double kDecisiveGain = 5;
constexpr int kDecisiveExamples = 8;
constexpr double kDecisiveTrust = 0.7;
// A detail may overrule one example for this many that are already known to be wrong.
constexpr int kKnownPerOverruled = 4;
// The valid examples' say when the labels alone must pay for overruling some of them.
constexpr double kBenefitOfDoubt = 2;
// Invalid examples must break a rule this many times as often as valid ones, which is what a
// quarter of wrong labels would leave. Small counts are given the benefit of their noise.
constexpr double kLeastOdds = 3;
constexpr double kLeastOddsOfFew = 2;
// Once labels are known to be wrong, a rule that overrules under this share needs no such test.
constexpr double kSlightShare = 1.0 / 16;
constexpr int kInvalidProbes = 256;

}  // namespace

void Appraisal::update(Ledger& ledger, Pool& pool) {
  ledger.set_trust(independence(*catalogue_, ledger.accepted(), pool));
  // Rules that are still to be found make the examples stray too, so a bias is only suspected once
  // few can be missing.
  is_settled_ =
      ledger.predicts_labels() &&
      std::ranges::any_of(ledger.held(), [&](const Held& held) { return !is_detail(held.rule); });
  bias_ = is_settled_ ? overdispersion(*catalogue_, ledger.accepted(), pool) : 1;
}

bool Appraisal::is_detail(Candidate rule) const {
  const Ground& ground = catalogue_->ground(rule.ground);
  if (!ground.is_listed())
    return ground.rarity() + catalogue_->relation_bits(rule.relation) > kGeneralBits;
  return catalogue_->predicate(rule.relation).kind() != Predicate::Kind::kDifferent ||
         ground.scopes.empty() || length(ground.scopes[0]) < kGeneralClique;
}

double Appraisal::surcharge(const Ledger& ledger, Candidate detail, bool needed) const {
  const Relation& relation = catalogue_->predicate(detail.relation).relation();
  const auto is_alike = [&](const Held& held) {
    return is_detail(held.rule) &&
           catalogue_->predicate(held.rule.relation).relation().index() == relation.index();
  };
  if (std::ranges::any_of(ledger.held(), is_alike)) return 0;
  const bool names_values =
      std::holds_alternative<Combination>(relation) || std::holds_alternative<Table>(relation);
  return names_values && !needed ? kFirstNeedlessValuesBits : kFirstDetailBits;
}

double Appraisal::profit(const Ledger& ledger, Candidate rule, Effect effect) const {
  const Predicate& predicate = catalogue_->predicate(rule.relation);
  const Lessons& lessons = ledger.lessons();
  double price = ledger.price(rule);
  effect.is_general = !is_detail(rule);
  // When only valid examples have blanks, any rule on many cells tells the two kinds apart.
  if (predicate.arity() != 2 && lessons.fullness < 1) {
    effect.explained *= exp2_of(length(catalogue_->scopes(rule)[0]) * log2_of(lessons.fullness));
  }
  if (!effect.is_general && is_settled_) {
    const bool needed = effect.explained >= 1;
    price += surcharge(ledger, rule, needed);
    effect.gain = std::max(0.0, effect.gain - (needed ? 0 : kSamplingError)) / bias_;
    // Some bound or other holds for the examples of any generator with a pattern to it.
    const bool is_sum = std::holds_alternative<Sum>(predicate.relation());
    if (predicate.is_bound() && !needed && (is_sum || length(lessons.invalid) >= kAmpleInvalid))
      effect.gain = 0;
  }
  const double bits = ledger.earnings(effect) - price;
  // What most valid examples obey may be a mere tendency. To call the others wrong takes a decisive
  // rule, or other wrong labels, or invalid examples that side with the rule.
  const int known_needed = effect.overruled * (effect.is_general ? 1 : kKnownPerOverruled);
  if (ledger.overruled() >= known_needed || is_decisive(ledger, rule, effect.gain)) return bits;
  effect.gain = 0;
  return std::min(
      bits, ledger.earnings(effect) + kBenefitOfDoubt - (ledger.overruled() == 0 ? price / 2 : 0));
}

bool Appraisal::is_decisive(const Ledger& ledger, Candidate rule, double gain) const {
  return gain >= kDecisiveGain && length(ledger.accepted()) >= kDecisiveExamples &&
         ledger.trust() > kDecisiveTrust && !is_detail(rule);
}

bool Appraisal::may_overrule(const Ledger& ledger, Candidate rule,
                             const std::vector<int>& breakers) const {
  const Lessons& lessons = ledger.lessons();
  const int overruled = ledger.newly_overruled(breakers);
  const double valid = length(lessons.valid);
  if (ledger.overruled() + overruled > most_overruled(lessons)) return false;
  if (!lessons.has_invalid() || (ledger.overruled() > 1 && overruled < kSlightShare * valid))
    return true;
  const auto invalid = first_few(lessons.invalid, kInvalidProbes);
  return length(catalogue_->breakers(rule, invalid)) * valid >=
         (overruled > 2 ? kLeastOdds : kLeastOddsOfFew) * length(breakers) * length(invalid);
}

}  // namespace ruleseer::automatic
