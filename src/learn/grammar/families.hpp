#pragma once

#include <cstdint>
#include <vector>

#include "model/family.hpp"

// The scope families that a learner may propose, each with a price: the bits that it takes to
// state. Prices follow the choices made in building a family, so rows are cheap and a window that
// wraps round an unlikely grid is dear.

namespace ruleseer::grammar {

struct PricedShape {
  Shape shape;
  double bits = 0;
};

/// Which relations make sense on a family's scopes.
enum class Role : std::uint8_t {
  /// Lines, boxes, windows and diagonals: any relation on pairs, and sums and counts.
  kGroups,
  /// Ordered pairs: relations on two cells.
  kPairs,
  /// Three or more consecutive cells of a line: counts, sums, and forbidden sequences.
  kRuns,
  /// Cells whose positions solve an equation, three to a scope.
  kTriples,
  /// Two lines end to end, to be compared as sequences.
  kTwoLines,
  /// Two pairs end to end, whose differences are compared.
  kTwoPairs,
};

struct PricedFamily {
  Family family;
  Role role = Role::kGroups;
  /// The whole price.
  double bits = 0;
  /// The part of the price that names the grid, which a model pays only once.
  double shape_bits = 0;
};

/// The ways to see the cells as a grid, cheapest first: the given shape if it has several
/// dimensions, and every factorisation of the width in two or three.
std::vector<PricedShape> shapes(const Shape& given);

/// The families on one grid of two or more dimensions, with no price for the grid itself.
std::vector<PricedFamily> grid_families(const Shape& shape);
/// The families that see `width` cells as one sequence.
std::vector<PricedFamily> sequence_families(int width);

/// The families of the sequence and of every grid in `shapes(given)`, cheapest first. Two may have
/// the same scopes. None is empty, and each is small enough to expand.
std::vector<PricedFamily> families(const Shape& given);

}  // namespace ruleseer::grammar
