#include "model/domains.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace ruleseer {
namespace {

/// The sizes of the domains inferred from rows whose cells each draw on their first `own` values.
std::vector<int> inferred_sizes(const std::vector<int>& own, int values, int rows) {
  Schema schema = Schema::grid({length(own)}, 1, values);
  for (VariableInfo& variable : schema.variables) variable = {.declared = false};
  Examples examples(length(own));
  Random random(3);
  for (int index = 0; index < rows; ++index) {
    Row row;
    for (const int count : own) row.push_back(Value(random.below(count)));
    examples.add(row, {});
  }
  infer_domains(schema, examples);
  std::vector<int> sizes;
  for (const VariableInfo& variable : schema.variables) sizes.push_back(length(variable.domain));
  return sizes;
}

TEST(Domains, AFewGridsPoolTheirValues) {
  EXPECT_EQ(inferred_sizes(std::vector(81, 9), 9, 4), std::vector(81, 9));
  EXPECT_EQ(inferred_sizes(std::vector(40, 1000), 1000, 400), std::vector(40, 1000));
}

TEST(Domains, ALongTableKeepsEachColumnsOwn) {
  const std::vector own{2, 9, 3, 9, 9};
  EXPECT_EQ(inferred_sizes(own, 9, 200), own);
}

TEST(Domains, NamesAndNumbersStayApart) {
  Schema schema{.values = ValueTable({1.0, 2.0, std::string("Ann")}),
                .variables = std::vector<VariableInfo>(3, {.declared = false}),
                .shape = {3}};
  Examples examples(3);
  examples.add(Row{Value(0), Value(1), Value(2)}, {});
  infer_domains(schema, examples);
  EXPECT_EQ(schema.domain(Variable(0)), all_values(2));
  EXPECT_EQ(schema.domain(Variable(2)), ValueSet{Value(2)});
}

}  // namespace
}  // namespace ruleseer
