#pragma once

#include <vector>

#include "learn/learning.hpp"
#include "learn/tree/decision_tree.hpp"

namespace ruleseer {

struct ClassifierResult {
  /// One forbidden combination for each leaf that says "invalid".
  Learned learned;
  DecisionTree tree;
  /// For each node, whether it is anything but a leaf that says "invalid".
  std::vector<bool> says_valid;

  /// The tree's verdict. At a blank cell a row goes on if one answer would reject it outright, and
  /// is otherwise valid. Nothing rejects a row with no filled cell.
  [[nodiscard]] bool accepts(RowView row) const;
};

/// ClassAcq (Prestwich, Freuder, O'Sullivan and Browne, 2019) with a decision tree. A leaf follows
/// its sure examples, or else the majority. The rules agree with the tree on every row within the
/// domains.
ClassifierResult learn_classacq(const Task& task, TreeLimits limits);

enum class Classifier : std::uint8_t { kTree, kSvm, kNearest, kHull };

/// ClassAcq with any classifier but the tree, as `most` rules at most. They agree with it on every
/// full row within the domains. A hull needs cells of integers.
Learned learn_classacq(const Task& task, Classifier classifier, int most);

/// The values of a test's cell that pass it.
ValueSet passing_values(const DecisionTree::Test& test, const Schema& schema);

}  // namespace ruleseer
