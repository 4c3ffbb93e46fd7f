#pragma once

#include "api/field.hpp"
#include "model/model.hpp"

namespace ruleseer::api {

/// The model on another board. What the board leaves out is the model's own: its shape, its
/// domain, and on the same shape its givens and variables.
Model move_model(const Model& model, const Field& field);

}  // namespace ruleseer::api
