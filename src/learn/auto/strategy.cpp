#include "learn/auto/strategy.hpp"

#include <algorithm>

#include "learn/auto/doubt.hpp"

namespace ruleseer::automatic {
namespace {

// No round of discovery begins after this many times the effort of one source.
constexpr int kEfforts = 20;
constexpr double kLargeGain = 1.5;
constexpr double kLargeDiscoveredGain = 7;
// Labels alone settle a model when each of its constraints has this many invalid examples.
constexpr int kInvalidPerConstraint = 12;

/// Adopts only the large rules. A small one may be the shadow of a structure not yet discovered.
void try_grammar(Search& search) {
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

void explore(Search& search, bool records, Observer& observer) {
  const Budget& budget = search.setting().catalogue.budget();
  const Work deadline = budget.spent() + (kEfforts * search.setting().effort);
  const auto settle = [&] {
    for (int round = 0; round == 0 || (budget.spent() < deadline && budget.fraction_used() < 0.5); ++round) {
      observer.report({"auto", budget.fraction_used()});
      if (!discover(search, round == 0, records)) break;
    }
    if (!search.prune() || budget.spent() > deadline) return;
    // What the dropped rules implied was never proposed.
    if (!records) {
      search.consult(propose_from_grammar, 4);
      search.consult(propose_totals, 2);
    }
    if (discover(search, false, records)) search.prune();
  };
  settle();
  search.consult(propose_from_lfa);
  if (search.grow()) search.prune();
  if (search.ledger().overruled() > 0 && !explains_labels(search.ledger())) {
    search.believe_valid_labels();
    settle();
  }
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
  const int invalid = length(lessons.invalid);
  const bool records = is_table_of_records(setting.catalogue.schema());
  Search search(setting, lessons, Search::Believes::kSamples, seed);
  if (lessons.is_valid_guessed) {
    Search cautious(setting, lessons, Search::Believes::kLabels, seed);
    cautious.consult(propose_from_grammar, 4);
    return cautious;
  }
  try_grammar(search);
  // Records from the real world share many habits that are no rules. Without any sign of a puzzle,
  // the labels get the first word, and the last if a few rules explain them.
  if (invalid >= kInvalidPerConstraint && !has_structure(search, records)) {
    Search by_labels(setting, lessons, Search::Believes::kLabels, seed);
    if (!records) try_grammar(by_labels);
    explore(by_labels, records, observer);
    const int needed = records ? kInvalidPerConstraint / 3 : kInvalidPerConstraint;
    const Ledger& ledger = by_labels.ledger();
    // Wrong labels go both ways. Invalid examples alone that are left over call for more rules.
    const bool whole = records || length(ledger.unexplained()) <= 4 * ledger.overruled();
    if (whole && explains_labels(ledger) && count_constraints(by_labels) * needed <= invalid) {
      return by_labels;
    }
  }
  explore(search, false, observer);
  return search;
}

}  // namespace ruleseer::automatic
