#pragma once

#include "interview/rules/inquiry.hpp"

// The kinds of question. Each function gives none when it has nothing left to ask.

namespace ruleseer::interview {

/// Which rivals of a rule are worth a question.
enum class Doubts : std::uint8_t {
  /// The likely ones that would accept more. The others are left to `explore`, which tests many at
  /// once.
  kTooStrict,
  kLikely,
  kAny,
};

/// Tells a rule of the model from its rivals.
std::optional<Question> challenge(const Inquiry& inquiry, int rule, Doubts doubts);

/// Asks about a part of the inquiry's puzzling row.
std::optional<Question> locate(const Inquiry& inquiry);

/// Finds out what is behind an answer that the model disagrees with.
std::optional<Question> investigate(const Inquiry& inquiry, const Conflict& conflict);

/// Breaks one more member of a rule of the model, until `least` have been rejected and no set of
/// narrower rules is likely.
std::optional<Question> confirm(const Inquiry& inquiry, int rule, int least);
/// Whether a "no" is due to each member alone, save those that other rules imply.
bool is_confirmed(const Inquiry& inquiry, int rule);
int unconfirmed_count(const Inquiry& inquiry, int rule);

/// Keeps the model, and breaks as many open hypotheses as leaves a "yes" about as likely as a "no".
/// The chance of a "no" must be above `least`, unless a clue is due.
std::optional<Question> explore(const Inquiry& inquiry, double least);

/// How many last checks the model must pass. They catch rules that no hypothesis states.
int checks_wanted(const Inquiry& inquiry);
/// Those that have not been asked. Each is a full row that keeps the model, or just fails to.
std::vector<Question> last_checks(const Inquiry& inquiry);
/// One more of that kind.
std::optional<Question> further_check(const Inquiry& inquiry);

}  // namespace ruleseer::interview
