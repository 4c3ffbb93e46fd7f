#include "model/cases.hpp"

namespace ruleseer {

std::vector<ValueSet> own_cases(const GroundMeasure& ground,
                                const GroundMeasure::Constraint& constraint,
                                const ValueSet& domain) {
  Measured unguarded = ground.relation();
  unguarded.guards.clear();
  const bool each_apart = unguarded.reads_own_value();
  std::vector<ValueSet> cases;
  for (const Value own : domain) {
    if (ground.worth(constraint, own) == kNone) continue;
    if (each_apart || cases.empty()) cases.emplace_back();
    cases.back().push_back(own);
  }
  return cases;
}

}  // namespace ruleseer
