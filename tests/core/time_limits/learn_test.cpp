// Whole calls of `learn` under a time limit, on a clock that is the same on every machine. It sees
// the work that a budget is charged, and also allocations, which betray the work that it is not.
// This is a program of its own because it replaces `operator new`.

#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <tuple>

#include "api/api.hpp"
#include "base/random.hpp"

namespace {
std::int64_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace ruleseer::api {
namespace {

class CountingHost : public Host {
 public:
  [[nodiscard]] double now_ms() const override {
    // A budget reads the clock after each fifth of a millisecond's work.
    constexpr double kMsPerRead = 0.2;
    constexpr double kMsPerAllocation = 1e-4;
    return (kMsPerRead * ++reads_) + (kMsPerAllocation * static_cast<double>(allocations));
  }
  void report_progress(const std::string& /*json*/) override {}

 private:
  mutable int reads_ = 0;
};

/// Valid rows that count round the values, each followed by an invalid copy with one cell changed.
/// So few examples leave a large part of all constraints standing.
Batch near_misses(int width, int values) {
  Random random(1);
  Batch batch;
  for (int example = 0; example < 20; ++example) {
    const bool valid = example % 2 == 0;
    const int changed = valid ? -1 : random.below(width);
    for (int cell = 0; cell < width; ++cell) {
      const int value = cell + (example / 2) + (cell == changed ? 1 : 0);
      batch.cells.push_back(static_cast<std::int16_t>(value % values));
    }
    batch.labels.push_back(valid ? 1 : 0);
  }
  return batch;
}

class TimeLimit : public ::testing::TestWithParam<std::tuple<const char*, int>> {};

TEST_P(TimeLimit, IsKeptWithin100MsAndATenth) {
  constexpr double kLimitMs = 100;
  const auto [method, width] = GetParam();
  nlohmann::json request{{"op", "learn"}, {"schema", nlohmann::json::object()}};
  request["options"] = {{"method", method}, {"timeLimitMs", kLimitMs}};
  request["rows"] = {{"width", width}, {"values", {1, 2, 3, 4, 5, 6, 7, 8, 9}}};
  CountingHost host;
  const double start_ms = host.now_ms();
  const Reply reply = Core().handle(request.dump(), near_misses(width, 9), host);
  EXPECT_LE(host.now_ms() - start_ms, (1.1 * kLimitMs) + 100);
  EXPECT_TRUE(reply.json.starts_with("{\"result\":")) << reply.json;
}

// LFA searches pairs on the smallest of these boards only.
INSTANTIATE_TEST_SUITE_P(Learn, TimeLimit,
                         ::testing::Combine(::testing::Values("conacq", "valiant", "bayesacq",
                                                              "seqacq", "classacq", "lfa", "tacq"),
                                            ::testing::Values(900, 3000, 10'000)));

}  // namespace
}  // namespace ruleseer::api
