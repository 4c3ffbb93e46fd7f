#pragma once

#include <vector>

#include "base/random.hpp"
#include "model/model.hpp"

namespace ruleseer::interview {

struct FullRow {
  /// Empty if none was found in the time that a question may take.
  Row row;
  /// It is proved that there is none.
  bool impossible = false;
};

/// Looks for a random full row that keeps the rules.
FullRow draw_full_row(const Schema& schema, const std::vector<Rule>& rules, Random& random);

}  // namespace ruleseer::interview
