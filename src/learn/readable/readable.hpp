#pragma once

#include <vector>

#include "base/budget.hpp"
#include "model/model.hpp"

namespace ruleseer {

/// Restates rules as a person would put them: a table becomes the known relation that it equals,
/// pairs become the groups that they fill, and listed scopes become rows, columns or another named
/// family. The verdict on every row within the domains stays the same, blank cells included. Rules
/// may be split, and merged when their standing is equal and they carry no evidence. What is
/// not restated when the budget ends stays as it was.
std::vector<Rule> make_readable(std::vector<Rule> rules, const Schema& schema,
                                Budget budget = Budget::unlimited());

/// The same for one rule, which stays one rule.
Rule restate(Rule rule, const Schema& schema, Budget budget = Budget::unlimited());

}  // namespace ruleseer
