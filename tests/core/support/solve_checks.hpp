#pragma once

#include <vector>

#include "base/random.hpp"
#include "model/checker.hpp"
#include "solve/encoder.hpp"

// Each asserts that one kind of answer about a small model agrees with brute force.

namespace ruleseer::testing {

inline constexpr std::int64_t kNoLimit = std::int64_t{1} << 53;

/// The rules that a row breaks, with -1 for a domain.
std::vector<int> broken_rules(const Checker& checker, RowView row);
/// Whether the formula allows exactly this row, blanks and all, with the literal true.
bool allows(const solve::Encoder& encoder, RowView row, sat::Literal literal);

/// With no limit, and with a random one.
void check_count(const Model& model, const std::vector<Row>& solutions, Random& random);
/// The whole solution set and no row twice, if there are few solutions.
void check_sample(const Model& model, const std::vector<Row>& solutions, Random& random);
/// A random partial row is completed, or else has a minimal conflict, whose size goes to `blamed`.
void check_completion(const Model& model, const std::vector<Row>& solutions, Random& random,
                      int* blamed = nullptr);
/// Each rule is broken alone where that is possible.
void check_near_misses(const Model& model, Random& random);

}  // namespace ruleseer::testing
