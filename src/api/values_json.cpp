#include "api/values_json.hpp"

#include <nlohmann/json.hpp>

namespace ruleseer::api {
namespace {

Json write_value(Value value, const ValueTable& values) {
  if (value == kBlank) return nullptr;
  if (const auto integer = values.integer(value)) return *integer;
  if (values.is_number(value)) return values.number(value);
  return std::get<std::string>(values.symbol(value));
}

}  // namespace

ValueSet read_value_set(const Field& field, const ValueTable& values) {
  std::vector<Value> set;
  for (const Field& item : field.items()) set.push_back(item.value(values));
  return make_set(std::move(set));
}

Scope read_scope(const Field& field, int width) {
  Scope scope;
  for (const int cell : field.integers(0, width - 1)) scope.push_back(Variable(cell));
  if (scope.empty()) field.fail("must have a cell");
  return scope;
}

Json write_values(RowView row, const ValueTable& values) {
  Json list = Json::array();
  for (const Value value : row) list.push_back(write_value(value, values));
  return list;
}

Json write_rows(const std::vector<Row>& rows, const ValueTable& values) {
  Json list = Json::array();
  for (const Row& row : rows) list.push_back(write_values(row, values));
  return list;
}

Json write_scope(ScopeView scope) { return std::vector<int>(scope.begin(), scope.end()); }

Json write_scopes(const Scopes& scopes) {
  Json list = Json::array();
  for (const Scope& scope : scopes) list.push_back(write_scope(scope));
  return list;
}

}  // namespace ruleseer::api
