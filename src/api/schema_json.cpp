#include "api/schema_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/family_json.hpp"
#include "api/given_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

/// The list of values that an object gives, declared or only seen. It may be absent.
Field values_of(const Field& object) {
  return object["domain"] ? object["domain"] : object["seen"];
}

Shape read_model_shape(const Field& field, std::optional<int> width) {
  const Field variables = field["variables"];
  if (variables && !width) width = length(variables.items());
  if (width > limits::kVariables) {
    throw Error(ErrorCode::kLimitExceeded, "There are " + std::to_string(*width) +
                                               " variables; the limit is " +
                                               std::to_string(limits::kVariables) + ".");
  }
  Shape shape =
      field["shape"] || width.value_or(0) == 0 ? read_shape(field["shape"]) : Shape{*width};
  const auto differs = [&](const Field& given, int count) {
    given.fail("describes " + std::to_string(count) + " cells, but a row has " +
               std::to_string(*width));
  };
  if (width && cell_count(shape) != *width) differs(field["shape"], cell_count(shape));
  if (variables && length(variables.items()) != *width) {
    differs(variables, length(variables.items()));
  }
  return shape;
}

std::vector<std::string> read_axes(const Field& field, const Shape& shape) {
  std::vector<std::string> axes;
  if (!field) return axes;
  for (const Field& axis : field.items()) axes.push_back(axis.text());
  if (axes.size() != shape.size()) field.fail("must have one name for each dimension of the shape");
  return axes;
}

VariableInfo read_values(const Field& object, const ValueTable& values) {
  const Field list = values_of(object);
  return {.name = {},
          .domain = list ? read_value_set(list, values) : ValueSet{},
          .declared = static_cast<bool>(object["domain"])};
}

Schema read(const Field& field, std::optional<int> width, const std::vector<Symbol>& shown) {
  Schema schema;
  schema.shape = read_model_shape(field, width);
  schema.axes = read_axes(field["axes"], schema.shape);
  const std::vector<Field> own =
      field["variables"] ? field["variables"].items() : std::vector<Field>{};

  // The shared list is left out when every variable has its own, since the table holds only values
  // that some variable takes.
  const bool shares =
      own.empty() || std::ranges::any_of(own, [](const Field& item) { return !values_of(item); });
  std::vector<Symbol> symbols;
  if (shares) collect_symbols(values_of(field), symbols);
  for (const Field& item : own) {
    item.allow({"name", "domain", "seen"});
    collect_symbols(values_of(item), symbols);
  }
  symbols.insert(symbols.end(), shown.begin(), shown.end());
  schema.values = ValueTable(symbols);

  schema.variables.assign(cell_count(schema.shape),
                          shares ? read_values(field, schema.values) : VariableInfo{});
  for (int cell = 0; cell < length(own); ++cell) {
    if (values_of(own[cell])) schema.variables[cell] = read_values(own[cell], schema.values);
    if (own[cell]["name"]) schema.variables[cell].name = own[cell]["name"].text();
  }
  schema.own_values = all_values(schema.values.size());
  schema.is_placeholder = static_cast<bool>(field["needs"]);
  schema.givens = schema.is_placeholder ? read_needs(field["needs"])
                                        : read_givens(field["given"], schema.shape);
  return schema;
}

void write_domain(Json& object, const VariableInfo& variable, const ValueTable& values) {
  object[variable.declared ? "domain" : "seen"] = write_values(variable.domain, values);
}

}  // namespace

void collect_symbols(const Field& list, std::vector<Symbol>& symbols) {
  if (!list) return;
  const std::vector<Field> items = list.items();
  if (items.empty()) list.fail("must have a value");
  for (const Field& item : items) symbols.push_back(item.symbol());
}

Schema read_schema(const Field& field) {
  Schema schema = read(field, std::nullopt, {});
  for (const VariableInfo& variable : schema.variables) {
    if (variable.domain.empty()) field["domain"].fail("is missing, and not every variable has one");
  }
  return schema;
}

Schema read_open_schema(const Field& field, int width, const std::vector<Symbol>& symbols) {
  return read(field, width, symbols);
}

Json write_schema(const Schema& schema) {
  Json json;
  json["shape"] = schema.shape;
  if (!schema.axes.empty()) json["axes"] = schema.axes;
  if (schema.is_placeholder) {
    json["needs"] = write_needs(schema.givens);
  } else if (!schema.givens.empty()) {
    json["given"] = write_givens(schema.givens);
  }
  const auto shared = std::ranges::find(schema.variables, schema.values.size(),
                                        [](const VariableInfo& v) { return length(v.domain); });
  if (shared != schema.variables.end()) write_domain(json, *shared, schema.values);

  Json variables = Json::array();
  bool any = false;
  for (const VariableInfo& variable : schema.variables) {
    Json item = Json::object();
    if (!variable.name.empty()) item["name"] = variable.name;
    if (shared == schema.variables.end() || variable.declared != shared->declared ||
        length(variable.domain) < schema.values.size()) {
      write_domain(item, variable, schema.values);
    }
    any = any || !item.empty();
    variables.push_back(std::move(item));
  }
  if (any) json["variables"] = std::move(variables);
  return json;
}

}  // namespace ruleseer::api
