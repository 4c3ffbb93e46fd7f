#pragma once

#include "base/random.hpp"
#include "model/model.hpp"

// Small random models for property tests. A few hundred seeds cover every relation and family,
// scopes with repeated cells, empty tables and domains that differ from cell to cell.

namespace ruleseer::testing {

/// Four to six cells with at most four values each, so at most 4,096 rows. The values are a range
/// of integers, integers with gaps, fractions, names, or a mixture.
Schema random_schema(Random& random);

Family random_family(Random& random, const Schema& schema);

/// A well-formed rule with at least one scope: the relation suits the scopes' lengths and values.
Rule random_rule(Random& random, const Schema& schema);

/// One to three rules. It may have no solution.
Model random_model(std::uint64_t seed);

/// A row within the domains, each cell of which is blank with this probability.
Row random_row(Random& random, const Schema& schema, double blank = 0);

}  // namespace ruleseer::testing
