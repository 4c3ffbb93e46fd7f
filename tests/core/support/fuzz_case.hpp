#pragma once

#include <string>
#include <string_view>

namespace ruleseer::testing {

/// Runs one input of the fuzzer: a request, with its batch in the fields `cells` and `labels`.
/// Returns what the core did wrong, or nothing. Refusing a request is not wrong, but an internal
/// error is, and so is giving a model that does not load again unchanged.
std::string run_fuzz_case(std::string_view input);

}  // namespace ruleseer::testing
