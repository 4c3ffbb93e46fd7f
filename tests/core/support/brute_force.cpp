#include "support/brute_force.hpp"

#include "model/checker.hpp"

namespace ruleseer::testing {
namespace {

void extend(const Schema& schema, const Checker& checker, bool blanks, int cell, Row& row,
            std::vector<Row>& found) {
  if (!checker.accepts(row)) return;
  if (cell == schema.width()) {
    found.push_back(row);
    return;
  }
  if (blanks) extend(schema, checker, blanks, cell + 1, row, found);
  for (const Value value : schema.domain(Variable(cell))) {
    row[cell] = value;
    extend(schema, checker, blanks, cell + 1, row, found);
  }
  row[cell] = kBlank;
}

std::vector<Row> accepted(const Schema& schema, std::span<const Rule> rules, bool blanks) {
  std::vector<Row> found;
  Row row(schema.width(), kBlank);
  extend(schema, Checker(schema, rules), blanks, 0, row, found);
  return found;
}

}  // namespace

std::vector<Row> all_rows(const Schema& schema, bool blanks) {
  return accepted(schema, {}, blanks);
}

std::vector<Row> all_solutions(const Model& model) {
  return accepted(model.schema, model.rules, false);
}

}  // namespace ruleseer::testing
