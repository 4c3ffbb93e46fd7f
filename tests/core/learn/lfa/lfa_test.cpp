#include "learn/lfa/lfa.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <set>

#include "base/random.hpp"
#include "direct_encoding.hpp"
#include "support/brute_force.hpp"

namespace ruleseer::lfa {
namespace {

using Outcome = Attempt::Outcome;

Result learn_within(Work work, const Schema& schema, const Examples& examples, int seed = 0) {
  Budget budget = Budget::of_work(work);
  Observer observer;
  return learn({schema, examples, static_cast<std::uint64_t>(seed), budget, observer});
}

Result learn_from(const Schema& schema, const Examples& examples) {
  return learn_within(kDefaultWork, schema, examples);
}

bool accepts(const Network& network, RowView row) {
  for (const AppliedRelation& relation : network) {
    for (const Scope& scope : relation.scopes) {
      if (std::ranges::any_of(scope, [&](Variable cell) { return row[cell] == kBlank; })) continue;
      if (relation.table.is_listed(row, scope) != relation.table.lists_allowed()) return false;
    }
  }
  return true;
}

int misfits(const Network& network, const Examples& examples) {
  int count = 0;
  for (int index = 0; index < examples.size(); ++index) {
    if (accepts(network, examples.row(index)) != examples.valid(index)) ++count;
  }
  return count;
}

Score score(const Result& result, const Schema& schema) {
  return {count_scopes(result.network),
          static_cast<std::int64_t>(count_forbidden_tuples(result.network, schema))};
}

Row random_row(Random& random, int width, int values, double blanks = 0) {
  Row row;
  for (int cell = 0; cell < width; ++cell) {
    row.push_back(random.chance(blanks) ? kBlank : static_cast<Value>(random.below(values)));
  }
  return row;
}

Examples random_labels(Random& random, int count, int width, int values, double blanks = 0) {
  Examples examples(width);
  std::set<Row> met;
  for (int index = 0; index < count; ++index) {
    const Row row = random_row(random, width, values, blanks);
    if (met.insert(row).second) examples.add(row, {random.chance(0.6)});
  }
  return examples;
}

/// Each row ends with its label.
Examples examples_of(std::initializer_list<std::initializer_list<int>> rows) {
  Examples examples(length(*rows.begin()) - 1);
  for (const auto& cells : rows) {
    Row row;
    for (const int cell : cells) row.push_back(static_cast<Value>(cell));
    examples.add(RowView(row).first(row.size() - 1), {row.back() == 1});
  }
  return examples;
}

/// Latin squares, each followed by a copy with one cell changed.
Examples latin_squares(Random& random, int side, int pairs) {
  Examples examples(side * side);
  std::array orders{all_values(side), all_values(side), all_values(side)};
  for (int pair = 0; pair < pairs; ++pair) {
    for (Row& order : orders) random.shuffle(order);
    Row row;
    for (const Value y : orders[0]) {
      for (const Value x : orders[1]) row.push_back(orders[2][(x + y) % side]);
    }
    examples.add(row, {true});
    Value& changed = row[random.below(length(row))];
    changed = static_cast<Value>((changed + 1 + random.below(side - 1)) % side);
    examples.add(row, {false});
  }
  return examples;
}

TEST(Lfa, MatchesTheDirectEncodingOnRandomData) {
  Random random(1);
  std::set<std::pair<int, int>> languages;
  for (int trial = 0; trial < 250; ++trial) {
    SCOPED_TRACE(trial);
    const int width = 2 + random.below(3);
    const int values = 2 + random.below(width == 4 ? 1 : 3);
    const Schema schema = Schema::grid({width}, 1, values);
    const Examples examples =
        random_labels(random, 1 + random.below(28), width, values, trial % 4 == 0 ? 0.15 : 0);
    const Result result = learn_from(schema, examples);
    if (result.status == Status::kContradictory) continue;
    ASSERT_EQ(result.status, Status::kOptimal);
    ASSERT_EQ(misfits(result.network, examples), 0);
    ASSERT_EQ(length(result.network), result.language.relations);
    if (result.language.arity + result.language.relations > 6) continue;
    languages.emplace(result.language.relations, result.language.arity);
    for (const Attempt& attempt : result.walk) {
      const auto optimum = solve_directly(examples, values, attempt.language);
      ASSERT_EQ(optimum.has_value(), attempt.outcome == Outcome::kFound);
      if (optimum) {
        ASSERT_EQ(score(result, schema), *optimum);
      }
    }
  }
  EXPECT_GE(length(languages), 7);
}

/// The optimum of one binary relation, by trying every set of tuples. There must be at most 16.
std::optional<Score> try_every_relation(const Examples& examples, int values) {
  // As bit masks: the tuples shown on each scope, by the valid examples and by each invalid one.
  const int width = examples.width();
  std::vector<unsigned> valid(static_cast<std::size_t>(width) * width);
  std::vector<std::vector<unsigned>> invalid;
  for (int index = 0; index < examples.size(); ++index) {
    const RowView row = examples.row(index);
    auto& shown = examples.valid(index) ? valid : invalid.emplace_back(valid.size());
    for (int scope = 0; scope < length(valid); ++scope) {
      shown[scope] |= 1U << ((row[scope / width] * values) + row[scope % width]);
    }
  }
  std::optional<Score> best;
  for (unsigned forbidden = 0; forbidden < 1U << (values * values); ++forbidden) {
    std::vector<int> scopes;
    for (int scope = 0; scope < length(valid); ++scope) {
      if ((valid[scope] & forbidden) == 0) scopes.push_back(scope);
    }
    const Score candidate{length(scopes), std::popcount(forbidden)};
    const auto rejected = [&](const std::vector<unsigned>& shown) {
      return std::ranges::any_of(scopes,
                                 [&](int scope) { return (shown[scope] & forbidden) != 0; });
    };
    if (best < candidate && std::ranges::all_of(invalid, rejected)) best = candidate;
  }
  return best;
}

/// Random valid rows, each followed by an invalid copy with two cells swapped.
Examples swapped_pairs(Random& random, int pairs, int width, int values) {
  Examples examples(width);
  while (examples.size() < 2 * pairs) {
    Row row = random_row(random, width, values);
    const int cell = random.below(width - 1);
    if (row[cell] == row[cell + 1]) continue;
    examples.add(row, {true});
    std::swap(row[cell], row[cell + 1]);
    examples.add(row, {false});
  }
  return examples;
}

TEST(Lfa, MatchesBruteForceOnWideRows) {
  Random random(7);
  int compared = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const Schema schema = Schema::grid({33 + (4 * trial)}, 1, 3);
    const Examples examples = swapped_pairs(random, 10 + trial, schema.width(), 3);
    const Result result = learn_from(schema, examples);
    const std::optional<Score> optimum = try_every_relation(examples, 3);
    ASSERT_EQ(result.status, Status::kOptimal);
    ASSERT_EQ(misfits(result.network, examples), 0);
    ASSERT_EQ(optimum.has_value(), result.language == (Language{1, 2}));
    if (!optimum) continue;
    ASSERT_EQ(score(result, schema), *optimum);
    ++compared;
  }
  EXPECT_GE(compared, 6);
}

// These are too large for an oracle, but long enough for the search to vary its course.
TEST(Lfa, TheOptimumDependsNeitherOnTheSeedNorOnTheOrderOfTheData) {
  Random random(8);
  const Schema schema = Schema::grid({8}, 1, 6);
  for (int trial = 0; trial < 4; ++trial) {
    const Examples examples = swapped_pairs(random, 18 + trial, 8, 6);
    Examples mirrored(8);
    for (int index = examples.size() - 1; index >= 0; --index) {
      mirrored.add(Row(examples.row(index).rbegin(), examples.row(index).rend()),
                   examples.label(index));
    }
    const Result result = learn_from(schema, examples);
    const Result other = learn_within(kDefaultWork, schema, mirrored, 1);
    ASSERT_EQ(result.status, Status::kOptimal);
    ASSERT_EQ(other.status, Status::kOptimal);
    EXPECT_EQ(other.language, result.language);
    EXPECT_EQ(score(other, schema), score(result, schema));
  }
}

TEST(Lfa, WalksTheLanguagesInTheOrderOfTheDefinition) {
  Examples parity(3);
  const Schema schema = Schema::grid({3}, 0, 1);
  for (const Row& row : testing::all_rows(schema)) parity.add(row, {(row[0] ^ row[1]) == row[2]});
  std::vector<Language> walked;
  for (const Attempt& attempt : learn_from(schema, parity).walk) walked.push_back(attempt.language);
  const std::vector<Language> expected{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {1, 2}, {5, 1},
                                       {2, 2}, {6, 1}, {3, 2}, {7, 1}, {4, 2}, {8, 1},
                                       {5, 2}, {9, 1}, {6, 2}, {1, 3}};
  EXPECT_EQ(walked, expected);
}

TEST(Lfa, RulesJudgeEveryRowAsTheNetworkDoes) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Schema schema = Schema::grid({4}, 1, 3);
    const Result result = learn_within(2'000'000, schema, random_labels(random, trial + 1, 4, 3));
    const std::vector<Rule> rules = to_rules(result.network, schema);
    for (int probe = 0; probe < 100; ++probe) {
      const Row row = random_row(random, 4, 3, 0.2);
      const bool broken = std::ranges::any_of(rules, [&](const Rule& rule) {
        return breaks_any(rule.relation, expand(rule.family, 4), row, schema.values);
      });
      ASSERT_EQ(broken, !accepts(result.network, row));
    }
  }
}

