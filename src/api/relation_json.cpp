#include "api/relation_json.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

constexpr std::array kOps{"="sv, "!="sv, "<"sv, "<="sv, ">"sv, ">="sv};
constexpr std::array kGap{"gap"sv};
// In the order of Relation's alternatives. The last, Measured, is in measured_json.cpp.
constexpr std::array kTypes{
    "allDifferent"sv, "compare"sv, "difference"sv,         "class"sv,       "notAllEqual"sv,
    "sum"sv,          "count"sv,   "compareDifferences"sv, "combination"sv, "differentSequences"sv,
    "table"sv};
static_assert(kTypes.size() + 1 == std::variant_size_v<Relation>);

constexpr int kMaxInteger = limits::kInteger;
constexpr int kMaxWeight = limits::kWeight;

std::vector<ValueSet> read_value_sets(const Field& field, const ValueTable& values) {
  std::vector<ValueSet> sets;
  for (const Field& item : field.items()) sets.push_back(read_value_set(item, values));
  return sets;
}

template <class Plain>
Relation read_plain(const Field& field, const ValueTable& /*values*/) {
  field.allow({"type"});
  return Plain{};
}

Relation read_compare(const Field& field, const ValueTable& /*values*/) {
  field.allow({"type", "op"});
  return Compare{read_op(field["op"])};
}

Relation read_difference(const Field& field, const ValueTable& /*values*/) {
  field.allow({"type", "op", "value", "absolute"});
  const Field value = field["value"];
  const bool gap = value.is_text() && value.choice(kGap) == 0;
  return Difference{.op = read_op(field["op"]),
                    .absolute = field["absolute"].boolean_or(false),
                    .value = gap ? std::nullopt : std::optional(value.long_integer())};
}

Relation read_class(const Field& field, const ValueTable& values) {
  SameClass relation;
  relation.same = field["same"].boolean();
  if (const Field classes = field["classes"]) {
    field.allow({"type", "same", "classes"});
    relation.by = SameClass::By::kList;
    relation.classes = read_value_sets(classes, values);
    std::vector<bool> taken(values.size());
    for (const ValueSet& members : relation.classes) {
      for (const Value value : members) {
        if (taken[value]) classes.fail("holds " + quote(values.symbol(value)) + " in two classes");
        taken[value] = true;
      }
    }
    return relation;
  }
  const std::string_view key = field["modulus"] ? "modulus" : "divisor";
  field.allow({"type", "same", key, "origin"});
  relation.by = key == "modulus" ? SameClass::By::kRemainder : SameClass::By::kQuotient;
  relation.divisor = field[key].integer(1, kMaxInteger);
  relation.origin = field["origin"].integer_or(0, -kMaxInteger, kMaxInteger);
  return relation;
}

Relation read_sum(const Field& field, const ValueTable& /*values*/) {
  field.allow({"type", "op", "value", "weights"});
  Sum sum{.op = read_op(field["op"]), .value = field["value"].long_integer(), .weights = {}};
  if (const Field weights = field["weights"]) {
    for (const int weight : weights.integers(-kMaxWeight, kMaxWeight))
      sum.weights.push_back(weight);
    if (sum.weights.empty()) weights.fail("must have a weight for each cell");
  }
  return sum;
}

Relation read_count(const Field& field, const ValueTable& values) {
  field.allow({"type", "values", "each", "op", "value"});
  return Count{.values = read_value_set(field["values"], values),
               .each = field["each"].boolean_or(false),
               .op = read_op(field["op"]),
               .value = field["value"].integer(-kMaxInteger, kMaxInteger)};
}

Relation read_compare_differences(const Field& field, const ValueTable& /*values*/) {
  field.allow({"type", "op", "absolute"});
  return CompareDifferences{read_op(field["op"]), field["absolute"].boolean_or(false)};
}

Relation read_combination(const Field& field, const ValueTable& values) {
  field.allow({"type", "forbidden"});
  Combination combination{read_value_sets(field["forbidden"], values)};
  if (combination.forbidden.empty()) field["forbidden"].fail("must have a list for each cell");
  return combination;
}

