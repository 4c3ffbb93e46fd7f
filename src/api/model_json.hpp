#pragma once

#include <vector>

#include "api/field.hpp"
#include "model/model.hpp"
#include "model/wording.hpp"

// Rules and saved models, as docs/rules.md gives them.

namespace ruleseer::api {

/// One rule that is not a `Measured` and suits the schema, as `read_rules` checks it.
Rule read_suitable_rule(const Field& field, const Schema& schema);
/// Rules that suit the schema: every scope has the cells and the values that its relation needs.
std::vector<Rule> read_rules(const Field& field, const Schema& schema);
Json write_rules(const std::vector<Rule>& rules, const Schema& schema, Locale locale);

/// A model that stands on a board.
Model read_model(const Field& field);
/// A model whose board may be a placeholder.
Model read_any_model(const Field& field);
Json write_model(const Model& model, Locale locale);

}  // namespace ruleseer::api
