#include "learn/auto/strategy.hpp"

#include <algorithm>
#include <utility>

#include "learn/auto/doubt.hpp"

namespace ruleseer::automatic {
namespace {

// The work of each stage, as so many times the effort of one source.
constexpr int kGrammarEfforts = 24;
constexpr int kDiscoveryEfforts = 28;
constexpr double kBenefitOfDoubt = 6;
// If no label is wrong, each invalid example that is left needs a share of some weak rule.
constexpr double kBitsToFit = 2;
constexpr double kLargeGain = 1.5;
constexpr double kLargeDiscoveredGain = 7;
// Labels alone settle a model when each of its constraints has this many invalid examples.
constexpr int kInvalidPerConstraint = 12;

/// Adopts only the large rules. A small one may be the shadow of a structure not yet discovered.
void try_grammar(Search& search) {
  search.allow(kGrammarEfforts);
  for (const Wanted wanted : {Wanted::kPlain, Wanted::kPaying}) {
    search.consult(propose_from_grammar, 4, wanted);
    search.consult(propose_totals, 2, wanted);
    search.grow(kLargeGain);
  }
  search.consult(propose_cliques, 2);
  search.grow(kLargeDiscoveredGain);
}

/// The columns of `records` form no grid, and share no relation.
bool discover(Search& search, bool first, bool records) {
  if (!records) {
    if (!first) search.consult(propose_cliques, 2);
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
  if (!records) {
    search.consult(propose_from_grammar, 4);
    search.consult(propose_totals, 2);
  }
  if (discover(search, false, records)) search.prune();
}

/// Finds the rules that the grammar lacks. If that overrules valid examples without decisive cause,
/// it tries again believing them, and keeps that model unless the labels clearly favour the first.
Search explore(Search search, bool records, Observer& observer) {
  settle(search, kDiscoveryEfforts, records, observer);
  search.allow(4);
  search.consult(propose_from_lfa);
  if (search.grow()) search.prune();
  const auto accuses = [](const Held& held) { return held.is_decisive && !held.overruled.empty(); };
  if (search.ledger().overruled() == 0 || std::ranges::any_of(search.ledger().held(), accuses)) return search;
  Search trusting = search.believing_valid_labels();
  settle(trusting, kDiscoveryEfforts / 2, records, observer);
  if (explains_labels(search.ledger()) &&
      search.ledger().label_cost() + kBenefitOfDoubt < trusting.ledger().label_cost() + (kBitsToFit * length(trusting.ledger().unexplained()))) {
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

int count_constraints(const Search& search) {
  int count = 0;
  for (const Held& held : search.ledger().held()) {
    const Ground& ground = search.setting().catalogue.ground(held.rule.ground);
    count += ground.is_listed() ? length(ground.scopes) : 1;
  }
  return count;
}

/// Among records, only a plain rule that rejects many invalid examples is the sign of a puzzle.
bool has_structure(const Search& search, bool records) {
  const Catalogue& catalogue = search.setting().catalogue;
  const int invalid = length(search.ledger().lessons().invalid);
  return std::ranges::any_of(search.ledger().held(), [&](const Held& held) {
    if (held.confirmed) return !records;
    const double bits = catalogue.ground(held.rule.ground).bits() + catalogue.relation_bits(held.rule.relation);
    return held.bits > 20 && held.label_bits > -Ledger::kFee &&
           (!records || (bits <= 9 && held.bits > 3 * search.ledger().weight() && 4 * length(held.rejected) >= invalid));
  });
}

}  // namespace

Search find_rules(const Setting& setting, const Lessons& lessons, std::uint64_t seed,
                  Observer& observer) {
  observer.report({"auto", 0});
  const int invalid = length(lessons.invalid);
  const bool records = is_table_of_records(setting.catalogue.schema());
  Search search(setting, lessons, Search::Believes::kSamples, seed);
  if (lessons.is_valid_guessed) {
    Search cautious(setting, lessons, Search::Believes::kLabels, seed);
    cautious.allow(kGrammarEfforts);
    cautious.consult(propose_from_grammar, 4);
    return cautious;
  }
  try_grammar(search);
  // Records from the real world share many habits that are no rules. Without any sign of a puzzle,
  // the labels get the first word, and the last if a few rules explain them.
  if (invalid >= kInvalidPerConstraint && !has_structure(search, records)) {
    Search sceptic(setting, lessons, Search::Believes::kLabels, seed);
    if (!records) try_grammar(sceptic);
    Search by_labels = explore(std::move(sceptic), records, observer);
    const int needed = records ? kInvalidPerConstraint / 3 : kInvalidPerConstraint;
    const Ledger& ledger = by_labels.ledger();
    // Wrong labels go both ways. Invalid examples alone that are left over call for more rules.
    const bool whole = records || length(ledger.unexplained()) <= 4 * ledger.overruled();
    if (whole && explains_labels(ledger) && count_constraints(by_labels) * needed <= invalid) {
      return by_labels;
    }
  }
  return explore(std::move(search), false, observer);
}

}  // namespace ruleseer::automatic
