#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "support/fuzz_case.hpp"

namespace ruleseer::testing {
namespace {

void expect_no_fault_in(const std::string& path) {
  std::ifstream file(path);
  ASSERT_TRUE(file) << "Run the tests from the root of the checkout.";
  for (std::string line; std::getline(file, line);) EXPECT_EQ(run_fuzz_case(line), "") << line;
}

TEST(Fuzz, TheSeedsPass) { expect_no_fault_in("tests/fuzz/seeds.jsonl"); }

TEST(Fuzz, WhatOnceFailedPasses) { expect_no_fault_in("tests/fuzz/findings.jsonl"); }

}  // namespace
}  // namespace ruleseer::testing
