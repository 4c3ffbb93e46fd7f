#include <nlohmann/json.hpp>

#include "api/method.hpp"
#include "api/method_lfa.hpp"
#include "learn/readable/readable.hpp"
#include "learn/tacq/tacq.hpp"

namespace ruleseer::api {
namespace {

/// By default LFA gets what it would have alone, and so finds the same network.
constexpr double kShareOfLfa = 0.625;
constexpr auto kDefaultWork = static_cast<Work>(lfa::kDefaultWork / kShareOfLfa);

}  // namespace

Learned run_tacq(MethodCall& call) {
  const Task task = call.start(kDefaultWork);
  const Schema& schema = task.schema;
  Budget first_step = task.budget.share(kShareOfLfa);
  const lfa::Result initial =
      lfa::learn({schema, task.examples, task.seed, first_step, task.observer});
  Template found = learn_template(task, lfa::to_rules(initial.network, schema));

  Json& stats = call.stats();
  describe_lfa(initial, schema, stats);
  stats["template"]["attributes"] = found.attributes.size();
  stats["template"]["rules"] = found.rules.size();
  stats["attributes"] = found.attributes;

  // Attributes are guessed, so a template is never proved the best.
  Learned learned{{},
                  initial.status == Status::kOptimal ? Status::kConsistent : initial.status,
                  initial.suspects};
  for (Rule& rule : found.rules)
    learned.rules.push_back(restate(std::move(rule), schema, task.budget.overtime()));
  for (Rule& rule : make_readable(std::move(found.remainder), schema, task.budget.overtime())) {
    learned.rules.push_back(std::move(rule));
  }
  return learned;
}

}  // namespace ruleseer::api
