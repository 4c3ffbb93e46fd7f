#pragma once

#include "model/examples.hpp"
#include "rules/schema.hpp"

namespace ruleseer {

/// Gives each variable that has no declared domain the values seen for it.
///
/// A few Sudoku grids show few digits in any one cell, so cells pool what they have seen. A column
/// of a table must not borrow its neighbours' values, though. So a cell keeps to its own values
/// when chance cannot explain those that it lacks, and numbers and names are pooled apart. A domain
/// stays empty only when every such cell is blank in every example.
void infer_domains(Schema& schema, const Examples& examples);

}  // namespace ruleseer
