#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/model.hpp"

namespace ruleseer {

/// The candidate constraints that one relation makes.
struct BiasEntry {
  Relation relation;
  /// Where the relation may apply. Without a family it is tried on every choice of as many cells as
  /// it takes, or of three if it takes any number.
  std::optional<Family> family = std::nullopt;
};

/// The constraints that a learner may choose from. They are never listed, only streamed.
using Bias = std::vector<BiasEntry>;

/// =, ≠, <, ≤, > and ≥ on every pair: the usual bias of the literature.
Bias comparison_bias();

/// The bias for a caller who names none: the comparisons, the grammar's simplest distances and
/// classes on every pair, and "is not v" on every cell.
Bias default_bias(const Schema& schema);

/// Whether the relation means the same on any cells, which one that measures their gap does not.
bool is_uniform(const Relation& relation);

/// Calls `visit(cells)` for each candidate of the entry numbered `entry`, until one call returns
/// false; then it returns false too. The cells are one constraint, to be judged by `breaks`.
///
/// Without a family, the cells come in increasing order, and also in every other order unless that
/// would repeat a candidate: when the relation is symmetric, or is `<` beside `>`. Cells that lack
/// the numbers that the relation needs are left out.
bool for_each_candidate(const Bias& bias, int entry, const Schema& schema,
                        const std::function<bool(ScopeView)>& visit);

}  // namespace ruleseer
