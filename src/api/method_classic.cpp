#include <array>
#include <nlohmann/json.hpp>

#include "api/bias_json.hpp"
#include "api/method.hpp"
#include "api/relation_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"
#include "learn/classic/classacq.hpp"
#include "learn/classic/conacq.hpp"
#include "learn/classic/statistical.hpp"
#include "learn/classic/valiant.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

constexpr std::array kClassifiers{"tree"sv, "svm"sv, "nearest"sv, "hull"sv};
constexpr Work kDefaultWork = 5 * kWorkPerSecond;
constexpr int kGreatestValiantArity = 8;
constexpr int kDefaultLeaves = 5000;

Learned report(StatisticalResult result, Json& stats) {
  stats["candidates"]["examined"] = result.examined;
  stats["candidates"]["accepted"] = result.accepted;
  stats["complete"] = result.complete;
  stats["factor"] = result.factor;
  return std::move(result.learned);
}

Json write_tree(const ClassifierResult& result, const Schema& schema) {
  Json nodes = Json::array();
  for (const DecisionTree::Node& node : result.tree.nodes()) {
    Json json;
    json["examples"] = node.rows;
    if (node.is_leaf()) {
      json["valid"] = static_cast<bool>(result.says_valid[nodes.size()]);
    } else {
      json["cell"] = node.test.feature;
      json["values"] = write_values(passing_values(node.test, schema), schema.values);
      json["yes"] = node.passing;
      json["no"] = node.failing();
    }
    nodes.push_back(std::move(json));
  }
  return nodes;
}

}  // namespace

Learned run_conacq(MethodCall& call) {
  const Task task = call.start(kDefaultWork, {"bias"});
  const Bias bias = read_bias(call.option("bias"), task.schema);
  VersionSpace space = learn_conacq(task, bias);

  int certain = 0;
  int possible = 0;
  std::int64_t refuted = 0;
  Json& stats = call.stats();
  for (int entry = 0; entry < length(bias); ++entry) {
    const CandidateStandings& standings = space.candidates[entry];
    Json json;
    json["relation"] = write_relation(bias[entry].relation, task.schema.values);
    json["certain"] = write_scopes(standings.certain);
    json["possible"] = write_scopes(standings.possible);
    json["refuted"] = standings.refuted;
    stats["versionSpace"].push_back(std::move(json));
    certain += length(standings.certain);
    possible += length(standings.possible);
    refuted += standings.refuted;
  }
  stats["candidates"]["certain"] = certain;
  stats["candidates"]["possible"] = possible;
  stats["candidates"]["refuted"] = refuted;
  stats["complete"] = space.complete;
  return std::move(space.learned);
}

Learned run_valiant(MethodCall& call) {
  const Task task = call.start(kDefaultWork, {"arity"});
  const int arity =
      call.option("arity").integer_or(default_valiant_arity(task), 1, kGreatestValiantArity);
  call.stats()["arity"] = arity;
  return learn_valiant(task, arity);
}

Learned run_bayesacq(MethodCall& call) {
  const Task task = call.start(kDefaultWork, {"bias", "factor", "smoothing"});
  BayesOptions options;
  if (const Field factor = call.option("factor")) options.factor = factor.number(1.01, 1e6);
  if (const Field prior = call.option("smoothing")) options.smoothing = prior.number(0.001, 1000);
  const Bias bias = read_bias(call.option("bias"), task.schema);
  return report(learn_bayesacq(task, bias, options), call.stats());
}

Learned run_seqacq(MethodCall& call) {
  const Task task = call.start(kDefaultWork, {"bias", "rejectAfter", "acceptAfter"});
  SequentialOptions options;
  options.reject_after =
      call.option("rejectAfter").integer_or(options.reject_after, 1, limits::kExamples);
  if (const Field accept = call.option("acceptAfter")) {
    options.accept_after = accept.integer(1, limits::kExamples);
  }
  const Bias bias = read_bias(call.option("bias"), task.schema);
  return report(learn_seqacq(task, bias, options), call.stats());
}

Learned run_classacq(MethodCall& call) {
  const Task task = call.start(kDefaultWork, {"classifier", "maxDepth", "minLeaf", "maxLeaves"});
  const int most = call.option("maxLeaves").integer_or(kDefaultLeaves, 2, 100'000);
  const auto classifier = call.option("classifier").choice_or(Classifier::kTree, kClassifiers);
  if (classifier != Classifier::kTree) {
    for (const Field& option : {call.option("maxDepth"), call.option("minLeaf")}) {
      if (option) option.fail("only goes with the classifier \"tree\"");
    }
    if (classifier == Classifier::kHull &&
        !task.schema.has_integers(all_variables(task.schema.width())))
      call.option("classifier").fail("is \"hull\", which needs every value to be an integer");
    call.stats()["tree"] = Json::array();
    return learn_classacq(task, classifier, most);
  }
  TreeLimits tree;
  tree.max_depth = call.option("maxDepth").integer_or(tree.max_depth, 1, limits::kExamples);
  tree.min_leaf = call.option("minLeaf").integer_or(tree.min_leaf, 1, limits::kExamples);
  tree.max_nodes = (2 * most) - 1;
  ClassifierResult result = learn_classacq(task, tree);
  call.stats()["tree"] = write_tree(result, task.schema);
  return std::move(result.learned);
}

}  // namespace ruleseer::api
