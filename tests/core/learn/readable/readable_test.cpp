#include "learn/readable/readable.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "model/checker.hpp"
#include "model/wording.hpp"
#include "support/labelling.hpp"
#include "support/puzzles.hpp"
#include "support/random_model.hpp"

namespace ruleseer {
namespace {

using Texts = std::multiset<std::string>;

/// The forbidden tuples of a relation on `cells` cells, over all the values.
Table tabulate(const Relation& relation, int cells, const ValueTable& values) {
  std::vector<Value> forbidden;
  Point choice(cells);
  do {
    Row tuple;
    for (const int value : choice) tuple.push_back(Value(value));
    if (breaks(relation, all_variables(cells), tuple, values)) {
      forbidden.insert(forbidden.end(), tuple.begin(), tuple.end());
    }
  } while (advance(choice, Shape(cells, values.size())));
  return {Table::Lists::kForbidden, cells, forbidden};
}

/// A model as LFA would give it: a table on each constraint, where that is small.
std::vector<Rule> flatten(const Model& model) {
  std::vector<Rule> flat;
  for (const Rule& rule : model.rules) {
    const auto* difference = std::get_if<Difference>(&rule.relation);
    const bool positional = difference != nullptr && !difference->value;
    for (const Scope& scope : expand(rule.family, model.schema.width())) {
      for_each_constraint(arity(rule.relation), scope, [&](ScopeView cells) {
        flat.push_back({positional || cells.size() > 3
                            ? rule.relation
                            : tabulate(rule.relation, length(cells), model.schema.values),
                        Listed{{Scope(cells.begin(), cells.end())}}});
        return true;
      });
    }
  }
  return flat;
}

Texts read_flattened(const Model& model) {
  Texts texts;
  for (const Rule& rule : make_readable(flatten(model), model.schema)) {
    texts.insert(describe(rule, model.schema, Locale::kEnglish));
  }
  return texts;
}

TEST(Readable, KeepsTheVerdictOnFullAndPartialRows) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Model model = testing::random_model(seed);
    std::vector<Rule> restated;
    for (const Rule& rule : model.rules) restated.push_back(restate(rule, model.schema));
    const Checker original(model);
    const Budget short_budget = Budget::of_work(Work{1} << (seed % 20));
    for (const auto& rules : {make_readable(flatten(model), model.schema),
                              make_readable(flatten(model), model.schema, short_budget),
                              make_readable(model.rules, model.schema), restated}) {
      const Checker rewritten(model.schema, rules);
      Random random(seed);
      for (int trial = 0; trial < 60; ++trial) {
        const Row row = testing::random_row(random, model.schema, 0.2 * (trial % 4));
        ASSERT_EQ(rewritten.accepts(row), original.accepts(row)) << "seed " << seed;
      }
    }
  }
}

TEST(Readable, FindsTheThreeRulesOfSudoku) {
  EXPECT_EQ(read_flattened(testing::sudoku(2, 3)),
            (Texts{"In each row, all cells differ", "In each column, all cells differ",
                   "In each 2×3 box, all cells differ"}));
}

TEST(Readable, LeavesScopesListedWhenTheBudgetEnds) {
  const Model model = testing::latin_square(9);
  const Scopes pairs = testing::constrained_cells(model.rules, 81);
  const std::vector<Rule> listed{{AllDifferent{}, Listed{pairs}}};
  EXPECT_EQ(make_readable(listed, model.schema).size(), 2U);
  const std::vector<Rule> rules = make_readable(listed, model.schema, Budget::of_work(1000));
  ASSERT_EQ(rules.size(), 1U);
  EXPECT_EQ(rules[0].family, listed[0].family);
}

TEST(Readable, FindsIrregularRegionsAndKeepsStrayPairs) {
  Model model = testing::latin_square(5);
  Scopes regions(5);
  const std::string_view layout = "0001100211322213324433444";
  for (const Variable cell : all_variables(25)) regions[layout[cell] - '0'].push_back(cell);
  model.rules.push_back({AllDifferent{}, Listed{regions}});
  model.rules.push_back({AllDifferent{}, Listed{{{Variable(0), Variable(23)}}}});

  const std::vector<Rule> rules = make_readable(flatten(model), model.schema);
  ASSERT_EQ(rules.size(), 4U);
  for (const Scope& group : expand(rules[2].family, 25)) {
    EXPECT_NE(std::ranges::find(regions, group), regions.end());
  }
  EXPECT_EQ(describe(rules.back(), model.schema, Locale::kEnglish), "r1c1 and r5c4 differ");
}

TEST(Readable, SeesTheCellsAsOneGrid) {
  const Model roster = testing::nurses(7, 3, 3, 15);
  Model shapeless{roster.schema, flatten(roster)};
  shapeless.schema.shape = {63};
  shapeless.schema.axes = {};
  const std::vector<Rule> rules = make_readable(shapeless.rules, shapeless.schema);
  ASSERT_EQ(rules.size(), 2U);
  EXPECT_EQ(*grid_of(rules[0].family), *grid_of(rules[1].family));
}

TEST(Readable, NamesATableThatLeavesEqualValuesToAllDifferent) {
  const Schema schema = Schema::grid({3}, 0, 3);
  const Row pairs{Value(0), Value(1), Value(1), Value(0), Value(2), Value(3), Value(3), Value(2)};
  const Rule table{Table(Table::Lists::kForbidden, 2, pairs), Everything{}};
  EXPECT_EQ(make_readable({table}, schema)[0].relation, table.relation);
  EXPECT_EQ(make_readable({table, {AllDifferent{}, Everything{}}}, schema)[0].relation,
            Relation(SameClass{.divisor = 2}));
}

TEST(Readable, NamesTables) {
  const Schema schema = Schema::grid({3}, 0, 5);
  const auto set = [](std::initializer_list<int> numbers) {
    ValueSet values;
    for (const int number : numbers) values.push_back(Value(number));
    return values;
  };
  const std::vector<Relation> relations{
      Compare{Op::kLt},
      Difference{.op = Op::kNe, .absolute = true, .value = 2},
      SameClass{.by = SameClass::By::kQuotient, .divisor = 3, .classes = {}},
      SameClass{.by = SameClass::By::kList, .classes = {set({0, 4, 5}), set({1, 3})}},
      Combination{{set({1, 2}), set({0, 5})}},
      Sum{.op = Op::kNe, .value = 0, .weights = {1, 1, -1}}};
  for (const Relation& relation : relations) {
    const Rule table{tabulate(relation, arity(relation), schema.values), Everything{}};
    EXPECT_EQ(restate(table, schema).relation, relation);
  }
}

TEST(Readable, TurnsAnAttributeIntoTheFamilyThatItDescribes) {
  const Schema schema = Schema::grid({3, 3}, 1, 3);
  const Where same{.arity = 2,
                   .attributes = {{5, 1, 7, 5, 1, 7, 5, 1, 7}},
                   .conditions = {{.left = {0, 0}, .op = Op::kEq, .right = {1, 0}}}};
  EXPECT_EQ(restate({AllDifferent{}, same}, schema).family, Family(Blocks::lines({3, 3}, 0)));
}

}  // namespace
}  // namespace ruleseer
