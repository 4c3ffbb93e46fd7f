#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "model/model.hpp"

// Questions about the valid rows of a model. Cells range over their domains, declared or only seen.
// Soft rules do not count, unless it is said. Each function throws kTimeLimit when the budget ends
// before it knows the answer.

namespace ruleseer::solve {

/// A valid row that keeps the filled cells of `partial`, if there is one. A filled cell whose
/// domain is not declared may hold any value.
std::optional<Row> complete(const Model& model, RowView partial, Random& random, Budget& budget);

struct Cheapest {
  Row row;
  /// It is proved that no completion costs less.
  bool is_optimal = true;
};

/// Like `complete`, but its breaches of soft rules cost as little as can be found. Once it has a
/// valid row it does not throw: it does `patience` more work at most, and gives its best.
std::optional<Cheapest> cheapest(const Model& model, RowView partial, Random& random,
                                 Budget& budget, Work patience);

/// Filled cells whose values no valid row has together, or nothing if the row can be completed. The
/// list is empty when no row at all is valid. It needs each of its cells, except that one stays in
/// when the budget does not settle whether it is needed.
std::optional<Scope> conflict(const Model& model, RowView partial, Budget& budget);

/// For a row that cannot be completed: rules that are enough to prevent it, each of which is needed
/// in the same sense. There are none if a value is outside its declared domain.
std::vector<int> conflicting_rules(const Model& model, RowView partial, Budget& budget);

/// Different valid rows, drawn at random. There are fewer than `count` only if there are no more.
std::vector<Row> sample(const Model& model, int count, Random& random, Budget& budget);

/// Different invalid rows that are close to valid ones. They break each rule in turn, and that rule
/// alone where that is possible. There are fewer than `count` only if there are no more, and none
/// if no row is valid.
std::vector<Row> near_misses(const Model& model, int count, Random& random, Budget& budget);

/// The number of valid rows, or `limit` if there are more. The limit is from 1 to 2⁵³.
std::int64_t count(const Model& model, std::int64_t limit, Budget& budget);

}  // namespace ruleseer::solve
