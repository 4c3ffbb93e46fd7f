#pragma once

#include <cstdint>

/// The sizes past which a request is refused. docs/api.md states them for users.
namespace ruleseer::limits {

inline constexpr int kVariables = 10'000;
inline constexpr int kValues = 10'000;
inline constexpr int kExamples = 1'000'000;
/// Examples times variables.
inline constexpr std::int64_t kCells = 100'000'000;
inline constexpr int kDimensions = 8;
/// How deep JSON may nest.
inline constexpr int kDepth = 32;
/// The cells in all the scopes of one model, counted with repeats.
inline constexpr std::int64_t kScopeCells = 10'000'000;
/// The magnitude of an integer that takes part in arithmetic, and of a weight. A weighted sum over
/// kVariables cells then fits in 64 bits.
inline constexpr std::int64_t kInteger = 2'000'000'000;
inline constexpr std::int64_t kWeight = 100'000;

}  // namespace ruleseer::limits
