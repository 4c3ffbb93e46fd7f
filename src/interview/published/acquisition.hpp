#pragma once

#include <cstdint>
#include <memory>

#include "interview/interviewer.hpp"
#include "learn/bias/bias.hpp"

namespace ruleseer::interview {

enum class Algorithm : std::uint8_t { kQuAcq, kMQuAcq, kMQuAcq2, kGrowAcq };

struct PublishedSettings {
  Algorithm algorithm = Algorithm::kQuAcq;
  std::uint64_t seed = 0;
  /// A decision tree steers the questions away from likely constraints.
  bool guided = false;
  /// A candidate is decided only after two answers agree.
  bool robust = false;
  Bias bias;

  bool operator==(const PublishedSettings& other) const;
};

/// The six comparisons on every pair and, if the values are few, each one forbidden in each cell.
Bias usual_bias(const Schema& schema);

/// A published algorithm, which asks about one constraint at a time. The schema must outlive it.
std::unique_ptr<Interviewer> ask_about_constraints(const Schema& schema, const Transcript& examples,
                                                   const PublishedSettings& settings);

}  // namespace ruleseer::interview
