#include "learn/tacq/tacq.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "learn/tacq/guess.hpp"
#include "model/checker.hpp"
#include "support/brute_force.hpp"
#include "support/labelling.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

/// The tuples over `values` values that break a relation.
Table table_of(const Relation& relation, int arity, int values) {
  const Schema schema = Schema::grid({arity}, 1, values);
  Row forbidden;
  for (const Row& tuple : all_rows(schema)) {
    if (!breaks(relation, all_variables(arity), tuple, schema.values)) continue;
    forbidden.insert(forbidden.end(), tuple.begin(), tuple.end());
  }
  return {Table::Lists::kForbidden, arity, forbidden};
}

Scopes renamed(Scopes scopes, const Scope& names) {
  for (Scope& scope : scopes) {
    for (Variable& cell : scope) cell = names[cell];
  }
  return scopes;
}

Scope cell_names(int width, bool shuffled, Random& random) {
  Scope names = all_variables(width);
  if (shuffled) random.shuffle(names);
  return names;
}

Scopes each_once(const Scopes& scopes, int width) {
  return constrained_cells({{NotAllEqual{}, Listed{scopes}}}, width);
}

/// Learns from a network of differences on the true pairs and on some others, with an invalid
/// example for each true pair, and expects exactly the true pairs.
Template learn_differences(const Model& target, bool shuffled, int residual) {
  Random random(1);
  const int width = target.schema.width();
  const Scope names = cell_names(width, shuffled, random);
  const Scopes truth = each_once(renamed(constrained_cells(target.rules, width), names), width);
  Scopes pairs = truth;
  while (length(pairs) < length(truth) + residual) {
    const Scope cells = cell_names(width, true, random);
    pairs.push_back({cells[0], cells[1]});
    pairs = each_once(pairs, width);
  }
  Examples examples(width);
  for (const Scope& pair : truth) {
    Row row(width, kBlank);
    row[pair[0]] = row[pair[1]] = Value(0);
    examples.add(row, {false});
  }
  const std::vector<Rule> network{
      {table_of(AllDifferent{}, 2, target.schema.values.size()), Listed{pairs}}};
  const Template found = learn_template(Lesson(target.schema, examples).task(), network);
  EXPECT_EQ(constrained_cells(found.rules, width), truth);
  EXPECT_TRUE(found.remainder.empty());
  return found;
}

TEST(Tacq, FindsRowsColumnsAndBoxesAmongResidualConstraints) {
  const Template found = learn_differences(sudoku(3, 3), false, 30);
  ASSERT_EQ(found.rules.size(), 3U);
  ASSERT_EQ(found.attributes.size(), 3U);
  for (int cell = 0; cell < 81; ++cell) {
    EXPECT_EQ(found.attributes[0][cell], cell / 9);
    EXPECT_EQ(found.attributes[1][cell], cell % 9);
    EXPECT_EQ(found.attributes[2][cell], cell / 27 * 3 + cell % 9 / 3);
  }
}

TEST(Tacq, FindsThemInShuffledCells) {
  EXPECT_EQ(learn_differences(sudoku(3, 3), true, 30).rules.size(), 3U);
}

TEST(Tacq, FindsSuccessiveShifts) {
  EXPECT_EQ(learn_differences(nurses(5, 3, 3, 12), false, 10).rules.size(), 2U);
  EXPECT_EQ(learn_differences(nurses(5, 3, 5, 18), true, 5).rules.size(), 2U);
}

TEST(Tacq, GoesOnAfterTheExamplesFit) {
  const Model target = sudoku(2, 3);
  const Scopes pairs = constrained_cells(target.rules, 36);
  const std::vector<Rule> network{{table_of(AllDifferent{}, 2, 6), Listed{pairs}}};
  const Template found = learn_template(Lesson(target.schema, Examples(36)).task(), network);
  EXPECT_EQ(constrained_cells(found.rules, 36), pairs);
}

/// The first rule learned from the scopes of a family, with the cells shuffled.
std::pair<Scopes, Scopes> first_rule_for(const Relation& relation, const Where& family) {
  const int width = length(family.attributes[0]);
  Random random(2);
  Scopes scopes = renamed(expand(family, width), cell_names(width, true, random));
  const bool symmetric = !std::holds_alternative<Compare>(relation);
  const std::vector<Rule> network{
      {table_of(relation, family.arity, 3), Listed{symmetric ? each_once(scopes, width) : scopes}}};
  Lesson lesson(Schema::grid({width}, 1, 3), Examples(width));
  const Template found = learn_template(lesson.task(), network);
  return {each_once(expand(found.rules.at(0).family, width), width), each_once(scopes, width)};
}

