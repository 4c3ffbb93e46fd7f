#include "model/wording.hpp"

namespace ruleseer {

std::string describe(const Rule& /*rule*/, const Schema& /*schema*/, Locale /*locale*/) {
  return "A rule";
}
std::string describe_outside_domain(ScopeView /*cells*/, const Schema& /*schema*/,
                                    Locale /*locale*/) {
  return "Outside";
}

}  // namespace ruleseer
