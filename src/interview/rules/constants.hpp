#pragma once

#include "base/budget.hpp"

// The numbers that the default interview's verdicts depend on, apart from the grammar's prices.

namespace ruleseer::interview {

// The prior. A learner charges a fee because its examples may obey no rule, and a person has some
// in mind. But people keep to plainer rules than a learner must be ready for.

inline constexpr double kPlainBits = 3;
inline constexpr double kSteepness = 1.4;
/// A rule with more bits against it may fit some answers by chance.
inline constexpr double kDearBits = 11;
/// For a rule that the person only applies to full rows, though a part could break it.
inline constexpr double kWaitingBits = 5;
/// For a rule that no row keeps.
inline constexpr double kImpossibleBits = 25;
/// For each member that a rule leaves out, beyond the bits that say which.
inline constexpr double kExemptionBits = 4;
/// Cells whose values take up to so many bits may be forbidden any set of combinations.
inline constexpr double kSmallTableBits = 7;

// Answers.

/// Even a person who never errs is given the benefit of the doubt, which keeps all odds finite.
inline constexpr double kLeastErrorRate = 0.002;
inline constexpr double kHighestErrorRate = 0.12;
/// A sure example counts as this many answers.
inline constexpr int kSureAnswers = 5;
/// Answers that agree by the first of these are no slip, and by the second are beyond doubt.
inline constexpr double kCredibleBits = 9;
inline constexpr double kFirmBits = 14;

// When to stop asking.

/// The odds that a rule found is wrong.
inline constexpr double kDoubt = 0.01;
/// The chance that a question reveals a rule.
inline constexpr double kWorthAsking = 0x1p-11;
/// The expected number of missed clues with one relation.
inline constexpr double kMissedClues = 0.25;
/// The members of a rule that stand for the rest.
inline constexpr int kMembersConfirmed = 4;
/// The last checks: so many; more if a rule reads most of the board, or there is none; and one for
/// each bit by which a rule is not plain.
inline constexpr int kFewestChecks = 3;
inline constexpr int kChecksOfWideRules = 14;
inline constexpr int kMostChecks = 36;

// Effort.

/// For the grammar, of which a part is used.
inline constexpr Work kWorkForGrammar = kWorkPerSecond * 6 / 10;
inline constexpr Work kWorkForAWitness = kWorkPerSecond / 300;
/// The solver is asked about a constraint whose cells have up to so many values in all.
inline constexpr int kMostChoicesSolved = 150;
/// Divided by the cells of the board: how many rules the choice of one question looks at.
inline constexpr int kAttention = 12'000;
/// On a larger board, clues are looked for only between the nearest cells.
inline constexpr int kMostPairs = 33'000;
inline constexpr int kMostCellClues = 100'000;

}  // namespace ruleseer::interview
