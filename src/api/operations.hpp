#pragma once

#include "api/request.hpp"

// One function for each `op`. Each returns the reply's `result`, or throws an Error.

namespace ruleseer::api {

/// What an operation that solves may spend when the caller sets no time limit.
inline constexpr Work kSolvingWork = 30 * kWorkPerSecond;

// learning.cpp and method_auto.cpp
Json learn(Request& request);
Json suggest(Request& request);

// judging.cpp
Json build(Request& request);
Json load(Request& request);
Json on(Request& request);
Json check(Request& request);
Json score(Request& request);
Json explain(Request& request);
Json scopes(Request& request);

// solving.cpp
Json complete(Request& request);
Json predict(Request& request);
Json sample(Request& request);
Json near_misses(Request& request);
Json count(Request& request);
Json export_model(Request& request);

// puzzling.cpp
Json make_puzzle(Request& request);
Json hint(Request& request);

// interviews.cpp
Json interview(Request& request);

}  // namespace ruleseer::api
