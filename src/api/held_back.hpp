#pragma once

#include "api/method.hpp"

namespace ruleseer::api {

/// Learns again without a fifth of the examples, and judges those: `{ examples, accuracy,
/// baseline }`. Null if they are too few, or if the second run does not finish.
Json score_held_back(const Request& request, const std::vector<BoardExamples>& boards,
                     Learned (*method)(MethodCall&));

}  // namespace ruleseer::api
