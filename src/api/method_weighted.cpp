#include "api/method.hpp"
#include "learn/weighted/weighted.hpp"

namespace ruleseer::api {

Learned run_weighted(MethodCall& call) {
  const Task task = call.start(weighted::kDefaultWork, {"penalty"});
  const Field penalty = call.option("penalty");
  return weighted::learn(task, penalty ? penalty.number(0, 1e6) : weighted::kDefaultPenalty);
}

}  // namespace ruleseer::api
