#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {

Json interview(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }

}  // namespace ruleseer::api
