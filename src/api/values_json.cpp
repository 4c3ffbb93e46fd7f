#include "api/values_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace ruleseer::api {

Json write_symbol(const Symbol& symbol) {
  const double* const number = std::get_if<double>(&symbol);
  if (number == nullptr) return std::get<std::string>(symbol);
  const bool whole = *number == std::trunc(*number) && std::abs(*number) < 0x1p53;
  return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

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
  for (const Value value : row)
    list.push_back(value == kBlank ? Json() : write_symbol(values.symbol(value)));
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
