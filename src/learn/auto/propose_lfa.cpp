#include <algorithm>

#include "base/information.hpp"
#include "learn/auto/proposals.hpp"
#include "learn/lfa/lfa.hpp"

namespace ruleseer::automatic {
namespace {

/// LFA gives the most scopes that fit. Only those that reject an example left are kept.
Scopes needed_scopes(const Brief& brief, const Predicate& predicate, const Scopes& scopes) {
  Rows left = brief.ledger.unexplained();
  Scopes needed;
  for (const Scope& scope : scopes) {
    if (left.empty() || !brief.catalogue.budget().spend(std::ssize(left) * 20)) break;
    if (std::erase_if(left, [&](RowView row) { return predicate.breaks(scope, row); }) > 0) {
      needed.push_back(scope);
    }
  }
  return needed;
}

}  // namespace

void propose_from_lfa(Brief& brief) {
  Catalogue& catalogue = brief.catalogue;
  const Schema& schema = catalogue.schema();
  // Too few examples to pay for a table.
  if (length(brief.ledger.unexplained()) < 8) return;
  Examples examples(schema.width());
  for (const RowView row : brief.ledger.accepted()) examples.add(row, {.valid = true});
  for (const RowView row : brief.ledger.unexplained()) examples.add(row, {.valid = false});
  Budget budget = catalogue.budget().capped(brief.deadline - catalogue.budget().spent());
  Observer silent;
  const lfa::Result result = lfa::learn({schema, examples, brief.random.next(), budget, silent});
  for (const Rule& rule : lfa::to_rules(result.network, schema)) {
    const auto& table = std::get<Table>(rule.relation);
    const double tuples = exp2_of(table.arity() * choice_bits(schema.values.size()));
    const int relation = catalogue.add_relation(
        table, 4 + integer_bits(table.size() + 1) + subset_bits(tuples, table.size()));
    Scopes scopes =
        needed_scopes(brief, catalogue.predicate(relation), expand(rule.family, schema.width()));
    if (scopes.empty()) continue;
    double bits = 0;
    for (const Scope& scope : scopes) bits += catalogue.scope_bits(scope);
    brief.found.push_back({relation, catalogue.add_listed(std::move(scopes), bits)});
  }
}

}  // namespace ruleseer::automatic
