#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {

Learned run_conacq(MethodCall& /*call*/) {
  throw Error(ErrorCode::kInvalidOption, "Not built yet.");
}
Learned run_valiant(MethodCall& /*call*/) {
  throw Error(ErrorCode::kInvalidOption, "Not built yet.");
}
Learned run_bayesacq(MethodCall& /*call*/) {
  throw Error(ErrorCode::kInvalidOption, "Not built yet.");
}
Learned run_seqacq(MethodCall& /*call*/) {
  throw Error(ErrorCode::kInvalidOption, "Not built yet.");
}
Learned run_classacq(MethodCall& /*call*/) {
  throw Error(ErrorCode::kInvalidOption, "Not built yet.");
}

}  // namespace ruleseer::api
