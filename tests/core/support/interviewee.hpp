#pragma once

#include <cstdint>
#include <vector>

#include "interview/interviewer.hpp"

// A simulated person who knows the rules, and the problems that interviews are tested on.

namespace ruleseer::testing {

struct Habits {
  double wrong = 0;
  double unsure = 0;
  std::uint64_t seed = 0;
};

struct Conversation {
  interview::Transcript transcript;
  interview::Stage stage = interview::Stage::kAsking;
  std::vector<Rule> rules;
};

/// Answers by the target's rules until the interview ends, or `most` questions are asked.
Conversation converse(interview::Interviewer& interviewer, const Model& target,
                      const Habits& habits = {}, int most = 5000);

/// Whether the solver proves that the rules accept the same full rows as the target.
bool is_equivalent(const Model& target, const std::vector<Rule>& rules);

/// Four rows of five different values, tied by twelve clues.
Model murder();
/// A Latin square with irregular connected regions, drawn at random.
Model jigsaw(int size, std::uint64_t seed);
/// A relation on each of these scopes.
Rule rule_on(Relation relation, const std::vector<std::vector<int>>& scopes);

}  // namespace ruleseer::testing