TEST(Lfa, LearnsALatinSquareAndStatesEachPairOnce) {
  Random random(3);
  const Schema schema = Schema::grid({5, 5}, 1, 5);
  const Result result = learn_from(schema, latin_squares(random, 5, 100));
  EXPECT_EQ(result.status, Status::kOptimal);
  EXPECT_EQ(result.language, (Language{1, 2}));
  EXPECT_EQ(score(result, schema), (Score{200, 5}));
  const std::vector<Rule> rules = to_rules(result.network, schema);
  ASSERT_EQ(length(rules), 1);
  EXPECT_EQ(length(expand(rules[0].family, 25)), 100);
}

TEST(Lfa, RulesLeaveOutTuplesOfTheWrongKind) {
  Schema schema = Schema::grid({3}, 0, 4);
  schema.variables[0].domain = {Value{3}, Value{4}};
  schema.variables[1].domain = schema.variables[2].domain = all_values(3);
  Examples examples(3);
  for (const Row& row : testing::all_rows(schema)) {
    examples.add(row, {row[1] != row[2] && (row[0] != 3 || row[1] != 0)});
  }
  const std::vector<Rule> rules = to_rules(learn_from(schema, examples).network, schema);
  ASSERT_EQ(length(rules), 2);
  EXPECT_EQ(std::get<Table>(rules[0].relation).size() + std::get<Table>(rules[1].relation).size(),
            4);
  EXPECT_EQ(length(expand(rules[0].family, 3)) + length(expand(rules[1].family, 3)), 2);
}

