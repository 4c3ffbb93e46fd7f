#include "learn/auto/strategy.hpp"

#include <algorithm>
#include <utility>

namespace ruleseer::automatic {
namespace {

// The work of each stage, as so many times the effort of one source.
constexpr int kGrammarEfforts = 24;
constexpr int kDiscoveryEfforts = 28;
constexpr int kLfaEfforts = 4;
// The grammar and cliques are consulted with more effort than other sources.
constexpr int kGrammarEffort = 4;
constexpr int kDoubleEffort = 2;
// What a large rule gains on each valid example, from the grammar and among cliques.
constexpr double kLargeGain = 1.5;
constexpr double kLargeDiscoveredGain = 7;
// A model that overrules examples must be this much shorter than one that does not, in which each
// invalid example that is left will cost a share of some weak rule.
constexpr double kBenefitOfDoubt = 6;
constexpr double kBitsToFit = 2;
// The sign of a puzzle is a rule that earns this much. Among records it must also be as cheap as
// "rows differ", gain much on each valid example, and reject a good share of the invalid ones.
constexpr double kStructureBits = 20;
constexpr double kRecordRuleBits = 9;
constexpr double kRecordRuleGain = 3;
constexpr double kRecordRuleShare = 0.25;
// Labels alone settle a model when each of its constraints has this many invalid examples.
constexpr int kInvalidPerConstraint = 12;
constexpr int kInvalidPerRecordConstraint = 4;
// Wrong labels go both ways. Far more invalid examples left than valid ones overruled call for
// rules.
constexpr int kMostLeftPerOverruled = 4;

void consult_grammar(Search& search, Wanted wanted) {
  search.consult(propose_from_grammar, kGrammarEffort, wanted);
  search.consult(propose_totals, kDoubleEffort, wanted);
}

/// Adopts only the large rules. A small one may be the shadow of a structure not yet discovered.
void try_grammar(Search& search) {
  search.allow(kGrammarEfforts);
  for (const Wanted wanted : {Wanted::kPlain, Wanted::kPaying}) {
    consult_grammar(search, wanted);
    search.grow(kLargeGain);
  }
  search.consult(propose_cliques, kDoubleEffort);
  search.grow(kLargeDiscoveredGain);
}

/// The columns of `records` form no grid, and share no relation.
bool discover(Search& search, bool first, bool records) {
  if (!records) {
    if (!first) search.consult(propose_cliques, kDoubleEffort);
    search.consult(propose_family_tables);
    search.consult(propose_shared_tables);
  }
  search.consult(propose_equations);
  search.consult(propose_pairs);
  search.consult(propose_combinations);
  return search.grow();
}

void settle(Search& search, int efforts, bool records, Observer& observer) {
  search.allow(efforts);
  for (bool first = true; discover(search, first, records); first = false) {
    observer.report({"auto", search.setting().catalogue.budget().fraction_used()});
  }
  if (!search.prune()) return;
  // What the dropped rules implied was never proposed.
  if (!records) consult_grammar(search, Wanted::kPaying);
  if (discover(search, false, records)) search.prune();
}

/// Finds the rules that the grammar lacks. If that overrules valid examples without decisive cause,
/// it tries again believing them, and keeps that model unless the labels clearly favour the first.
Search explore(Search search, bool records, Observer& observer) {
  settle(search, kDiscoveryEfforts, records, observer);
  search.allow(kLfaEfforts);
  search.consult(propose_from_lfa);
  if (search.grow()) search.prune();
  const auto accuses = [](const Held& held) { return held.is_decisive && !held.overruled.empty(); };
  if (search.ledger().overruled() == 0 || std::ranges::any_of(search.ledger().held(), accuses))
    return search;
  Search trusting = search.believing_valid_labels();
  settle(trusting, kDiscoveryEfforts / 2, records, observer);
  const double fitting =
      trusting.ledger().label_cost() + (kBitsToFit * length(trusting.ledger().unexplained()));
  if (search.ledger().explains_labels() &&
      search.ledger().label_cost() + kBenefitOfDoubt < fitting) {
    return search;
  }
  return trusting;
}

/// Whether the rows look like records, whose columns hold different kinds of things.
bool is_table_of_records(const Schema& schema) {
  const int width = schema.width();
  int unlike = 0;
  for (int cell = 1; cell < width; ++cell) {
    unlike += schema.variables[cell].domain != schema.variables[cell - 1].domain ? 1 : 0;
  }
  return unlike * 2 > width;
}

bool has_structure(const Search& search, bool records) {
  const Catalogue& catalogue = search.setting().catalogue;
  const Ledger& ledger = search.ledger();
  return std::ranges::any_of(ledger.held(), [&](const Held& held) {
    if (held.confirmed) return !records;
    if (held.bits < kStructureBits || held.label_bits < -Ledger::kFee) return false;
    const double price =
        catalogue.ground(held.rule.ground).bits() + catalogue.relation_bits(held.rule.relation);
    return !records ||
           (price <= kRecordRuleBits && held.bits > kRecordRuleGain * ledger.weight() &&
            length(held.rejected) >= kRecordRuleShare * length(ledger.lessons().invalid));
  });
}

/// Whether a model learned from labels alone is so well attested that nothing need be added.
bool is_conclusive(const Search& search, bool records) {
  const Ledger& ledger = search.ledger();
  int constraints = 0;
  for (const Held& held : ledger.held()) {
    const Ground& ground = search.setting().catalogue.ground(held.rule.ground);
    constraints += ground.is_listed() ? length(ground.scopes) : 1;
  }
  const int needed = constraints * (records ? kInvalidPerRecordConstraint : kInvalidPerConstraint);
  return ledger.explains_labels() && length(ledger.lessons().invalid) >= needed &&
         (records || length(ledger.unexplained()) <= kMostLeftPerOverruled * ledger.overruled());
}

}  // namespace

Search find_rules(const Setting& setting, const Lessons& lessons, std::uint64_t seed,
                  Observer& observer) {
  observer.report({"auto", 0});
  if (lessons.is_valid_guessed) {
    // Nothing can pay. The grammar is only gathered, for the invalid examples to choose from.
    Search search(setting, lessons, Search::Believes::kLabels, seed);
    search.allow(kGrammarEfforts);
    search.consult(propose_from_grammar, kGrammarEffort);
    return search;
  }
  Search search(setting, lessons, Search::Believes::kSamples, seed);
  try_grammar(search);
  // Records from the real world share many habits that are no rules. Without any sign of a puzzle,
  // the labels get the first word, and the last if a few rules explain them.
  const bool records = is_table_of_records(setting.catalogue.schema());
  if (length(lessons.invalid) >= kInvalidPerConstraint && !has_structure(search, records)) {
    Search sceptic(setting, lessons, Search::Believes::kLabels, seed);
    if (!records) try_grammar(sceptic);
    Search by_labels = explore(std::move(sceptic), records, observer);
    if (is_conclusive(by_labels, records)) return by_labels;
  }
  return explore(std::move(search), false, observer);
}

}  // namespace ruleseer::automatic
