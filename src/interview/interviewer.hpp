#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interview/transcript.hpp"
#include "model/model.hpp"

namespace ruleseer::interview {

/// Why a question is asked. docs/interviews.md describes each.
enum class Purpose : std::uint8_t { kExplore, kLocate, kDistinguish, kConfirm, kRecheck, kVerify };

struct Question {
  Row row;
  Purpose purpose = Purpose::kExplore;
  /// The cells to look at.
  Scope focus;
  /// The rule that the question breaks on purpose, if there is just one.
  std::optional<Rule> tested = std::nullopt;
};

enum class Stage : std::uint8_t {
  kAsking,
  kFinished,
  /// No question is left that the person could answer.
  kUnanswered,
  /// Too many answers conflict to put down to slips.
  kInconsistent,
  /// Some rule is beyond the method's language.
  kInexpressible,
  /// The rules that fit the answers accept no full row.
  kUnsatisfiable,
};

/// What comes next in an interview.
struct Turn {
  Stage stage = Stage::kFinished;
  /// Present exactly while asking.
  std::optional<Question> question = std::nullopt;
  /// An estimate of the questions left, this one included.
  int remaining = 0;
};

/// After this many "unsure" in a row, an interview gives up.
inline constexpr int kLongestUnsureStreak = 20;

/// A learner that asks. What it does is a function of the exchanges that it has heard, so undoing
/// an answer or resuming is telling a new one the exchanges that stand.
class Interviewer {
 public:
  virtual ~Interviewer() = default;

  /// Takes in an answer. The row need not be the question that `turn` proposed.
  virtual void hear(const Exchange& exchange) = 0;
  /// Forgets the latest answers, if that is quicker than starting anew, until it has `most` or
  /// fewer. Returns how many it still has.
  virtual std::optional<int> rewind(int /*most*/) { return std::nullopt; }
  virtual Turn turn() = 0;
  /// The rules so far, each with its standing.
  virtual std::vector<Rule> rules() = 0;
};

}  // namespace ruleseer::interview