Relation read_table(const Field& field, const ValueTable& values) {
  const bool allowed = static_cast<bool>(field["allowed"]);
  const std::string_view key = allowed ? "allowed" : "forbidden";
  field.allow({"type", "arity", key});
  const std::vector<Field> listed = field[key].items();
  const int arity = field["arity"] || listed.empty() ? field["arity"].integer(1, limits::kVariables)
                                                     : std::max(1, length(listed.front().items()));
  std::vector<Value> tuples;
  for (const Field& tuple : listed) {
    const std::vector<Field> items = tuple.items();
    if (length(items) != arity) tuple.fail("must have " + std::to_string(arity) + " values");
    for (const Field& item : items) tuples.push_back(item.value(values));
  }
  return Table(allowed ? Table::Lists::kAllowed : Table::Lists::kForbidden, arity, tuples);
}

constexpr std::array kReaders{read_plain<AllDifferent>,
                              read_compare,
                              read_difference,
                              read_class,
                              read_plain<NotAllEqual>,
                              read_sum,
                              read_count,
                              read_compare_differences,
                              read_combination,
                              read_plain<DifferentSequences>,
                              read_table};
static_assert(kReaders.size() == kTypes.size());

/// Adds a relation's fields to an object, leaving out those at their default.
class Writer {
 public:
  Writer(Json& json, const ValueTable& values) : json_(json), values_(values) {}

  void operator()(const AllDifferent& /*relation*/) const {}
  void operator()(const NotAllEqual& /*relation*/) const {}
  void operator()(const DifferentSequences& /*relation*/) const {}
  void operator()(const Measured& /*relation*/) const {}

  void operator()(const Compare& compare) const { put("op", write_op(compare.op)); }

  void operator()(const Difference& difference) const {
    put("op", write_op(difference.op));
    put("value", difference.value ? Json(*difference.value) : Json(kGap[0]));
    if (difference.absolute) put("absolute", true);
  }

  void operator()(const SameClass& relation) const {
    put("same", relation.same);
    if (relation.by == SameClass::By::kList) {
      put("classes", write_rows(relation.classes, values_));
      return;
    }
    put(relation.by == SameClass::By::kQuotient ? "divisor" : "modulus", relation.divisor);
    if (relation.origin != 0) put("origin", relation.origin);
  }

  void operator()(const Sum& sum) const {
    put("op", write_op(sum.op));
    put("value", sum.value);
    if (!sum.weights.empty()) put("weights", sum.weights);
  }

  void operator()(const Count& count) const {
    put("values", write_values(count.values, values_));
    put("op", write_op(count.op));
    put("value", count.value);
    if (count.each) put("each", true);
  }

  void operator()(const CompareDifferences& relation) const {
    put("op", write_op(relation.op));
    if (relation.absolute) put("absolute", true);
  }

  void operator()(const Combination& combination) const {
    put("forbidden", write_rows(combination.forbidden, values_));
  }

  void operator()(const Table& table) const {
    Json tuples = Json::array();
    for (int index = 0; index < table.size(); ++index) {
      tuples.push_back(write_values(table.tuple(index), values_));
    }
    put(table.lists_allowed() ? "allowed" : "forbidden", std::move(tuples));
    put("arity", table.arity());
  }

 private:
  void put(const char* key, Json value) const { json_[key] = std::move(value); }

  Json& json_;
  const ValueTable& values_;
};

}  // namespace

Op read_op(const Field& field) { return static_cast<Op>(field.choice(kOps)); }

Json write_op(Op op) { return kOps[static_cast<int>(op)]; }

Relation read_relation(const Field& field, const ValueTable& values) {
  return kReaders[field["type"].choice(kTypes)](field, values);
}

Json write_relation(const Relation& relation, const ValueTable& values) {
  Json json;
  json["type"] = kTypes.at(relation.index());
  std::visit(Writer(json, values), relation);
  return json;
}

}  // namespace ruleseer::api
