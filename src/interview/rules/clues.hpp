#pragma once

#include "interview/rules/hypotheses.hpp"

namespace ruleseer::interview {

/// The cells that clues which keep them apart join together, if a chain of such clues does.
class Groups {
 public:
  explicit Groups(const Hypotheses& hypotheses);

  /// Whether it is a clue of that sort between two cells of one group.
  [[nodiscard]] bool holds(int rule) const;
  /// Joins the groups of its cells, if it is such a clue.
  void join(int rule);
  /// Those of three cells or more.
  [[nodiscard]] Scopes all() const;

 private:
  [[nodiscard]] bool keeps_apart(int rule) const;

  const Hypotheses& hypotheses_;
  std::vector<int> group_of_;
};

/// The bits against each hypothesis, given the rules that are established, oldest first.
///
/// Clues come in sets, so their odds are estimated from those found and those ruled out: first for
/// each relation, and then for each distance between the cells. Two cells of one group count as a
/// distance of their own. So a jigsaw's regions come to be expected whole, and a graph's edges not.
std::vector<double> prior_bits(const Hypotheses& hypotheses, const Rules& established);

}  // namespace ruleseer::interview
