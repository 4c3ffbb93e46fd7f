#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "candidates/grammar/relations.hpp"
#include "rules/relation.hpp"
#include "rules/schema.hpp"

namespace ruleseer::readable {

/// Finds names for tables.
class RelationNamer {
 public:
  RelationNamer(const Schema& schema, Budget& budget) : schema_(schema), budget_(budget) {}

  /// A relation that judges every tuple as the table does, over the domains of these scopes. It is
  /// the table itself when nothing simpler does, or the budget ends.
  Relation name(const Table& table, const Scopes& scopes);

 private:
  const Schema& schema_;
  Budget& budget_;
  std::vector<grammar::PricedRelation> pair_relations_;
};

}  // namespace ruleseer::readable
