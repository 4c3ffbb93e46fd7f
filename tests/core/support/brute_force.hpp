#pragma once

#include <vector>

#include "model/model.hpp"

// Answers by trying every row. These share no code with any search.

namespace ruleseer::testing {

/// Every row within the domains, in lexicographic order. With `blanks`, partly filled ones too.
std::vector<Row> all_rows(const Schema& schema, bool blanks = false);

/// Every full row that the model accepts, in lexicographic order. It abandons a row as soon as its
/// first cells break a rule, so it suits small puzzles too.
std::vector<Row> all_solutions(const Model& model);

}  // namespace ruleseer::testing
