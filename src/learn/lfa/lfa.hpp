#pragma once

#include <cstdint>
#include <vector>

#include "learn/learning.hpp"
#include "learn/lfa/network.hpp"

// Language-free acquisition (Bessiere, Carbonnel and Himeur, IJCAI 2023).

namespace ruleseer::lfa {

/// What a run may spend when the caller sets no time limit.
inline constexpr Work kDefaultWork = kWorkPerSecond;

struct Language {
  int relations = 1;
  int arity = 1;
  bool operator==(const Language&) const = default;
};

struct Attempt {
  /// A language is skipped when the budget allowed neither a network nor a proof that it has none.
  enum class Outcome : std::uint8_t { kRefuted, kSkipped, kFound };

  Language language;
  Outcome outcome = Outcome::kSkipped;
};

struct Result {
  /// It has `language.relations` relations of arity `language.arity`. It accepts every valid
  /// example, whatever the status.
  Network network;
  Language language;
  /// Never noisy. When it is contradictory, the network is learned without the invalid examples
  /// that nothing could reject.
  Status status = Status::kUnfinished;
  std::vector<int> suspects;
  /// The languages in the order of the definition, up to the one found.
  std::vector<Attempt> walk;
};

/// Finds the first language, by relations + arity² and then by arity, in which some network fits
/// the examples, and in it the network with the most scopes and then the most forbidden tuples.
/// It runs until that is proved or the task's budget ends; give it a `share` to keep some back.
Result learn(const Task& task);

}  // namespace ruleseer::lfa
