#pragma once

#include <cstdint>
#include <vector>

#include "learn/bias/bias.hpp"
#include "learn/learning.hpp"

namespace ruleseer {

/// What the examples say of the candidates of one entry of a bias. Those refuted are only counted:
/// they are all the others, less any that no row can break.
struct CandidateStandings {
  /// In every network that fits: some invalid example breaks no other candidate that stands.
  Scopes certain;
  Scopes possible;
  std::int64_t refuted = 0;
};

struct VersionSpace {
  /// The most specific network, made readable. A rule is certain when all its constraints are.
  Learned learned;
  /// For each entry of the bias.
  std::vector<CandidateStandings> candidates;
  /// Whether the whole bias was examined. If not, no candidate is called certain.
  bool complete = false;
};

/// Conacq.1 (Bessiere and co-authors, 2017). A valid example refutes the
/// candidates that it breaks, and an invalid one is a clause of those that it breaks. The clauses
/// have no negative literal, so propagation decides everything and each needs only its length.
VersionSpace learn_conacq(const Task& task, const Bias& bias);

}  // namespace ruleseer