TEST(Lfa, HeedsAnExampleThatComesAfterThousandsOfOthers) {
  Random random(4);
  Examples examples(30);
  const auto valid = [](const Row& row) { return row[0] != row[1]; };
  for (int index = 0; index < 24'000; ++index) {
    Row row = random_row(random, 30, 2);
    row[3] = static_cast<Value>(row[3] & row[2]);
    examples.add(row, {valid(row)});
  }
  Row rare(30, Value{0});
  rare[1] = rare[3] = Value{1};
  examples.add(rare, {false});
  const Result result = learn_from(Schema::grid({30}, 0, 1), examples);
  EXPECT_EQ(result.status, Status::kOptimal);
  EXPECT_EQ(result.language, (Language{2, 2}));
  EXPECT_EQ(misfits(result.network, examples), 0);
}

TEST(Lfa, FitsWhatItCannotProveAndSaysWhatItSkipped) {
  Random random(5);
  const Examples examples = random_labels(random, 300, 10, 6);
  const Result result = learn_within(10'000'000, Schema::grid({10}, 1, 6), examples);
  EXPECT_EQ(result.status, Status::kConsistent);
  EXPECT_EQ(misfits(result.network, examples), 0);
  EXPECT_EQ(result.walk.front().outcome, Outcome::kRefuted);
  EXPECT_GT(std::ranges::count(result.walk, Outcome::kSkipped, &Attempt::outcome), 0);
  EXPECT_EQ(result.walk.back().outcome, Outcome::kFound);
}

