#pragma once

#include "base/budget.hpp"

// Every number that the default learner's verdicts depend on, apart from the prices of the grammar.

namespace ruleseer::candidates {

// The description length, in bits.

/// Paid by every rule. The odds that some false rule earns its price by chance halve with each bit.
inline constexpr double kFee = 4;
/// Paid for each valid example that is overruled, beyond the bits that say which.
inline constexpr double kExceptionBits = 2;
/// Paid for each puzzle that has another solution, unless most have.
inline constexpr double kAmbiguityBits = 10;
/// At most this share of the valid examples is overruled.
inline constexpr double kMostOverruled = 0.3;

// Evidence: what a rule saves beyond its price.

inline constexpr double kStrongBits = 15;
inline constexpr double kModerateBits = 2;
/// A candidate that falls short by less than this is worth naming, and by less than this, a doubt.
inline constexpr double kMaybeBits = 7;
inline constexpr double kDoubtBits = 5.5;

// Effort.

/// The solutions that a glance at a model takes, and the most that a close look does.
inline constexpr int kGlance = 8;
inline constexpr int kCloseLook = 256;
/// Most candidates are refuted by so many examples, after which the foils are quick to judge.
inline constexpr int kFirstExamples = 3;
/// The cells of the examples that one search sees, and of the boards that they are on.
inline constexpr int kExampleCells = 100'000;
inline constexpr int kBoardCells = 5'000;
/// What finding one more solution may take, before part of the row is held still.
inline constexpr Work kWorkPerSolution = kWorkPerSecond / 100;

}  // namespace ruleseer::candidates
