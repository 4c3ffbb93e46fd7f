#include <nlohmann/json.hpp>

#include "api/boards_json.hpp"
#include "api/method.hpp"
#include "api/model_json.hpp"
#include "api/operations.hpp"
#include "api/values_json.hpp"
#include "learn/auto/auto.hpp"

namespace ruleseer::api {
namespace {

automatic::Advice read_advice(const Field& confirmed, const Field& rejected, const Schema& schema) {
  automatic::Advice advice;
  if (confirmed) advice.confirmed = read_rules(confirmed, schema);
  if (rejected) advice.rejected = read_rules(rejected, schema);
  for (const Rule& rule : advice.rejected) {
    for (const Rule& other : advice.confirmed) {
      if (rule.relation == other.relation && rule.family == other.family) {
        rejected.fail("holds a rule that is also confirmed");
      }
    }
  }
  return advice;
}

}  // namespace

Learned run_auto(MethodCall& call) {
  const Task task =
      call.start(automatic::default_work(call.boards()[0].board), {"confirmed", "rejected"});
  automatic::Result result = automatic::learn(
      {call.boards(), is_shape_given(call.request()), task.seed, task.budget, task.observer},
      read_advice(call.option("confirmed"), call.option("rejected"), task.schema));
  call.stats()["needsMoreExamples"] = result.needs_more_examples;
  call.stats()["missingRule"] = result.lacks_a_rule;
  return std::move(result.learned);
}

Json suggest(Request& request) {
  const Field options = request.body["options"];
  options.allow({"seed", "timeLimitMs", "confirmed", "rejected"});
  const std::vector<BoardExamples> boards = read_boards(request);
  require_one_board(boards);
  const Schema& schema = boards[0].board;
  Budget budget = read_budget(request, automatic::kDefaultWork);
  Observer silent;
  const Row row =
      automatic::suggest({boards, is_shape_given(request), read_seed(request), budget, silent},
                         read_advice(options["confirmed"], options["rejected"], schema));
  Json result;
  result["row"] = write_values(row, schema.values);
  return result;
}

}  // namespace ruleseer::api
