#pragma once

#include "learn/auto/search.hpp"

// An invalid example that the model accepts has a wrong label, or breaks a rule not yet found.

namespace ruleseer::automatic {

/// Whether wrong labels are clearly likelier than rules that would reject the examples left at a
/// loss of `cover_bits`.
bool are_labels_wrong(const Search& search, double cover_bits, Random& random);

}  // namespace ruleseer::automatic
