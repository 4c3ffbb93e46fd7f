#include "support/fuzz_case.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <vector>

#include "api/api.hpp"

namespace ruleseer::testing {
namespace {

using Json = nlohmann::json;

/// Time doubles at each look, so that any time limit ends soon, and at the same point in each run.
class HurriedHost : public api::Host {
 public:
  [[nodiscard]] double now_ms() const override { return now_ms_ = std::min(2 * now_ms_, 1e300); }
  void report_progress(const std::string& json) override {
    if (!Json::accept(json)) throw std::runtime_error("Progress is not JSON: " + json);
  }

 private:
  mutable double now_ms_ = 1;
};

template <class Element>
std::vector<Element> take_elements(Json& request, const char* key) {
  std::vector<Element> elements;
  for (const Json& item : request[key]) {
    if (item.is_number_integer()) elements.push_back(item.get<Element>());
  }
  request.erase(key);
  return elements;
}

Json send(std::string_view request, api::Batch batch = {}) {
  HurriedHost host;
  Json reply = Json::parse(api::Core().handle(request, std::move(batch), host).json);
  if (reply.contains("error") && reply["error"]["code"] == "internal") {
    throw std::runtime_error(reply.dump());
  }
  return reply;
}

Json send_in_a_hurry(Json request) {
  constexpr std::array kSearches{"learn", "suggest", "complete", "sample", "nearMisses", "count"};
  const auto is_op = [&](const char* op) { return request["op"] == op; };
  Json& options = request["options"];
  if (std::ranges::any_of(kSearches, is_op) && (options.is_null() || options.is_object())) {
    options.emplace("timeLimitMs", 20);
  }
  if (options.is_null()) request.erase("options");
  api::Batch batch{take_elements<std::int16_t>(request, "cells"),
                   take_elements<std::uint8_t>(request, "labels")};
  return send(request.dump(), std::move(batch));
}

/// The larger models only make the fuzzer slow.
bool is_small(const Json& model) {
  int width = 1;
  for (const int size : model["shape"]) width *= size;
  return width <= 36;
}

void use_model(const Json& model, const Json& locale) {
  Json request{{"op", "load"}, {"model", model}};
  if (!locale.is_null()) request["locale"] = locale;
  Json reply = send_in_a_hurry(request);
  if (reply["result"]["model"] != model) {
    throw std::runtime_error(model.dump() + " loads as " + reply.dump());
  }
  if (!is_small(model)) return;
  for (const char* op : {"scopes", "count"}) send_in_a_hurry({{"op", op}, {"model", model}});
  for (const char* format : {"minizinc", "xcsp3", "cpmpy"}) {
    send_in_a_hurry({{"op", "export"}, {"model", model}, {"format", format}});
  }
}

}  // namespace

std::string run_fuzz_case(std::string_view input) {
  try {
    const Json request = Json::parse(input, nullptr, false);
    Json reply = request.is_object() ? send_in_a_hurry(request) : send(input);
    if (const Json& result = reply["result"]; result.contains("model")) {
      use_model(result["model"], request.value("locale", Json()));
    }
    return {};
  } catch (const std::exception& fault) {
    return fault.what();
  }
}

}  // namespace ruleseer::testing
