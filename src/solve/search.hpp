#pragma once

#include <set>

#include "solve/encoder.hpp"

// What the functions of solve.hpp share.

namespace ruleseer::solve {

/// Whether the answer is "satisfiable". Throws kTimeLimit if it is unknown.
bool settled(sat::Answer answer);

/// Charges work, and throws kTimeLimit if that ends the budget.
void charge(Budget& budget, Work work);

/// Posts a rule within a budget: on a large model, encoding takes longer than solving.
void post_within(Encoder& encoder, const Rule& rule, sat::Literal condition, Budget& budget);
/// The same for the rules that are not soft.
void post_within(Encoder& encoder, const Model& model, Budget& budget);

/// The model without its soft rules.
Model hard_part(Model model);

/// Changes the row's `free` cells, if need be, until it is not in `seen`. False if it always is.
bool make_unseen(Row& row, ScopeView free, const Schema& schema, const std::set<Row>& seen,
                 Budget& budget);

/// Forbids one full row from now on, whenever the condition holds.
void exclude(const Cells& cells, RowView row, sat::Literal condition = sat::kTrue);

}  // namespace ruleseer::solve
