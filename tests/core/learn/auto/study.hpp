#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "learn/auto/auto.hpp"
#include "model/checker.hpp"
#include "solve/solve.hpp"
#include "support/labelling.hpp"

// What the tests of the default learner share.

namespace ruleseer::testing {

/// Random solutions of a model, each followed by a near miss.
inline Examples examples_of(const Model& model, int count, std::uint64_t seed = 1) {
  Random random(seed);
  Budget budget = Budget::unlimited();
  const std::vector<Row> rows = solve::sample(model, count / 2, random, budget);
  std::size_t next = 0;
  return solutions_and_near_misses(model, count, random,
                                   [&] { return rows[next++ % rows.size()]; });
}

inline Schema without_shape(Schema schema) {
  schema.shape = {schema.width()};
  schema.axes.clear();
  return schema;
}

/// The examples of one board, with what the learner needs besides.
class OneBoard {
 public:
  OneBoard(const Schema& schema, const Examples& examples, Work work = automatic::kDefaultWork)
      : data_{schema, examples, std::vector<int>(examples.size())}, budget_(Budget::of_work(work)) {
    std::iota(data_.indexes.begin(), data_.indexes.end(), 0);
  }

  automatic::Study study() {
    return {{&data_, 1}, data_.board.shape.size() > 1, 0, budget_, observer_};
  }
  [[nodiscard]] std::vector<int> misjudged(const std::vector<Rule>& rules) const {
    return Checker(data_.board, rules).misjudged(data_.examples);
  }

 private:
  BoardExamples data_;
  Budget budget_;
  Observer observer_;
};

inline automatic::Result study(const Schema& schema, const Examples& examples,
                               const automatic::Advice& advice = {}) {
  return automatic::learn(OneBoard(schema, examples).study(), advice);
}

/// The solutions and near misses of the target on which the rules disagree with it.
inline int disagreements(const Model& target, const std::vector<Rule>& rules) {
  Random random(99);
  Budget budget = Budget::unlimited();
  const Checker checker(target.schema, rules);
  const auto accepted = [&](const Row& row) { return checker.accepts(row); };
  const std::vector<Row> solutions = solve::sample(target, 20, random, budget);
  return static_cast<int>(
      std::ssize(solutions) - std::ranges::count_if(solutions, accepted) +
      std::ranges::count_if(solve::near_misses(target, 30, random, budget), accepted));
}

inline int count_rules(const automatic::Result& result, Evidence::Strength strength) {
  return static_cast<int>(std::ranges::count_if(
      result.learned.rules, [&](const Rule& rule) { return rule.evidence->strength == strength; }));
}

/// The examples with each label replaced by `label(index, old label)`.
template <class Relabel>
Examples relabelled(const Examples& examples, const Relabel& label) {
  Examples changed(examples.width());
  for (int index = 0; index < examples.size(); ++index) {
    changed.add(examples.row(index), label(index, examples.label(index)));
  }
  return changed;
}

}  // namespace ruleseer::testing
