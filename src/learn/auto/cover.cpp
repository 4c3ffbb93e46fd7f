#include "learn/auto/cover.hpp"

#include <algorithm>
#include <utility>

#include "learn/auto/doubt.hpp"
#include "learn/grammar/bits.hpp"
#include "sat/maxsat.hpp"

namespace ruleseer::automatic {
namespace {

// With more examples than this to reject, a rule for each would only be a list of them.
constexpr int kMostToCover = 160;
constexpr int kEffortsToFit = 6;
constexpr int kOptionsPerExample = 5;
// What an example costs when no rule rejects it.
constexpr double kUncoveredBits = 30;

struct Option {
  Spare spare;
  Bitset rejects;

  [[nodiscard]] double cost() const { return std::max(1.0, spare.loss); }
};

/// For each example, the rules that reject it at the least cost for each example rejected.
std::vector<Option> best_options(const Catalogue& catalogue, const std::vector<Spare>& spares,
                                 const Rows& examples) {
  std::vector<Option> all;
  std::vector<double> ratios;
  for (const Spare& spare : spares) {
    Option option{spare, Bitset(length(examples))};
    for (const int index : catalogue.breakers(spare.rule, examples)) option.rejects.set(index);
    if (option.rejects.none()) continue;
    ratios.push_back(option.cost() / option.rejects.count());
    all.push_back(std::move(option));
  }
  std::vector<Option> best;
  std::vector<int> offers(examples.size());
  for (const int index : grammar::increasing_order(ratios)) {
    bool wanted = false;
    all[index].rejects.for_each(
        [&](int example) { wanted = offers[example]++ < kOptionsPerExample || wanted; });
    if (wanted) best.push_back(std::move(all[index]));
  }
  return best;
}

/// Weighted set cover as MaxSAT. The options come best first, and the first model takes them so.
std::vector<Option> cheapest_cover(std::vector<Option> options, int examples, Budget budget) {
  sat::MaxSat problem;
  const sat::Literals chosen = problem.solver().new_variables(length(options));
  std::vector<sat::Literals> clauses(examples);
  std::vector<bool> greedy;
  for (int index = 0; index < length(options); ++index) {
    bool needed = false;
    options[index].rejects.for_each([&](int example) {
      needed = needed || clauses[example].empty();
      clauses[example].push_back(chosen[index]);
    });
    greedy.push_back(needed);
    problem.solver().set_phase(chosen[index].is(needed));
    problem.add_soft(~chosen[index], static_cast<sat::Weight>(options[index].cost()));
  }
  for (const sat::Literals& clause : clauses) {
    if (!clause.empty()) problem.solver().add_clause(clause);
  }
  const bool solved = problem.solve(budget) != sat::Outcome::kUnknown;
  std::vector<Option> cover;
  for (int index = 0; index < length(options); ++index) {
    if (solved ? problem.value(chosen[index]) : greedy[index]) {
      cover.push_back(std::move(options[index]));
    }
  }
  return cover;
}

}  // namespace

bool cover_or_doubt(Search& search, Random& random) {
  const Ledger& ledger = search.ledger();
  const Catalogue& catalogue = search.setting().catalogue;
  const int open = length(ledger.unexplained());
  if (open == 0) return false;
  std::vector<Spare> spares;
  if (open <= kMostToCover) {
    search.allow(kEffortsToFit);
    search.consult(propose_combinations, 1, Wanted::kFitting);
    search.consult(propose_pairs, 1, Wanted::kFitting);
    spares = search.spares(true);
  }
  const auto cover_of = [&](const Rows& examples) {
    return cheapest_cover(best_options(catalogue, spares, examples), length(examples),
                          catalogue.budget().capped(search.setting().effort));
  };
  std::vector<Option> cover = cover_of(ledger.unexplained());

  Bitset covered(open);
  double bits = 0;
  for (const Option& option : cover) {
    covered |= option.rejects;
    // The fee guards against chance, and is not all part of the length of a rule.
    bits += option.cost() - (Ledger::kFee / 2);
  }
  bits += kUncoveredBits * (open - covered.count());
  const bool doubts = are_labels_wrong(search, bits, random);
  if (doubts) {
    const Lessons& lessons = ledger.lessons();
    Rows sure;
    for (int index = 0; index < length(lessons.invalid); ++index) {
      if (lessons.invalid_sure[index] && ledger.rejections(index) == 0) {
        sure.push_back(lessons.invalid[index]);
      }
    }
    cover = cover_of(sure);
  }
  for (const Option& option : cover) search.force(option.spare);
  return doubts;
}

}  // namespace ruleseer::automatic
