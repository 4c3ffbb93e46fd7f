#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>

#include "model/model.hpp"

// Random boards with givens, and random rules with guards, selections, measures and terms. They are
// drawn in their public form, so the reader decides which parts go together.

namespace ruleseer::testing {

/// A saved model with one or two rules, on up to 3×4 cells with at most 4,096 rows. Consecutive
/// seeds go through every measure with every selection. Most rules allow some rows and forbid some.
nlohmann::json random_measured(std::uint64_t seed);

/// Reads a saved model.
Model opened(const nlohmann::json& saved);
/// The same for one that lacks its format and version.
Model built(nlohmann::json described);

}  // namespace ruleseer::testing
