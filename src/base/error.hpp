#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace ruleseer {

/// Why a request failed. Each has a stable public name, listed in api/api.cpp.
enum class ErrorCode : std::uint8_t {
  kInvalidInput,
  kInvalidOption,
  kUnknownOption,
  kInvalidModel,
  kNewerVersion,
  kNoExamples,
  kRaggedRows,
  kOutsideDomain,
  kLimitExceeded,
  kTimeLimit,
  kInvalidBoard,
  kNeedsBoard,
};

/// A failure that the caller can mend. The message names the cause and the place.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace ruleseer
