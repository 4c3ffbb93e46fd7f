#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "api/api.hpp"

namespace ruleseer::api {
namespace {

/// All the time passes just after the request arrives, as if reading it were slow.
class SlowReader : public Host {
 public:
  [[nodiscard]] double now_ms() const override { return std::exchange(now_ms_, 100); }
  void report_progress(const std::string& /*json*/) override {}

 private:
  mutable double now_ms_ = 0;
};

nlohmann::json count_within(double limit_ms) {
  const nlohmann::json request{
      {"op", "count"},
      {"model", nlohmann::json::parse(R"({"format": "ruleseer-model", "version": 2,
          "shape": [2], "domain": [1, 2, 3], "rules": []})")},
      {"options", {{"timeLimitMs", limit_ms}}}};
  SlowReader host;
  return nlohmann::json::parse(Core().handle(request.dump(), {}, host).json);
}

TEST(TimeLimit, StartsWhenTheRequestArrives) {
  EXPECT_EQ(count_within(99)["error"]["code"], "time-limit");
  EXPECT_EQ(count_within(101)["result"], 9);
}

}  // namespace
}  // namespace ruleseer::api
