#pragma once

#include <optional>

#include "interview/rules/beliefs.hpp"

namespace ruleseer::interview {

/// All that the answers so far have built up. Its parts refer to each other, and those of a copy
/// still refer to the original, so a copy is only good for putting back in the original's place.
struct Inquiry {
  Inquiry(const Schema& schema, const Transcript& given_examples, double error_rate);

  void hear(const Exchange& exchange);
  [[nodiscard]] int answers() const { return length(transcript) - examples; }

  Catalogue catalogue;
  Proposer proposer;
  /// The examples, and then the questions.
  Transcript transcript;
  int examples;
  Beliefs beliefs;
};

}  // namespace ruleseer::interview
