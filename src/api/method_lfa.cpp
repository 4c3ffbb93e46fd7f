#include "api/method_lfa.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/values_json.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer::api {
namespace {

constexpr std::array<std::string_view, 3> kOutcomes{"refuted", "skipped", "found"};

/// Past this, the raw network would cost more to send than to learn, and the rules say the same.
constexpr std::int64_t kMostNetworkEntries = 100'000;

std::int64_t count_entries(const lfa::Network& network) {
  std::int64_t count = lfa::count_scopes(network);
  for (const lfa::AppliedRelation& relation : network) count += relation.table.size();
  return count;
}

Json write_language(lfa::Language language) {
  Json json;
  json["relations"] = language.relations;
  json["arity"] = language.arity;
  return json;
}

Json write_applied(const lfa::AppliedRelation& relation, const ValueTable& values) {
  Json json;
  Json& tuples = json[relation.table.lists_allowed() ? "allowed" : "forbidden"] = Json::array();
  for (int index = 0; index < relation.table.size(); ++index) {
    tuples.push_back(write_values(relation.table.tuple(index), values));
  }
  json["scopes"] = write_scopes(relation.scopes);
  return json;
}

}  // namespace

void describe_lfa(const lfa::Result& result, const Schema& schema, Json& stats) {
  Json& language = stats["language"] = write_language(result.language);
  language["scopes"] = lfa::count_scopes(result.network);
  language["forbiddenTuples"] = lfa::count_forbidden_tuples(result.network, schema);
  for (const lfa::Attempt& attempt : result.walk) {
    Json step = write_language(attempt.language);
    step["outcome"] = kOutcomes[static_cast<int>(attempt.outcome)];
    stats["walk"].push_back(std::move(step));
  }
  Json& network = stats["network"] = Json::array();
  if (count_entries(result.network) > kMostNetworkEntries) return;
  for (const lfa::AppliedRelation& relation : result.network) {
    network.push_back(write_applied(relation, schema.values));
  }
}

Learned run_lfa(MethodCall& call) {
  const Task task = call.start(lfa::kDefaultWork);
  const lfa::Result result = lfa::learn(task);
  const Schema& schema = call.schema();
  describe_lfa(result, schema, call.stats());
  return {make_readable(lfa::to_rules(result.network, schema), schema, task.budget.overtime()),
          result.status, result.suspects};
}

}  // namespace ruleseer::api
