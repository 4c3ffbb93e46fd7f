#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {

Json complete(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }
Json sample(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }
Json near_misses(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }
Json count(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }
Json export_model(Request& /*request*/) { throw Error(ErrorCode::kInvalidInput, "Not built yet."); }

}  // namespace ruleseer::api
