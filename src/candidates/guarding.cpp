#include "candidates/guarding.hpp"

#include <algorithm>

#include "base/order.hpp"

namespace ruleseer::candidates {
namespace {

using Kind = Given::Kind;
using PricedGuards = std::vector<Priced<Tests>>;

// Rules about one person on one day are many, and few of them are meant.
constexpr double kPairBits = 4;

/// Adds each of the guards again, with each of the tests.
void add_products(PricedGuards& all, const PricedGuards& guards, const PricedTests& tests,
                  double extra = 1) {
  for (const auto& [guard, guard_bits] : guards) {
    for (const auto& [test, bits] : tests) {
      all.push_back({guard, guard_bits + bits + extra});
      all.back().part.push_back(test);
    }
  }
}

/// Guards on who and when. A cell alone may have both.
void add_labels(PricedGuards& all, const Survey& survey, const Anchors& anchors,
                const Vocabulary& words) {
  const PricedGuards none{{}};
  for (const Vocabulary::Labels& labels : words.labels) {
    if (!anchors.are_cells && std::ranges::count(anchors.clues, labels.kind) == 0) continue;
    PricedGuards each;
    add_products(each, none, labels.each);
    all.insert(all.end(), each.begin(), each.end());
    if (!anchors.are_cells) add_products(all, none, labels.spans);
    for (const Vocabulary::Labels& other : words.labels) {
      if (anchors.are_cells && survey.selection.kind == nullptr && labels.kind == Kind::kRows &&
          other.kind == Kind::kColumns && !words.pairs_rows_with_columns)
        add_products(all, each, other.each, kPairBits);
    }
  }
}

/// Tests of the anchor's own value.
PricedTests own_tests(const Survey& survey, const Anchors& anchors, const Vocabulary& words) {
  if (survey.each_value) return words.kinds;
  if (!anchors.are_cells || survey.selection.kind == nullptr) return {};
  PricedTests tests = anchors.takes_any_value ? words.values : words.kinds;
  if (words.has_integers && words.kinds.empty())
    tests.push_back({{.negated = true, .values = {Value(0)}}, 3});
  return tests;
}

}  // namespace

PricedGuards guards_for(const Survey& survey, const Anchors& anchors, const Vocabulary& words) {
  PricedGuards fixed{{}};
  for (const auto& [test, bits] : words.clues) {
    if (words.is_of(test, anchors.clues)) fixed.push_back({{test}, bits + 1});
  }
  const Selection& selection = survey.selection;
  if (anchors.are_cells && selection.moves.empty() && selection.marks.empty() && !survey.some)
    fixed.insert(fixed.end(), words.places.begin(), words.places.end());
  add_labels(fixed, survey, anchors, words);
  PricedGuards all = fixed;
  add_products(all, fixed, own_tests(survey, anchors, words));
  return cheapest_first(std::move(all));
}

}  // namespace ruleseer::candidates
