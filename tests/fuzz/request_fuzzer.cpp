// libFuzzer on the request and model parsers, and on what a parsed request then does.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include "support/fuzz_case.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using Json = nlohmann::json;

constexpr std::array<std::int64_t, 14> kEdges{
    -1,        0,        1, 2, 3, 64, 100, 10'000, 32'768, 65'536, 2'000'000'000, -2'000'000'000,
    1LL << 31, 1LL << 53};

void list_nodes(Json& node, std::vector<Json*>& nodes) {
  nodes.push_back(&node);
  if (!node.is_structured()) return;
  for (Json& child : node) list_nodes(child, nodes);
}

Json& random_node(Json& root, std::minstd_rand& random) {
  std::vector<Json*> nodes;
  list_nodes(root, nodes);
  return *nodes[random() % nodes.size()];
}

/// Changes one node. Changing bytes alone would seldom get past the JSON parser.
void mutate(Json& root, std::minstd_rand& random) {
  const Json other = random_node(root, random);
  Json& node = random_node(root, random);
  if (random() % 8 == 0) {
    node = other;
  } else if (node.is_number()) {
    node = random() % 2 == 0 ? kEdges[random() % kEdges.size()] : std::int64_t(random() % 9) - 2;
  } else if (node.is_boolean()) {
    node = !node.get<bool>();
  } else if (node.is_structured() && !node.empty()) {
    const auto child = std::next(node.begin(), std::ptrdiff_t(random() % node.size()));
    if (node.is_array() && random() % 2 == 0) {
      node.push_back(Json(*child));
    } else {
      node.erase(child);
    }
  }
}

/// Puts in one place a part of `donor` that stands under the same key.
void graft(Json& root, Json& donor, std::minstd_rand& random) {
  for (int attempt = 0; attempt < 100; ++attempt) {
    Json& to = random_node(root, random);
    const Json& from = random_node(donor, random);
    if (!to.is_object() || !from.is_object() || from.empty()) continue;
    const auto field = std::next(from.begin(), std::ptrdiff_t(random() % from.size()));
    if (!to.contains(field.key())) continue;
    to[field.key()] = field.value();
    return;
  }
}

Json parse(const std::uint8_t* data, std::size_t size) {
  return Json::parse(data, data + size, nullptr, false);
}

std::size_t write(const Json& json, std::uint8_t* data, std::size_t max_size) {
  const std::string text = json.dump().substr(0, max_size);
  std::ranges::copy(text, data);
  return text.size();
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  std::minstd_rand random(seed);
  Json json = parse(data, size);
  if (json.is_discarded() || random() % 5 == 0) return LLVMFuzzerMutate(data, size, max_size);
  mutate(json, random);
  return write(json, data, max_size);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                                 const std::uint8_t* second,
                                                 std::size_t second_size, std::uint8_t* out,
                                                 std::size_t max_size, unsigned seed) {
  std::minstd_rand random(seed);
  Json json = parse(first, first_size);
  Json donor = parse(second, second_size);
  if (json.is_discarded() || donor.is_discarded()) return 0;
  graft(json, donor, random);
  return write(json, out, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string fault = ruleseer::testing::run_fuzz_case(std::string(data, data + size));
  if (fault.empty()) return 0;
  std::cerr << fault << '\n';
  std::abort();
}
