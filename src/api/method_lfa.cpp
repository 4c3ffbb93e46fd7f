#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {

Learned run_lfa(MethodCall& /*call*/) { throw Error(ErrorCode::kInvalidOption, "Not built yet."); }

}  // namespace ruleseer::api
