#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "interview/published/guidance.hpp"

// The rows that the published algorithms ask about.

namespace ruleseer::interview {

/// PQ-Gen (Tsouros, Berden and Guns, 2023): a row that keeps L and breaks as many of the candidates
/// as it can, or with guidance as many unlikely ones and as few likely ones. None when the solver
/// proves that L implies them all. The `riders` only break ties.
std::optional<Row> generate_question(const Knowledge& knowledge, const Candidates& candidates,
                                     const Candidates& riders, const Guidance* guidance,
                                     Random& random);

/// For FindC: values for the filled cells of `scope` that keep L and break about half of the
/// suspects, and as few `others` as they can. They do not break the whole of any `rejected` set,
/// as the answer would be known. None when there are no such values.
std::optional<Row> generate_split(const Knowledge& knowledge, RowView scope,
                                  const Candidates& suspects, const Candidates& others,
                                  const std::vector<Candidates>& rejected);

}  // namespace ruleseer::interview