TEST(Tacq, GuessesAnAttributeForEachKindOfComparison) {
  const std::vector<std::vector<int>> levels{{0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4}};
  const auto between = [](int left, Op op, int right, int offset = 0) {
    return Condition{{left, 0}, op, {right, 0}, offset};
  };
  const std::vector<std::pair<Relation, Where>> cases{
      {Compare{Op::kLt}, {2, levels, {between(0, Op::kLt, 1)}}},
      {Compare{Op::kLt}, {2, levels, {between(0, Op::kEq, 1, 1)}}},
      {AllDifferent{}, {2, levels, {between(0, Op::kNe, 1)}}},
      {NotAllEqual{}, {3, levels, {between(0, Op::kEq, 1), between(1, Op::kEq, 2)}}},
      {NotAllEqual{}, {3, levels, {between(1, Op::kEq, 0, 1), between(2, Op::kEq, 1, 1)}}},
  };
  for (const auto& [relation, family] : cases) {
    const auto [found, expected] = first_rule_for(relation, family);
    EXPECT_EQ(found, expected);
  }
}

TEST(Tacq, ListsWhatNoRuleCanSay) {
  // A unary network: no comparison tells one cell from another.
  const std::vector<Rule> network{
      {Table(Table::Lists::kForbidden, 1, {Value(0)}), Listed{{{Variable(0)}, {Variable(2)}}}}};
  Examples examples(3);
  examples.add(row_of_digits("221"), {false});
  const Template found = learn_template(Lesson(Schema::grid({3}, 1, 2), examples).task(), network);
  EXPECT_TRUE(found.rules.empty());
  EXPECT_EQ(constrained_cells(found.remainder, 3), Scopes{{Variable(2)}});
}

TEST(Tacq, ListsTheWholeNetworkWhenThereIsNoTimeToChoose) {
  struct LateClock : Clock {
    mutable double time = 0;
    [[nodiscard]] double now_ms() const override { return time += 1000; }
  } const clock;
  const Scopes cells{{Variable(0)}, {Variable(2)}};
  const std::vector<Rule> network{{Table(Table::Lists::kForbidden, 1, {Value(0)}), Listed{cells}}};
  Examples examples(3);
  examples.add(row_of_digits("221"), {false});
  Lesson lesson(Schema::grid({3}, 1, 2), examples, Budget::of_time(clock, 100));
  EXPECT_EQ(constrained_cells(learn_template(lesson.task(), network).remainder, 3), cells);
}

TEST(Tacq, WeighsCoverAgainstWidth) {
  const auto proposal = [](int cover, int width) {
    return tacq::Proposal{0, {}, cover, {}, width};
  };
  // With 11 cells and a best cover of 100, a value costs 10.
  const std::vector proposals{proposal(100, 9), proposal(60, 3), proposal(71, 4), proposal(20, 1)};
  EXPECT_EQ(tacq::most_above_expectation(proposals, 11).cover, 71);
}

Rule random_constraints(int arity, int width, Random& random) {
  // One tuple whose values all differ has no symmetry, so every order is its own constraint.
  Row tuple = all_values(3);
  random.shuffle(tuple);
  tuple.resize(arity);
  Scopes scopes = expand(Where{arity, {}, {}}, width);
  const double share = random.uniform();
  std::erase_if(scopes, [&](const Scope&) { return random.chance(share); });
  return {Table(Table::Lists::kForbidden, arity, tuple), Listed{scopes}};
}

TEST(Tacq, StaysInsideTheNetworkAndRejectsWhatItRejects) {
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int width = 3 + random.below(4);
    const Schema schema = Schema::grid({width}, 1, 3);
    std::vector<Rule> network;
    for (int arity = 1; arity <= 3; ++arity) {
      if (random.chance(0.6)) network.push_back(random_constraints(arity, width, random));
    }
    const Checker expected(schema, network);
    const std::vector<Row> rows = all_rows(schema, true);
    Examples examples(width);
    for (int count = 0; count < 12; ++count) examples.add(random.pick(rows), {false});

    const Work work = seed % 2 == 0 ? kWorkPerSecond : random.below(100'000);
    Lesson lesson(schema, examples, Budget::of_work(work));
    auto [attributes, rules, remainder] = learn_template(lesson.task(), network);
    rules.insert(rules.end(), remainder.begin(), remainder.end());
    EXPECT_EQ(lesson.misjudged(rules), lesson.misjudged(network));
    const Checker found(schema, rules);
    for (const Row& row : rows) ASSERT_TRUE(found.accepts(row) || !expected.accepts(row));
  }
}

}  // namespace
}  // namespace ruleseer::testing
