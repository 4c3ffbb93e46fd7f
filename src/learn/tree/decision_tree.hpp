#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "model/examples.hpp"

namespace ruleseer {

/// An ordered feature is split at a threshold, and a categorical one into two sets of values.
enum class FeatureKind : std::uint8_t { kOrdered, kCategorical };

struct TreeLimits {
  int max_depth = std::numeric_limits<int>::max();
  /// The fewest rows that a split may leave on either side.
  int min_leaf = 1;
  /// Growth ends at this size, as it does when the budget ends.
  int max_nodes = std::numeric_limits<int>::max();
  /// The work to reserve for each test on the path to each leaf.
  Work reserved_per_test = 0;
};

/// A classification tree for two classes, grown by Gini impurity (CART: Breiman, Friedman, Olshen
/// and Stone, 1984). Each column of the examples is a feature, held as a non-negative code, and the
/// class is the label `valid`. Each level of the tree takes time linear in the rows.
class DecisionTree {
 public:
  struct Test {
    int feature = 0;
    /// The values that pass a categorical test. Empty for an ordered one.
    ValueSet among;
    /// The greatest value that passes an ordered test.
    int at_most = 0;

    [[nodiscard]] bool passes(Value value) const {
      return among.empty() ? value <= at_most : contains(among, value);
    }
  };

  struct Node {
    /// The training rows that reach the node, and how many of them are valid.
    int rows = 0;
    int valid_rows = 0;
    Test test;
    /// The child for rows that pass the test; the next node is for those that fail. 0 in a leaf.
    int passing = 0;

    [[nodiscard]] bool is_leaf() const { return passing == 0; }
    [[nodiscard]] int failing() const { return passing + 1; }
  };

  /// Grows level by level until every leaf is pure or cannot be split, or the budget ends.
  DecisionTree(const Examples& examples, std::span<const FeatureKind> kinds, Budget& budget,
               TreeLimits limits = {});

  /// The index of the leaf that a row reaches, or of the first node that tests one of its blank
  /// cells.
  [[nodiscard]] int reach(RowView row, int start = 0) const;
  /// The share of valid rows in that node; 0 for a tree grown on no rows.
  [[nodiscard]] double probability(RowView row) const;

  /// The root comes first, and every node before its children.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// Whether it finished growing within the budget and the limit on nodes.
  [[nodiscard]] bool is_complete() const { return complete_; }

 private:
  std::vector<Node> nodes_;
  bool complete_ = true;
};

}  // namespace ruleseer
