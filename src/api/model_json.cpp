#include "api/model_json.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "api/family_json.hpp"
#include "api/measured_json.hpp"
#include "api/relation_json.hpp"
#include "api/schema_json.hpp"
#include "base/limits.hpp"
#include "model/ground.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kFormat = "ruleseer-model";
constexpr int kVersion = 2;
constexpr std::array kStrengths{"weak"sv, "moderate"sv, "strong"sv};
constexpr std::array kStandings{"inferred"sv, "confirmed"sv, "possible"sv, "certain"sv};
constexpr int kMaxInt = std::numeric_limits<int>::max();

Evidence read_evidence(const Field& field) {
  field.allow({"strength", "bits", "rejects"});
  constexpr double kMaxBits = std::numeric_limits<double>::max();
  return {.strength = static_cast<Evidence::Strength>(field["strength"].choice(kStrengths)),
          .bits = field["bits"].number(-kMaxBits, kMaxBits),
          .rejects = field["rejects"].integer(0, kMaxInt)};
}

Soft read_soft(const Field& field) {
  field.allow({"weight", "held", "of"});
  constexpr double kHeaviest = 1e6;
  const int of = field["of"].integer_or(0, 0, kMaxInt);
  return {.weight = field["weight"].number(1 / Soft::kCentsPerBit, kHeaviest),
          .held = field["of"] ? field["held"].integer(0, of) : field["held"].integer_or(0, 0, 0),
          .of = of};
}

Rule read_rule(const Field& field, const Schema& schema) {
  field.allow({"relation", "scopes", "where", "eachValue", "some", "select", "soft", "text",
               "fullText", "evidence", "standing"});
  Rule rule;
  if (!is_measured(field)) rule.relation = read_relation(field["relation"], schema.values);
  rule.family = read_family(field["scopes"], schema);
  if (is_measured(field)) rule.relation = read_measured(field, rule.family, schema);
  if (field["soft"]) rule.soft = read_soft(field["soft"]);
  if (field["evidence"]) rule.evidence = read_evidence(field["evidence"]);
  if (field["standing"])
    rule.standing = static_cast<Standing>(field["standing"].choice(kStandings));
  return rule;
}

/// The most that a relation may need of each cell.
std::vector<Needs> offers(const Schema& schema) {
  std::vector<Needs> offered;
  for (const Variable cell : all_variables(schema.width())) {
    const ScopeView alone(&cell, 1);
    const Needs ordered = schema.has_numbers(alone) ? Needs::kNumbers : Needs::kAnyValues;
    offered.push_back(schema.has_integers(alone) ? Needs::kIntegers : ordered);
  }
  return offered;
}

void check_scope(const Field& field, const Relation& relation, const Scope& scope,
                 const std::vector<Needs>& offered) {
  const int wanted = arity(relation);
  const bool halves = std::holds_alternative<DifferentSequences>(relation);
  if ((wanted > 2 && length(scope) != wanted) || (halves && scope.size() % 2 != 0)) {
    field.fail("has a scope of " + std::to_string(scope.size()) +
               " cells, but its relation takes " +
               (halves ? "an even number" : std::to_string(wanted)));
  }
  if (length(scope) > limits::kVariables) {
    field.fail(ErrorCode::kLimitExceeded,
               "has a scope of more than " + std::to_string(limits::kVariables) + " cells");
  }
  const Needs needed = needs(relation);
  for (const Variable cell : scope) {
    if (offered[cell] >= needed) continue;
    field.fail(std::string("needs ") + (needed == Needs::kNumbers ? "numbers" : "integers") +
               ", but the cell at index " + std::to_string(cell) + " takes other values");
  }
}

