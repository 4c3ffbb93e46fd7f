#pragma once

#include "learn/auto/search.hpp"

namespace ruleseer::automatic {

/// Deals with the invalid examples that no paying rule rejects. Either their labels are wrong,
/// which it returns, or the cheapest rules that reject them are forced into the model. Those marked
/// sure get such rules in any case. An example stays accepted if no rule was found for it.
bool cover_or_doubt(Search& search, Random& random);

}  // namespace ruleseer::automatic
