#pragma once

#include "model/checker.hpp"
#include "support/labelling.hpp"
#include "support/random_model.hpp"

namespace ruleseer::testing {

/// Random rows with blanks, labelled by a random model but sometimes wrongly. Some are sure.
inline Examples random_examples(const Model& model, Random& random, double wrong, double sure = 0) {
  const Checker checker(model);
  Examples examples(model.schema.width());
  for (int left = 1 + random.below(random.chance(0.2) ? 150 : 20); left > 0; --left) {
    const Row row = random_row(random, model.schema, 0.1);
    examples.add(row, {checker.accepts(row) != random.chance(wrong), random.chance(sure)});
  }
  return examples;
}

/// Whether the examples at these indexes cannot be fitted, and can be without any one of them.
template <class Fits>
bool is_minimal_conflict(const Examples& examples, const std::vector<int>& indexes,
                         const Fits& fits) {
  for (const int spare : indexes) {
    std::vector<int> others = indexes;
    std::erase(others, spare);
    if (!fits(examples.subset(others))) return false;
  }
  return !fits(examples.subset(indexes));
}

}  // namespace ruleseer::testing
