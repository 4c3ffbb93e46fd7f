// The operations that read a model, and judge rows by it.

#include <nlohmann/json.hpp>

#include "api/model_json.hpp"
#include "api/moving.hpp"
#include "api/operations.hpp"
#include "api/schema_json.hpp"
#include "api/values_json.hpp"
#include "model/checker.hpp"
#include "solve/reasons.hpp"

namespace ruleseer::api {
namespace {

Json model_result(const Model& model, Locale locale) {
  Json result;
  result["model"] = write_model(model, locale);
  return result;
}

}  // namespace

Json build(Request& request) {
  const Field schema = request.body["schema"];
  schema.allow({"shape", "axes", "domain", "seen", "variables", "given"});
  Model model{read_schema(schema), {}};
  model.rules = read_rules(request.body["rules"], model.schema);
  return model_result(model, request.locale);
}

Json load(Request& request) {
  return model_result(read_any_model(request.body["model"]), request.locale);
}

Json on(Request& request) {
  return model_result(move_model(read_any_model(request.body["model"]), request.body["board"]),
                      request.locale);
}

Json check(Request& request) {
  Model model = read_model(request.body["model"]);
  const Examples rows = read_rows(request, model.schema);
  const Checker checker(model);
  request.bytes.resize(rows.size());
  for (int index = 0; index < rows.size(); ++index) {
    request.bytes[index] = checker.accepts(rows.row(index)) ? 1 : 0;
  }
  return nullptr;
}

Json score(Request& request) {
  Model model = read_model(request.body["model"]);
  const Examples rows = read_rows(request, model.schema);
  const Checker checker(model);
  Json costs = Json::array();
  for (int index = 0; index < rows.size(); ++index) costs.push_back(checker.cost(rows.row(index)));
  return costs;
}

Json explain(Request& request) {
  Model model = read_model(request.body["model"]);
  // Rules are worded by the model's own values, without those that the row brings.
  const Schema schema = model.schema;
  const Row row = read_one_row(request, model.schema);
  Budget budget = read_budget(request, kSolvingWork);
  const bool ahead = request.body["ahead"].boolean_or(false);
  Json result = Json::array();
  for (const Violation& violation :
       ahead ? solve::foresee(model, row, budget) : Checker(model).explain(row)) {
    Json item;
    item["rule"] = violation.rule ? Json(*violation.rule) : Json();
    item["text"] = violation.rule
                       ? describe(model.rules[*violation.rule], schema, request.locale)
                       : describe_outside_domain(violation.cells, schema, request.locale);
    item["cells"] = write_scope(violation.cells);
    item["scopes"] = write_scopes(violation.constraints);
    for (const Scope& cells : violation.constraints)
      item["places"].push_back(describe_place(cells, schema, request.locale));
    if (violation.soft) item["soft"] = true;
    result.push_back(std::move(item));
  }
  return result;
}

Json scopes(Request& request) {
  const Model model = read_model(request.body["model"]);
  Json result = Json::array();
  for (const Rule& rule : model.rules) {
    result.push_back(write_scopes(GroundRule(rule, model.schema).scopes()));
  }
  return result;
}

}  // namespace ruleseer::api
