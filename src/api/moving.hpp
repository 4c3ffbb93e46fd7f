#pragma once

#include "api/field.hpp"
#include "model/model.hpp"

namespace ruleseer::api {

/// The model on another board. What the board leaves out is the model's own: its shape, its
/// domain, and on the same shape its givens and variables. `more` are givens of the board too.
Model move_model(const Model& model, const Field& field, const std::vector<Given>& more = {});

}  // namespace ruleseer::api
