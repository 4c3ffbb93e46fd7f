#pragma once

#include <optional>
#include <vector>

#include "interview/rules/beliefs.hpp"

namespace ruleseer::interview {

/// An answer that the model disagrees with, and what the other answers say about its row. This
/// tells a slip from a fault of the model, whatever the rule is and even if no hypothesis states
/// it.
struct Conflict {
  int exchange = 0;
  /// What to ask again: the rejected row, or the cells of an accepted one that break a rule.
  Row row;
  /// The bits by which the answers on that row side with this one. At 0 or less it was a slip.
  double lead = 0;
  /// For a "no": whether it is sure enough to look for the cells at fault.
  bool is_credible = false;
};

/// The latest first.
std::vector<Conflict> find_conflicts(const Hypotheses& hypotheses, const Beliefs& beliefs);

/// The row less a run of its cells, as long a run as possible, that no "yes" covers and that was
/// not asked (as in delta debugging: Zeller and Hildebrandt, 2002). None when every cell is needed.
std::optional<Row> smaller_part(const Row& rejected, const Transcript& transcript);

}  // namespace ruleseer::interview
