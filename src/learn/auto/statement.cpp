#include "learn/auto/statement.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "learn/grammar/bits.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::automatic {
namespace {

using Strength = Evidence::Strength;

// Beyond the price, which includes the fee.
constexpr double kStrongBits = 15;
constexpr double kModerateBits = 2;
constexpr double kStrongLabelBits = 8;

/// The bits that a rule alone would save in stating the labels, less its price.
double label_bits(const Held& held, const Lessons& lessons, const Catalogue& catalogue) {
  const int all = length(lessons.valid) + length(lessons.invalid);
  const int breakers = length(held.overruled) + length(held.rejected);
  return subset_bits(all, length(lessons.invalid)) -
         subset_bits(all - breakers, length(lessons.invalid) - length(held.rejected)) -
         subset_bits(breakers, length(held.rejected)) -
         catalogue.relation_bits(held.rule.relation) - catalogue.ground(held.rule.ground).bits();
}

Evidence evidence_of(const Held& held, const Search& search, bool predicts_labels) {
  if (held.bits < kModerateBits) return {Strength::kWeak, held.bits};
  const bool strong =
      held.bits >= kStrongBits &&
      (predicts_labels ||
       label_bits(held, search.ledger().lessons(), search.setting().catalogue) >= kStrongLabelBits);
  return {strong ? Strength::kStrong : Strength::kModerate, held.bits};
}

/// Makes one rule say what another does too, if their relations or their scopes allow.
bool absorb(Rule& rule, Listed& listed, const Rule& added) {
  const Scopes& scopes = std::get<Listed>(added.family).scopes;
  if (rule.relation == added.relation) {
    listed.scopes.insert(listed.scopes.end(), scopes.begin(), scopes.end());
    return true;
  }
  auto* mine = std::get_if<Combination>(&rule.relation);
  const auto* theirs = std::get_if<Combination>(&added.relation);
  if (mine == nullptr || theirs == nullptr || listed.scopes != scopes) return false;
  // Two combinations are one if they differ in a single cell.
  const auto [left, right] = std::ranges::mismatch(mine->forbidden, theirs->forbidden);
  if (!std::equal(left + 1, mine->forbidden.end(), right + 1)) return false;
  left->insert(left->end(), right->begin(), right->end());
  *left = make_set(std::move(*left));
  return true;
}

/// Merges a rule on listed scopes into an earlier one, unless only one of them is weak.
bool merge(std::span<Rule> rules, const Rule& added) {
  const auto is_weak = [](const Rule& rule) { return rule.evidence->strength == Strength::kWeak; };
  for (Rule& rule : rules) {
    auto* listed = std::get_if<Listed>(&rule.family);
    if (listed == nullptr || is_weak(rule) != is_weak(added) || !absorb(rule, *listed, added))
      continue;
    rule.evidence->strength = std::min(rule.evidence->strength, added.evidence->strength);
    rule.evidence->bits += added.evidence->bits;
    return true;
  }
  return false;
}

}  // namespace

std::vector<Rule> state_rules(const Search& search, const std::vector<Rule>& confirmed,
                              bool predicts_labels) {
  const Setting& setting = search.setting();
  const Catalogue& catalogue = setting.catalogue;
  const std::vector<Held>& model = search.ledger().held();
  std::vector<Rule> rules = confirmed;
  for (int index = 0; index < length(confirmed); ++index) {
    const Held& held = *std::ranges::find(model, setting.confirmed[index], &Held::rule);
    rules[index].evidence = Evidence{Strength::kStrong, held.bits};
    rules[index].standing = Standing::kConfirmed;
  }
  // The catalogue numbers the plainest families first. Weak rules come last.
  std::vector<double> keys;
  for (const Held& held : model)
    keys.push_back(held.rule.ground + (held.bits < kModerateBits ? 1e9 : 0));
  for (const int index : grammar::increasing_order(keys)) {
    const Held& held = model[index];
    if (held.confirmed) continue;
    const Ground& ground = catalogue.ground(held.rule.ground);
    Rule rule{catalogue.predicate(held.rule.relation).relation(),
              ground.is_listed() ? Listed{ground.scopes} : search.ledger().name(ground).family,
              evidence_of(held, search, predicts_labels)};
    if (std::holds_alternative<Table>(rule.relation)) {
      rule.relation = restate(rule, catalogue.schema()).relation;
    }
    if (!ground.is_listed() || !merge(std::span(rules).subspan(confirmed.size()), rule)) {
      rules.push_back(std::move(rule));
    }
  }
  for (Rule& rule : std::span(rules).subspan(confirmed.size())) {
    const Evidence evidence = *rule.evidence;
    if (std::holds_alternative<Listed>(rule.family))
      rule = restate(std::move(rule), catalogue.schema());
    rule.evidence = evidence;
  }
  for (Rule& rule : rules) rule.evidence->bits = std::round(10 * rule.evidence->bits) / 10;
  return rules;
}

}  // namespace ruleseer::automatic
