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

/// Filled cells whose values no valid row has together, or nothing if the row can be completed. The
/// list is empty when no row at all is valid. It needs each of its cells, except that one stays in
/// when the budget does not settle whether it is needed.
std::optional<Scope> conflict(const Model& model, RowView partial, Budget& budget);

/// Different valid rows, drawn at random. There are fewer than `count` only if there are no more.
std::vector<Row> sample(const Model& model, int count, Random& random, Budget& budget);

/// Different invalid rows that are close to valid ones. They break each rule in turn, and that rule
/// alone where that is possible. There are fewer than `count` only if there are no more, and none
/// if no row is valid.
std::vector<Row> near_misses(const Model& model, int count, Random& random, Budget& budget);

/// The number of valid rows, or `limit` if there are more. The limit is from 1 to 2⁵³.
std::int64_t count(const Model& model, std::int64_t limit, Budget& budget);

}  // namespace ruleseer::solve
