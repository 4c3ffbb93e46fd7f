#include "api/api.hpp"

#include <array>
#include <new>
#include <nlohmann/json.hpp>

#include "api/interviews.hpp"
#include "api/operations.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

constexpr std::array kOperationNames{
    "learn"sv,     "suggest"sv,  "build"sv,  "load"sv,       "check"sv, "explain"sv,
    "scopes"sv,    "complete"sv, "sample"sv, "nearMisses"sv, "count"sv, "export"sv,
    "interview"sv, "on"sv,       "score"sv,  "makePuzzle"sv, "hint"sv,  "predict"sv};
constexpr std::array kOperations{learn,     suggest,  build,  load,        check, explain,
                                 scopes,    complete, sample, near_misses, count, export_model,
                                 interview, on,       score,  make_puzzle, hint,  predict};
static_assert(kOperations.size() == kOperationNames.size());

constexpr std::array kLocales{"en"sv, "fr"sv};
// In the order of ErrorCode.
constexpr std::array kErrorCodes{"invalid-input"sv, "invalid-option"sv, "unknown-option"sv,
                                 "invalid-model"sv, "newer-version"sv,  "no-examples"sv,
                                 "ragged-rows"sv,   "outside-domain"sv, "limit-exceeded"sv,
                                 "time-limit"sv,    "invalid-board"sv,  "needs-board"sv};

std::string envelope(const char* key, Json content) {
  Json reply;
  reply[key] = std::move(content);
  // A message may quote a name cut in the middle of a character.
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Reply failure(std::string_view code, std::string_view message) {
  Json error;
  error["code"] = code;
  error["message"] = message;
  return {envelope("error", std::move(error)), {}};
}

}  // namespace

Core::Core() : interviews_(std::make_unique<Interviews>()) {}

Core::~Core() = default;

Reply Core::handle(std::string_view request, Batch batch, Host& host) {
  const double start_ms = host.now_ms();
  try {
    const Json json = parse_request(request);
    const Field body(json);
    Reply reply;
    Request parts{body,       body["locale"].choice_or(Locale::kEnglish, kLocales),
                  batch,      host,
                  start_ms,   *interviews_,
                  reply.bytes};
    reply.json = envelope("result", kOperations[body["op"].choice(kOperationNames)](parts));
    return reply;
  } catch (const Error& error) {
    return failure(kErrorCodes[static_cast<int>(error.code())], error.what());
  } catch (const std::bad_alloc&) {
    return failure("out-of-memory", "Ruleseer ran out of memory. Try a smaller problem.");
  } catch (const std::exception& error) {
    return failure("internal", error.what());
  }
}

}  // namespace ruleseer::api
