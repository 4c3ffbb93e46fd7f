#pragma once

#include <optional>
#include <span>

#include "base/random.hpp"
#include "learn/tacq/conditions.hpp"

namespace ruleseer::tacq {

/// A rule that stays inside the network, with the new attribute that it needs, if any.
struct Proposal {
  /// The set whose relation the rule applies.
  int set = 0;
  /// A new attribute is numbered after the known ones.
  Conditions conditions;
  int cover = 0;
  Attribute attribute;
  int width = 1;
};

/// The template so far, against the network that it is learned from.
struct Draft {
  std::vector<ConstraintSet> sets;
  Attributes attributes;
};

/// The rule over the known attributes that adds the most constraints, if that is `at_least`.
std::optional<Proposal> best_rule(const Draft& draft, int at_least, Random& random, Budget& budget);

/// A new attribute with its first rule, by maximum cover above expectation (MCAE). Rules that
/// cannot add `at_least` constraints are not looked for.
std::optional<Proposal> guess_attribute(const Draft& draft, const Shape& shape, int at_least,
                                        Random& random, Budget& budget);

/// Of the proposals, the first that maximises cover − (width − 1) × c* ÷ (cells − 1), where c* is
/// the greatest cover.
const Proposal& most_above_expectation(std::span<const Proposal> proposals, int cells);

}  // namespace ruleseer::tacq
