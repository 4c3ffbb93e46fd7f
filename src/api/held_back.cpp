#include "api/held_back.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "base/random.hpp"
#include "model/checker.hpp"

namespace ruleseer::api {
namespace {

constexpr int kOneIn = 5;
constexpr int kFewestJudged = 10;
constexpr Work kWorkPerScopeCell = 5;

struct Place {
  int board = 0;
  int example = 0;
};

/// A fifth of the examples with each label, in random order.
std::vector<Place> choose(const std::vector<BoardExamples>& boards, Random& random) {
  std::vector<Place> chosen;
  for (const bool valid : {false, true}) {
    std::vector<Place> places;
    for (int board = 0; board < length(boards); ++board) {
      for (const int example : boards[board].examples.labelled(valid))
        places.push_back({board, example});
    }
    random.shuffle(places);
    chosen.insert(chosen.end(), places.begin(), places.begin() + (length(places) / kOneIn));
  }
  random.shuffle(chosen);
  return chosen;
}

std::vector<BoardExamples> without(const std::vector<BoardExamples>& boards,
                                   const std::vector<Place>& held) {
  std::vector<std::vector<bool>> is_held;
  for (const BoardExamples& each : boards) is_held.emplace_back(each.examples.size());
  for (const auto [board, example] : held) is_held[board][example] = true;
  std::vector<BoardExamples> rest;
  int count = 0;
  for (int board = 0; board < length(boards); ++board) {
    std::vector<int> kept;
    std::vector<int> indexes;
    for (int example = 0; example < length(is_held[board]); ++example) {
      if (is_held[board][example]) continue;
      kept.push_back(example);
      indexes.push_back(count++);
    }
    if (!kept.empty())
      rest.push_back({boards[board].board, boards[board].examples.subset(kept), indexes});
  }
  return rest;
}

/// The rules that fit the board.
std::vector<Rule> laid(const std::vector<Rule>& rules, const Shape& from, const Schema& board) {
  std::vector<Rule> fitting;
  for (Rule rule : rules) {
    const std::optional<Family> family = moved(rule.family, from, board);
    if (!family) continue;
    rule.family = *family;
    fitting.push_back(std::move(rule));
  }
  return fitting;
}

/// A checker, and the work of judging a row with it.
struct Judge {
  Judge(const std::vector<Rule>& rules, const Schema& board) : checker(board, rules) {
    for (int rule = 0; rule < length(rules); ++rule) {
      for (const Scope& scope : checker.scopes(rule)) work += kWorkPerScopeCell * length(scope);
    }
  }

  Checker checker;
  Work work = 0;
};

}  // namespace

Json score_held_back(const Request& request, const std::vector<BoardExamples>& boards,
                     Learned (*method)(MethodCall&)) {
  Random random(read_seed(request));
  const std::vector<Place> held = choose(boards, random);
  if (length(held) < kFewestJudged) return nullptr;
  const std::vector<BoardExamples> rest = without(boards, held);
  Observer silent;
  Json ignored;
  MethodCall call(request, rest, silent, ignored);
  Learned learned;
  try {
    learned = method(call);
  } catch (const Error&) {
    return nullptr;
  }
  Budget budget = read_budget(request, kWorkPerSecond);
  if (learned.status == Status::kUnfinished) return nullptr;

  std::map<int, Judge> judges;
  int judged = 0;
  int right = 0;
  int valid = 0;
  for (const auto [board, example] : held) {
    const Examples& examples = boards[board].examples;
    const Schema& schema = boards[board].board;
    if (!judges.contains(board))
      judges.try_emplace(board, laid(learned.rules, rest[0].board.shape, schema), schema);
    const Judge& judge = judges.at(board);
    if (!budget.spend(judge.work)) break;
    ++judged;
    right += judge.checker.accepts(examples.row(example)) == examples.valid(example) ? 1 : 0;
    valid += examples.valid(example) ? 1 : 0;
  }
  if (judged < kFewestJudged) return nullptr;
  return {{"examples", judged},
          {"accuracy", 1.0 * right / judged},
          {"baseline", 1.0 * std::max(valid, judged - valid) / judged}};
}

}  // namespace ruleseer::api
