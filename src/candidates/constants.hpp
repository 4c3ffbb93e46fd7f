#pragma once

#include "base/budget.hpp"

// Every number that the default learner's verdicts depend on, apart from the prices of the grammar.

namespace ruleseer::candidates {

// The description length, in bits.

/// Paid by every rule. The odds that some false rule earns its price by chance halve with each bit.
inline constexpr double kFee = 4;
/// Paid for each valid example that is overruled, beyond the bits that say which.
inline constexpr double kExceptionBits = 2;
/// Paid for each breach of a rule in a schedule, which stays valid.
inline constexpr double kBreachBits = 12;
/// A rule of a schedule is hard if it has so many sites for each breach.
inline constexpr int kSitesPerBreach = 40;
/// Paid for each puzzle that has another solution, unless most have.
inline constexpr double kAmbiguityBits = 10;
/// At most this share of the valid examples is overruled.
inline constexpr double kMostOverruled = 0.3;

/// So many of the labels may be slips even where a missing rule would look the same.
inline constexpr double kSlipRate = 0.05;
/// No rule is strong if the shares of the valid and of the invalid examples that the model
/// misjudges add up to more.
inline constexpr double kMostMisjudged = 0.4;
/// With fewer examples, a model that doubts a label is not sure.
inline constexpr int kExamplesToOverrule = 60;
/// A soft rule on lone cells holds at the first share of its sites or more, and any other at the
/// second. It costs no more than the third figure.
inline constexpr double kUsualShare = 2.0 / 3;
inline constexpr double kNearlyAlways = 0.85;
inline constexpr double kDearestTendency = 26;
/// A soft rule that is false rejects nothing, so it pays this much less.
inline constexpr double kSoftDiscount = 5;

// Evidence: what a rule saves beyond its price.

inline constexpr double kStrongBits = 15;
inline constexpr double kModerateBits = 2;
/// A candidate that falls short by less than this is worth naming, and by less than this, a doubt.
inline constexpr double kMaybeBits = 7;
inline constexpr double kDoubtBits = 5.5;
/// All-different on lines, boxes or regions costs no more than this. It is so likely that it is a
/// doubt unless it falls short by kStrongBits.
inline constexpr double kPlainBits = 8.5;

// Effort.

/// The solutions that a glance at a model takes, and the most that a close look does.
inline constexpr int kGlance = 8;
inline constexpr int kCloseLook = 256;
/// Most candidates are refuted by so many examples, after which the foils are quick to judge.
inline constexpr int kFirstExamples = 3;
/// The cells of the examples that one search sees, and of the boards that they are on.
inline constexpr int kExampleCells = 100'000;
inline constexpr int kBoardCells = 5'000;
/// Schedules have far fewer candidates, and their rules about one person need every month.
inline constexpr int kScheduleCells = 30'000;
/// A board with no givens and no more cells leaves time for rarer rules.
inline constexpr int kMostBareCells = 25;
/// After this much, a look at one board makes do with the solutions of a glance.
inline constexpr Work kWorkPerLook = kWorkPerSecond / 32;
/// What finding one more solution may take, before part of the row is held still.
inline constexpr Work kWorkPerSolution = kWorkPerSecond / 100;

}  // namespace ruleseer::candidates
