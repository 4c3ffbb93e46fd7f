#pragma once

#include <vector>

#include "api/api.hpp"
#include "api/field.hpp"
#include "model/examples.hpp"

// Examples that have boards of their own.

namespace ruleseer::api {

/// The label that a byte of a batch stands for.
inline Label label_of(unsigned bits) {
  return {.valid = (bits & 1U) != 0, .sure = (bits & 2U) != 0};
}

/// Sorts the rows by the boards in the request's `examples`, the largest first. A lone board with
/// no declared domain is left with empty ones, and several get all the values shown.
std::vector<BoardExamples> read_own_boards(const Field& body, const std::vector<Symbol>& symbols,
                                           const Batch& batch);

void require_one_board(const std::vector<BoardExamples>& boards);

/// The board of a model that was learned on all of these.
Schema placeholder_for(const std::vector<BoardExamples>& boards);

}  // namespace ruleseer::api
