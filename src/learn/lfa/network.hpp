#pragma once

#include <cstdint>
#include <vector>

#include "model/model.hpp"

namespace ruleseer::lfa {

/// One relation of a network, with the scopes that it applies to.
struct AppliedRelation {
  /// Over the schema's whole value table. It lists the forbidden tuples unless they are thousands
  /// and outnumber the allowed ones.
  Table table;
  /// Ordered, in lexicographic order; a scope may repeat a variable.
  Scopes scopes;
};

/// Relations of one arity.
using Network = std::vector<AppliedRelation>;

/// LFA's first objective.
std::int64_t count_scopes(const Network& network);
/// LFA's second objective. It can pass every integer type when the arity is high.
double count_forbidden_tuples(const Network& network, const Schema& schema);

/// The same constraints as tables on listed scopes of distinct variables. A scope that repeats a
/// variable is projected to a lower arity, equal tables are merged, a constraint that can forbid
/// nothing is dropped, as is a tuple of the wrong kind for its cells (a name where a day goes), and
/// a symmetric one comes once, on the least of its scopes.
std::vector<Rule> to_rules(const Network& network, const Schema& schema);

}  // namespace ruleseer::lfa
