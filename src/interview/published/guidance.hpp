#pragma once

#include <vector>

#include "interview/published/knowledge.hpp"
#include "model/examples.hpp"

namespace ruleseer::interview {

/// Predicts which open candidates hold, by a decision tree on the decided ones (Tsouros, Berden and
/// Guns, 2024). The knowledge must outlive it.
class Guidance {
 public:
  explicit Guidance(const Knowledge& knowledge);

  /// The probability of each of these candidates.
  [[nodiscard]] std::vector<double> predict(const Candidates& candidates) const;

 private:
  const Knowledge& knowledge_;
  /// A row of features for each candidate.
  Examples features_;
};

}  // namespace ruleseer::interview
