#include "learn/classic/conacq.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "small_problem.hpp"
#include "support/brute_force.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

/// The version space by its definition, with every candidate listed.
class ListedSpace {
 public:
  ListedSpace(const Bias& bias, const Schema& schema, const Examples& examples) : schema_(schema) {
    for (int entry = 0; entry < length(bias); ++entry) {
      for_each_candidate(bias, entry, schema, [&](ScopeView cells) {
        Rule rule{bias[entry].relation, Listed{{Scope(cells.begin(), cells.end())}}};
        const auto refutes = [&](int example) {
          return breaks(rule.relation, cells, examples.row(example), schema.values);
        };
        if (std::ranges::none_of(examples.labelled(true), refutes)) standing_.push_back(rule);
        return true;
      });
    }
  }

  [[nodiscard]] const std::vector<Rule>& standing() const { return standing_; }
  [[nodiscard]] bool fits(const Examples& examples) const {
    return Checker(schema_, standing_).misjudged(examples).empty();
  }
  /// The candidates without which the others no longer fit.
  [[nodiscard]] int count_certain(const Examples& examples) const {
    int certain = 0;
    for (int index = 0; index < length(standing_); ++index) {
      std::vector<Rule> others = standing_;
      others.erase(others.begin() + index);
      certain += Checker(schema_, others).misjudged(examples).empty() ? 0 : 1;
    }
    return certain;
  }

 private:
  const Schema& schema_;
  std::vector<Rule> standing_;
};

TEST(Conacq, AgreesWithTheListedVersionSpace) {
  int collapses = 0;
  int certainties = 0;
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Model model = random_model(seed);
    Bias bias{{AllDifferent{}}, {Compare{Op::kLt}}, {Compare{Op::kLe}}, {NotAllEqual{}}};
    for (const Rule& rule : model.rules) bias.push_back({rule.relation, rule.family});
    const Examples examples = random_examples(model, random, seed % 2 * 0.1);
    Lesson lesson(model.schema, examples);
    const VersionSpace space = learn_conacq(lesson.task(), bias);

    const ListedSpace listed(bias, model.schema, examples);
    const Checker expected(model.schema, listed.standing());
    const Checker found(model.schema, space.learned.rules);
    for (int trial = 0; trial < 100; ++trial) {
      const Row row = random_row(random, model.schema, 0.4);
      ASSERT_EQ(found.accepts(row), expected.accepts(row));
    }
    if (listed.fits(examples)) {
      EXPECT_EQ(space.learned.status, Status::kOptimal);
      int certain = 0;
      for (const auto& standings : space.candidates) certain += length(standings.certain);
      EXPECT_EQ(certain, listed.count_certain(examples));
      certainties += certain;
    } else {
      ++collapses;
      EXPECT_EQ(space.learned.status, Status::kContradictory);
      EXPECT_TRUE(is_minimal_conflict(examples, space.learned.suspects, [&](const Examples& some) {
        return ListedSpace(bias, model.schema, some).fits(some);
      }));
    }
  }
  EXPECT_GT(collapses, 5);
  EXPECT_GT(certainties, 5);
}

TEST(Conacq, LearnsQueensWithTheDefaultBias) {
  const Model target = queens(8);
  const std::vector<Row> solutions = all_solutions(target);
  Examples examples(8);
  for (const Row& row : solutions) examples.add(row, {true});
  Lesson lesson(target.schema, examples);
  const Learned learned = learn_conacq(lesson.task(), default_bias(target.schema)).learned;
  EXPECT_EQ(all_solutions({target.schema, learned.rules}), solutions);
}

TEST(Conacq, CallsARuleCertainOnlyWhenEachOfItsConstraintsIs) {
  const auto standing_after = [](std::initializer_list<std::string_view> invalid) {
    Examples examples(3);
    examples.add(row_of_digits("123"), {true});
    for (const auto digits : invalid) examples.add(row_of_digits(digits), {false});
    Lesson lesson(Schema::grid({3}, 1, 3), examples);
    return learn_conacq(lesson.task(), {{AllDifferent{}}}).learned.rules.at(0).standing;
  };
  EXPECT_EQ(standing_after({"113", "121", "111"}), Standing::kPossible);
  EXPECT_EQ(standing_after({"113", "121", "122"}), Standing::kCertain);
}

TEST(Conacq, ClaimsNothingOfABiasThatItDidNotFinish) {
  Random random(1);
  const Model target = sudoku(2, 2);
  const auto solution = [&] { return shuffled_sudoku(2, 2, random); };
  Lesson lesson(target.schema, solutions_and_near_misses(target, 200, random, solution),
                Budget::of_work(3000));
  const VersionSpace space = learn_conacq(lesson.task(), comparison_bias());
  EXPECT_FALSE(space.complete);
  EXPECT_EQ(space.learned.status, Status::kUnfinished);
  EXPECT_FALSE(space.candidates[0].possible.empty());
  EXPECT_TRUE(space.candidates[0].certain.empty());
}

}  // namespace
}  // namespace ruleseer::testing