TEST(Lfa, WithoutBudgetItIsUnfinishedButKeepsTheValidExamples) {
  Random random(6);
  const Examples examples = random_labels(random, 300, 10, 6);
  const Result result = learn_within(1, Schema::grid({10}, 1, 6), examples);
  EXPECT_EQ(result.status, Status::kUnfinished);
  EXPECT_EQ(misfits(result.network, examples.subset(examples.labelled(true))), 0);
}

TEST(Lfa, NamesAMinimalConflictAndLearnsFromTheRest) {
  const Schema schema = Schema::grid({2}, 0, 2);
  const Result twins =
      learn_from(schema, examples_of({{2, 2, 0}, {0, 1, 0}, {1, 0, 1}, {0, 1, 1}}));
  EXPECT_EQ(twins.status, Status::kContradictory);
  EXPECT_EQ(twins.suspects, (std::vector{1, 3}));
  EXPECT_EQ(misfits(twins.network, examples_of({{2, 2, 0}, {1, 0, 1}, {0, 1, 1}})), 0);

  EXPECT_EQ(learn_from(schema, examples_of({{1, 0, 1}, {0, 1, 1}, {-1, 1, 0}})).suspects,
            (std::vector{1, 2}));
  EXPECT_EQ(learn_from(schema, examples_of({{1, 0, 1}, {-1, -1, 0}})).suspects, (std::vector{1}));
  EXPECT_EQ(learn_from(schema, examples_of({{-1, 1, 1}, {0, 1, 0}})).status, Status::kOptimal);
}

TEST(Lfa, OneKindOfLabelForbidsTheValuesNeverSeenValid) {
  const Schema schema = Schema::grid({3}, 0, 3);
  EXPECT_EQ(score(learn_from(schema, examples_of({{0, 1, 1, 1}})), schema), (Score{3, 2}));
  EXPECT_EQ(score(learn_from(schema, examples_of({{0, 1, 1, 0}})), schema), (Score{3, 4}));
}

TEST(Lfa, ListsAllowedTuplesWhenTheDomainIsLarge) {
  Examples examples(2);
  for (int value = 0; value < 1000; ++value) {
    const auto at = [&](int shift) { return static_cast<Value>((value + shift) % 1000); };
    examples.add(Row{at(0), at(1)}, {true});
    examples.add(Row{at(0), at(2)}, {false});
  }
  const Schema schema = Schema::grid({2}, 1, 1000);
  const Result result = learn_from(schema, examples);
  EXPECT_EQ(result.status, Status::kOptimal);
  EXPECT_EQ(score(result, schema), (Score{4, 997'000}));
  EXPECT_EQ(result.network[0].table.size(), 3000);
  EXPECT_EQ(misfits(result.network, examples), 0);
}

}  // namespace
}  // namespace ruleseer::lfa
