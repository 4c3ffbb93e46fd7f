#include "api/bias_json.hpp"

#include "api/model_json.hpp"
#include "api/relation_json.hpp"

namespace ruleseer::api {
namespace {

BiasEntry read_entry(const Field& field, const Schema& schema) {
  if (field.is_text()) {
    const Op op = read_op(field);
    return {op == Op::kNe ? Relation(AllDifferent{}) : Compare{op}};
  }
  if (field["scopes"]) {
    Rule rule = read_suitable_rule(field, schema);
    return {std::move(rule.relation), std::move(rule.family)};
  }
  if (field["relation"]) field.allow({"relation"});
  const Relation relation =
      read_relation(field["relation"] ? field["relation"] : field, schema.values);
  if (std::holds_alternative<DifferentSequences>(relation)) {
    field.fail("needs `scopes`, to say which sequences it compares");
  }
  return {relation};
}

}  // namespace

Bias read_bias(const Field& field, const Schema& schema) {
  if (!field) return default_bias(schema);
  Bias bias;
  for (const Field& item : field.items()) bias.push_back(read_entry(item, schema));
  if (bias.empty()) field.fail("must name at least one relation");
  return bias;
}

}  // namespace ruleseer::api
