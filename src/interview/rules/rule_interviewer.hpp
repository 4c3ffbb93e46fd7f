#pragma once

#include <memory>

#include "interview/interviewer.hpp"

namespace ruleseer::interview {

struct RuleSettings {
  std::uint64_t seed = 0;
  /// The share of answers that may be wrong.
  double error_rate = 0.03;
  /// Confirms every constraint, rather than inferring a family from a few.
  bool thorough = false;
  bool operator==(const RuleSettings&) const = default;
};

/// The default method, which asks about whole rules. The schema must outlive it.
std::unique_ptr<Interviewer> ask_about_rules(const Schema& schema, const Transcript& examples,
                                             const RuleSettings& settings);

}  // namespace ruleseer::interview
