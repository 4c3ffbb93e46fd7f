#pragma once

#include <vector>

#include "rules/family.hpp"

// The scope families that a learner may propose, each with a price: the bits that it takes to
// state. Prices follow the choices made in building a family, so rows are cheap and a window that
// wraps round an unlikely grid is dear.

namespace ruleseer::grammar {

struct PricedFamily {
  Family family;
  /// The whole price.
  double bits = 0;
  /// The part of the price that names the grid, which a model pays only once.
  double shape_bits = 0;
};

/// Whether the cells may be seen as a grid that nobody gave: the board has one dimension, and its
/// cells have no names.
bool may_hide_a_grid(const Schema& board);

/// The families on a board of this shape, cheapest first; with `any_grid`, also those on every grid
/// of two or three dimensions with as many cells. Two may have the same scopes. None is empty, and
/// each is small enough to expand.
std::vector<PricedFamily> families(const Shape& shape, bool any_grid);

}  // namespace ruleseer::grammar
