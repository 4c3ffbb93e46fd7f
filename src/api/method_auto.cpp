#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {

Learned run_auto(MethodCall& /*call*/) { throw Error(ErrorCode::kInvalidOption, "Not built yet."); }
Json suggest(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }

}  // namespace ruleseer::api
