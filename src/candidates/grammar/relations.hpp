#pragma once

#include <vector>

#include "candidates/grammar/families.hpp"
#include "rules/relation.hpp"
#include "rules/schema.hpp"

// The relations that a learner may propose, each with the bits that it takes to state. Order is
// proposed only if every value of the schema is a number, and arithmetic only for integers.

namespace ruleseer::grammar {

struct PricedRelation {
  Relation relation;
  double bits = 0;
};

/// Relations on two cells, cheapest first: comparisons, distances and arithmetic classes. There are
/// at most about 150, however large the domain.
std::vector<PricedRelation> pair_relations(const Schema& schema);

/// Whether relations on two cells suit a family whose scopes have `size` cells. On scopes that
/// overlap, they would say little that a family of pairs does not.
bool takes_pair_relations(const Family& family, int size);
/// The relations on more cells, without a constant to fit, that suit it.
std::vector<PricedRelation> whole_relations(const Schema& schema, const Family& family, int size);

/// The price of a sum over `size` cells, whose constant is fitted to examples.
double sum_bits(const Sum& sum, int size, const Schema& schema);
/// The price of a count over `size` cells, whose constant is fitted to examples.
double count_bits(const Count& count, int size, const Schema& schema);

}  // namespace ruleseer::grammar
