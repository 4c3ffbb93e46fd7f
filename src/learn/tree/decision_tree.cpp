#include "learn/tree/decision_tree.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace ruleseer {
namespace {

struct Tally {
  int rows = 0;
  int valid = 0;

  /// Half the Gini impurity, weighted by the rows.
  [[nodiscard]] double impurity() const {
    return rows == 0 ? 0 : static_cast<double>(valid) * (rows - valid) / rows;
  }
};

/// Finds the best test for a node. It keeps the features column by column, so that a node reads
/// one short array at a time.
class Splitter {
 public:
  Splitter(const Examples& examples, std::span<const FeatureKind> kinds, int min_leaf)
      : kinds_(kinds), min_leaf_(min_leaf), columns_(kinds.size(), Row(examples.size())) {
    int greatest = 0;
    for (int row = 0; row < examples.size(); ++row) {
      valid_.push_back(examples.valid(row) ? 1 : 0);
      const RowView cells = examples.row(row);
      for (int feature = 0; feature < length(kinds); ++feature) {
        columns_[feature][row] = cells[feature];
        greatest = std::max<int>(greatest, cells[feature]);
      }
    }
    tallies_.resize(greatest + 1);
  }

  /// A split that gains nothing is still made: below it may lie one that does, as in x = y.
  std::optional<DecisionTree::Test> best_test(std::span<const int> rows, Budget& budget) {
    best_.reset();
    for (int feature = 0; feature < length(kinds_); ++feature) {
      try_feature(feature, rows);
      budget.spend(3 * length(rows) + 40 * length(present_));
    }
    return best_;
  }

  [[nodiscard]] Value cell(int row, int feature) const { return columns_[feature][row]; }

 private:
  void try_feature(int feature, std::span<const int> rows) {
    Tally filled;
    // A row that stops at a blank breaks no constraint, so an invalid one there is an error.
    int stranded = 0;
    present_.clear();
    for (const int row : rows) {
      const Value value = columns_[feature][row];
      if (value == kBlank) {
        stranded += 1 - valid_[row];
        continue;
      }
      Tally& tally = tallies_[value];
      if (tally.rows++ == 0) present_.push_back(value);
      tally.valid += valid_[row];
      ++filled.rows;
      filled.valid += valid_[row];
    }
    sort_present(kinds_[feature]);
    try_cuts(feature, filled, stranded);
    for (const Value value : present_) tallies_[value] = {};
  }

  /// With two classes, the best split of a category is a cut in its values sorted by valid share.
  void sort_present(FeatureKind kind) {
    // A key is the share, as a 47-bit fraction, then the value in 16 bits.
    keys_.clear();
    for (const Value value : present_) {
      const Tally tally = tallies_[value];
      const double share = kind == FeatureKind::kOrdered ? 0 : 0x1p47 * tally.valid / tally.rows;
      keys_.push_back(static_cast<std::uint64_t>(share) << 16U | static_cast<std::uint16_t>(value));
    }
    std::sort(keys_.begin(), keys_.end());
    for (int index = 0; index < length(keys_); ++index) {
      present_[index] = Value(static_cast<std::uint16_t>(keys_[index]));
    }
  }

  void try_cuts(int feature, Tally filled, int stranded) {
    Tally passing;
    int best_cut = 0;
    for (int cut = 1; cut < length(present_); ++cut) {
      passing.rows += tallies_[present_[cut - 1]].rows;
      passing.valid += tallies_[present_[cut - 1]].valid;
      const Tally failing{filled.rows - passing.rows, filled.valid - passing.valid};
      if (std::min(passing.rows, failing.rows) < min_leaf_) continue;
      const double impurity = passing.impurity() + failing.impurity() + stranded;
      if ((best_ || best_cut > 0) && impurity >= best_impurity_) continue;
      best_impurity_ = impurity;
      best_cut = cut;
    }
    if (best_cut == 0) return;
    best_ = {feature, {}, std::midpoint<int>(present_[best_cut - 1], present_[best_cut])};
    if (kinds_[feature] == FeatureKind::kCategorical) {
      best_->among = make_set({present_.begin(), present_.begin() + best_cut});
    }
  }

  std::span<const FeatureKind> kinds_;
  int min_leaf_;
  std::vector<Row> columns_;
  std::vector<std::uint8_t> valid_;
  // By value; all zero between features.
  std::vector<Tally> tallies_;
  std::vector<Value> present_;
  std::vector<std::uint64_t> keys_;
  std::optional<DecisionTree::Test> best_;
  double best_impurity_ = 0;
};

}  // namespace

DecisionTree::DecisionTree(const Examples& examples, std::span<const FeatureKind> kinds,
                           Budget& budget, TreeLimits limits) {
  struct Growing {
    std::vector<int> rows;
    int depth;
  };
  std::vector<Growing> growing;
  const auto add_node = [&](std::vector<int> rows, int depth) {
    Node& node = nodes_.emplace_back();
    node.rows = length(rows);
    for (const int row : rows) node.valid_rows += examples.valid(row) ? 1 : 0;
    growing.push_back({std::move(rows), depth});
  };
  std::vector<int> all_rows(examples.size());
  std::iota(all_rows.begin(), all_rows.end(), 0);
  add_node(std::move(all_rows), 0);

  Work tests_on_paths = 0;
  Splitter splitter(examples, kinds, limits.min_leaf);
  for (int index = 0; index < length(nodes_); ++index) {
    const auto [rows, depth] = std::move(growing[index]);
    const int valid = nodes_[index].valid_rows;
    if (valid == 0 || valid == length(rows) || depth == limits.max_depth) continue;
    complete_ = !budget.exhausted() && length(nodes_) + 2 <= limits.max_nodes;
    if (!complete_) break;
    auto test = splitter.best_test(rows, budget);
    if (!test) continue;
    std::vector<int> passing;
    std::vector<int> failing;
    for (const int row : rows) {
      const Value value = splitter.cell(row, test->feature);
      if (value != kBlank) (test->passes(value) ? passing : failing).push_back(row);
    }
    nodes_[index].test = std::move(*test);
    nodes_[index].passing = length(nodes_);
    add_node(std::move(passing), depth + 1);
    add_node(std::move(failing), depth + 1);
    tests_on_paths += depth + 2;
    budget.reserve(limits.reserved_per_test * tests_on_paths);
  }
}

int DecisionTree::reach(RowView row, int start) const {
  for (int index = start;;) {
    const Node& node = nodes_[index];
    if (node.is_leaf() || row[node.test.feature] == kBlank) return index;
    index = node.test.passes(row[node.test.feature]) ? node.passing : node.failing();
  }
}

double DecisionTree::probability(RowView row) const {
  const Node& node = nodes_[reach(row)];
  return node.rows == 0 ? 0 : static_cast<double>(node.valid_rows) / node.rows;
}

}  // namespace ruleseer
