#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "candidates/specimens.hpp"
#include "learn/auto/auto.hpp"

namespace ruleseer::automatic {

/// An example, as its board and its place among that board's.
struct ExampleId {
  int board = 0;
  int index = 0;
  auto operator<=>(const ExampleId&) const = default;
};

/// The distinct examples in random order, but for the sure ones, which come first.
std::vector<ExampleId> distinct_examples(const Study& study, Random& random);

/// The rule that says best which numbers the cells hold on boards with givens or of several sizes,
/// such as "from 1 to the number of columns", if one does better than listing the values seen.
std::optional<Rule> find_numbering(const Study& study);

/// As many of the examples as one search can afford, from the front. Each board that declares no
/// domain has the values that the numbering allows.
candidates::Specimens take_specimens(const Study& study, const std::vector<ExampleId>& examples,
                                     const std::optional<Rule>& numbering);

}  // namespace ruleseer::automatic
