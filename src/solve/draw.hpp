#pragma once

#include "base/random.hpp"
#include "solve/cells.hpp"

namespace ruleseer::solve {

/// Like `Solver::solve`, but finds a random solution, which `cells.row()` then gives. Where blanks
/// are allowed it fills what it can. Any solution can come, though not all equally often. A cell
/// takes its value in `liked`, if that is given and propagation allows.
sat::Answer draw(const Cells& cells, Random& random, Budget& budget,
                 sat::LiteralView assumptions = {}, RowView liked = {});

}  // namespace ruleseer::solve
