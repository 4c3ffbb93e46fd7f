#include "support/interviewee.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "model/checker.hpp"
#include "solve/encoder.hpp"
#include "support/puzzles.hpp"

namespace ruleseer::testing {
namespace {

using interview::Answer;

/// Whether every full row that keeps `given` keeps `wanted`. One constraint at a time is easiest.
bool implies(const Schema& schema, const std::vector<Rule>& given,
             const std::vector<Rule>& wanted) {
  sat::Solver solver;
  solve::Encoder encoder(schema, solver);
  encoder.post(given);
  Budget budget = Budget::unlimited();
  for (const Rule& rule : wanted) {
    const auto holds = [&](ScopeView cells) {
      const std::array broken{encoder.broken(rule.relation, cells)};
      return solver.solve(budget, broken) == sat::Answer::kUnsatisfiable;
    };
    for (const Scope& scope : expand(rule.family, schema.width())) {
      if (!for_each_constraint(arity(rule.relation), scope, holds)) return false;
    }
  }
  return true;
}

bool is_connected(const std::vector<int>& regions, int region, int size) {
  std::vector<int> reached{static_cast<int>(std::ranges::find(regions, region) - regions.begin())};
  for (int next = 0; next < length(reached); ++next) {
    for (int cell = 0; cell < length(regions); ++cell) {
      const int from = reached[next];
      const bool touches =
          std::abs((cell / size) - (from / size)) + std::abs((cell % size) - (from % size)) == 1;
      if (touches && regions[cell] == region && std::ranges::count(reached, cell) == 0)
        reached.push_back(cell);
    }
  }
  return length(reached) == size;
}

}  // namespace

Conversation converse(interview::Interviewer& interviewer, const Model& target,
                      const Habits& habits, int most) {
  const Checker checker(target);
  Random random(mix(habits.seed));
  Conversation conversation;
  while (length(conversation.transcript) < most) {
    const interview::Turn turn = interviewer.turn();
    conversation.stage = turn.stage;
    if (!turn.question) break;
    const bool yes = checker.accepts(turn.question->row) != random.chance(habits.wrong);
    Answer answer = yes ? Answer::kYes : Answer::kNo;
    if (random.chance(habits.unsure)) answer = Answer::kUnsure;
    conversation.transcript.push_back({turn.question->row, answer});
    interviewer.hear(conversation.transcript.back());
  }
  conversation.rules = interviewer.rules();
  return conversation;
}

bool is_equivalent(const Model& target, const std::vector<Rule>& rules) {
  return implies(target.schema, target.rules, rules) && implies(target.schema, rules, target.rules);
}

Rule rule_on(Relation relation, const std::vector<std::vector<int>>& scopes) {
  Listed listed;
  for (const std::vector<int>& cells : scopes) {
    Scope& scope = listed.scopes.emplace_back();
    for (const int cell : cells) scope.push_back(Variable(cell));
  }
  return {std::move(relation), std::move(listed)};
}

Model murder() {
  const Shape shape{4, 5};
  return {Schema::grid(shape, 1, 5),
          {{AllDifferent{}, Blocks::lines(shape, 1)},
           rule_on(Compare{Op::kEq}, {{1, 7}, {8, 19}, {6, 11}, {3, 13}, {10, 18}, {0, 15}}),
           rule_on(AllDifferent{}, {{2, 9}, {9, 17}, {2, 5}, {2, 19}, {0, 14}, {0, 9}})}};
}

Model jigsaw(int size, std::uint64_t seed) {
  Model model = latin_square(size);
  Random random(seed);
  // Regions start as the rows of a cyclic square, and swap cells of equal value, so that square
  // stays a solution.
  std::vector<int> regions;
  for (int cell = 0; cell < size * size; ++cell) regions.push_back(cell / size);
  const auto value = [&](int cell) { return ((cell / size) + (cell % size)) % size; };
  for (int swap = 0; swap < 400 * size * size; ++swap) {
    const int first = random.below(size * size);
    const int second = random.below(size * size);
    if (value(first) != value(second) || regions[first] == regions[second]) continue;
    std::swap(regions[first], regions[second]);
    if (is_connected(regions, regions[first], size) && is_connected(regions, regions[second], size))
      continue;
    std::swap(regions[first], regions[second]);
  }
  std::vector<std::vector<int>> cells(size);
  for (int cell = 0; cell < size * size; ++cell) cells[regions[cell]].push_back(cell);
  model.rules.push_back(rule_on(AllDifferent{}, cells));
  return model;
}

}  // namespace ruleseer::testing