Json write_rule(const Rule& rule, const Schema& schema, Locale locale) {
  Json json;
  if (const auto* measured = std::get_if<Measured>(&rule.relation)) {
    write_measured(json, *measured, schema.values);
  } else {
    json["relation"] = write_relation(rule.relation, schema.values);
  }
  json["scopes"] = write_family(rule.family, schema.shape);
  json["text"] = describe(rule, schema, locale);
  if (std::string whole = describe(rule, schema, locale, Lists::kWhole); json["text"] != whole)
    json["fullText"] = std::move(whole);
  if (rule.soft) {
    Json& soft = json["soft"];
    soft["weight"] = static_cast<double>(rule.soft->cents()) / Soft::kCentsPerBit;
    if (rule.soft->of > 0) soft.update({{"held", rule.soft->held}, {"of", rule.soft->of}});
  }
  if (rule.evidence) {
    Json& evidence = json["evidence"];
    evidence["strength"] = kStrengths[static_cast<int>(rule.evidence->strength)];
    evidence["bits"] = std::round(rule.evidence->bits * 10) / 10;
    evidence["rejects"] = rule.evidence->rejects;
  }
  if (rule.standing) json["standing"] = kStandings[static_cast<int>(*rule.standing)];
  return json;
}

}  // namespace

Rule read_suitable_rule(const Field& field, const Schema& schema) {
  if (is_measured(field) || field["soft"])
    field.fail("must be a hard relation on scopes, with no guard, selection or term");
  Rule rule = read_rule(field, schema);
  const std::vector<Needs> offered = offers(schema);
  for (const Scope& scope : expand(rule.family, schema.width())) {
    check_scope(field, rule.relation, scope, offered);
  }
  return rule;
}

std::vector<Rule> read_rules(const Field& field, const Schema& schema) {
  const std::vector<Needs> offered = offers(schema);
  std::vector<Rule> rules;
  std::int64_t cells = 0;
  for (const Field& item : field.items()) {
    const Rule& rule = rules.emplace_back(read_rule(item, schema));
    if (schema.is_placeholder) continue;
    const GroundRule ground(rule, schema);
    for (const Scope& scope : ground.scopes()) {
      check_scope(item, rule.relation, scope, offered);
      cells += length(scope);
    }
    if (cells > limits::kScopeCells) {
      item.fail(ErrorCode::kLimitExceeded, "takes the model past the limit of " +
                                               std::to_string(limits::kScopeCells) +
                                               " cells over all its scopes");
    }
  }
  return rules;
}

Json write_rules(const std::vector<Rule>& rules, const Schema& schema, Locale locale) {
  Json list = Json::array();
  for (const Rule& rule : rules) list.push_back(write_rule(rule, schema, locale));
  return list;
}

Model read_any_model(const Field& field) {
  if (!field["format"].is_text() || field["format"].text() != kFormat) {
    field.fail("is not a saved model: it lacks the format " + quote(std::string(kFormat)));
  }
  if (const int version = field["version"].integer(1, kMaxInt); version > kVersion) {
    field.fail(ErrorCode::kNewerVersion,
               "was saved by a newer Ruleseer, in format version " + std::to_string(version) +
                   "; this one reads up to version " + std::to_string(kVersion) +
                   ". Update Ruleseer to open it");
  }
  field.allow({"format", "version", "shape", "axes", "domain", "seen", "variables", "given",
               "needs", "rules", "needsMoreExamples"});
  Model model{read_schema(field), {}};
  model.rules = read_rules(field["rules"], model.schema);
  model.needs_more_examples = field["needsMoreExamples"].boolean_or(false);
  return model;
}

Model read_model(const Field& field) {
  if (field["needs"]) {
    throw Error(
        ErrorCode::kNeedsBoard,
        "This model was learned from several boards. Put it on one first, with model.on(board).");
  }
  return read_any_model(field);
}

Json write_model(const Model& model, Locale locale) {
  Json json = write_schema(model.schema);
  json["format"] = kFormat;
  json["version"] = kVersion;
  json["rules"] = write_rules(model.rules, model.schema, locale);
  if (model.needs_more_examples) json["needsMoreExamples"] = true;
  return json;
}

}  // namespace ruleseer::api
