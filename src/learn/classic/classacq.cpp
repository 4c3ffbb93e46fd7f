#include "learn/classic/classacq.hpp"

#include <algorithm>

#include "learn/classic/hull.hpp"
#include "learn/classic/hyperplane.hpp"
#include "model/checker.hpp"

namespace ruleseer {
namespace {

using Node = DecisionTree::Node;

/// So many values of a domain cost as much to return as a cell.
constexpr int kValuesPerCell = 8;

bool is_empty(RowView row) { return std::ranges::count(row, kBlank) == length(row); }

std::vector<FeatureKind> feature_kinds(const Schema& schema) {
  std::vector<FeatureKind> kinds;
  for (const Variable cell : all_variables(schema.width())) {
    kinds.push_back(schema.has_numbers({&cell, 1}) ? FeatureKind::kOrdered
                                                   : FeatureKind::kCategorical);
  }
  return kinds;
}

std::vector<bool> verdicts(const DecisionTree& tree, const Examples& examples) {
  std::vector<bool> says_valid;
  for (const Node& node : tree.nodes()) {
    says_valid.push_back(!node.is_leaf() || 2 * node.valid_rows >= node.rows);
  }
  for (const bool valid : {false, true}) {
    for (const int example : examples.labelled(valid)) {
      if (!examples.label(example).sure) continue;
      const int node = tree.reach(examples.row(example));
      if (tree.nodes()[node].is_leaf()) says_valid[node] = valid;
    }
  }
  return says_valid;
}

/// The child that a test need not be stated for, or 0. That is so when the other child rejects all
/// rows anyway, as long as no example stopped at the test for a blank cell.
int bypass(const ClassifierResult& result, const Node& node) {
  const std::vector<Node>& nodes = result.tree.nodes();
  if (nodes[node.passing].rows + nodes[node.failing()].rows != node.rows) return 0;
  const int rest = nodes[node.passing].is_leaf() ? node.failing() : node.passing;
  const int other = node.passing + node.failing() - rest;
  return !nodes[rest].is_leaf() && !result.says_valid[other] ? rest : 0;
}

/// The path to a leaf, with the tests on each cell joined.
Rule forbid_path(const ClassifierResult& result, const std::vector<int>& parents, int leaf,
                 const Schema& schema) {
  if (leaf == 0) return {Combination{{all_values(schema.values.size())}}, Everything{}};
  Scope cells;
  Combination combination;
  const auto values_of = [&](Variable cell) -> ValueSet& {
    const auto place = std::ranges::lower_bound(cells, cell) - cells.begin();
    if (place == length(cells) || cells[place] != cell) {
      cells.insert(cells.begin() + place, cell);
      combination.forbidden.insert(combination.forbidden.begin() + place, schema.domain(cell));
    }
    return combination.forbidden[place];
  };
  for (int node = leaf; node != 0; node = parents[node]) {
    const Node& parent = result.tree.nodes()[parents[node]];
    if (bypass(result, parent) == node) continue;
    std::erase_if(values_of(Variable(parent.test.feature)), [&](Value value) {
      return parent.test.passes(value) != (node == parent.passing);
    });
  }
  return {std::move(combination), Listed{{cells}}};
}

/// No constraint rejects an empty row, nor one whose filled cells all recur in a sure valid row.
std::vector<int> sure_conflict(const Examples& examples, int invalid) {
  const RowView row = examples.row(invalid);
  if (is_empty(row)) return {invalid};
  const auto is_kept = [](Value value, Value other) { return value == kBlank || value == other; };
  for (const int valid : examples.labelled(true)) {
    if (examples.label(valid).sure && std::ranges::equal(row, examples.row(valid), is_kept)) {
      return {std::min(valid, invalid), std::max(valid, invalid)};
    }
  }
  return {};
}

/// From the suspects, which are the examples that the rules misjudge.
void set_status(const Examples& examples, bool is_complete, Learned& learned) {
  const auto overruled = std::ranges::find_if(
      learned.suspects, [&](int example) { return examples.label(example).sure; });
  if (learned.suspects.empty()) {
    learned.status = Status::kConsistent;
  } else if (overruled != learned.suspects.end()) {
    learned.suspects = sure_conflict(examples, *overruled);
    if (!learned.suspects.empty()) learned.status = Status::kContradictory;
  } else if (is_complete) {
    learned.status = Status::kNoisy;
  } else {
    learned.suspects.clear();
  }
}

}  // namespace

bool ClassifierResult::accepts(RowView row) const {
  int node = tree.reach(row);
  while (!tree.nodes()[node].is_leaf()) {
    const int next = bypass(*this, tree.nodes()[node]);
    if (next == 0) return true;
    node = tree.reach(row, next);
  }
  return says_valid[node] || is_empty(row);
}

ValueSet passing_values(const DecisionTree::Test& test, const Schema& schema) {
  ValueSet values = schema.domain(Variable(test.feature));
  std::erase_if(values, [&](Value value) { return !test.passes(value); });
  return values;
}

ClassifierResult learn_classacq(const Task& task, TreeLimits limits) {
  // A test becomes a cell of a rule, with some of the values.
  limits.reserved_per_test =
      kWorkPerResultCell * (1 + (task.schema.values.size() / kValuesPerCell));
  task.observer.report({"tree"});
  ClassifierResult result{{}, {task.examples, feature_kinds(task.schema), task.budget, limits}, {}};
  result.says_valid = verdicts(result.tree, task.examples);
  const std::vector<Node>& nodes = result.tree.nodes();
  std::vector<int> parents(nodes.size());
  for (int node = 0; node < length(nodes); ++node) {
    if (!nodes[node].is_leaf()) {
      parents[nodes[node].passing] = parents[nodes[node].failing()] = node;
    } else if (!result.says_valid[node]) {
      result.learned.rules.push_back(forbid_path(result, parents, node, task.schema));
    }
  }
  for (int example = 0; example < task.examples.size(); ++example) {
    if (result.accepts(task.examples.row(example)) != task.examples.valid(example))
      result.learned.suspects.push_back(example);
  }
  set_status(task.examples, result.tree.is_complete(), result.learned);
  return result;
}

Learned learn_classacq(const Task& task, Classifier classifier, int most) {
  task.observer.report({"classifier"});
  Learned learned;
  if (classifier == Classifier::kHull) {
    learned.rules = convex_hull(task, most);
  } else if (classifier == Classifier::kNearest) {
    learned.rules =
        forbid_nearest_invalid(nearest_neighbours(task), task.schema, most, task.budget);
  } else {
    const Hyperplane plane = learn_hyperplane(task);
    const bool is_sum = task.schema.has_integers(all_variables(task.schema.width())) &&
                        std::ranges::count(plane.weights, 0) < length(plane.weights);
    learned.rules =
        is_sum ? std::vector{linear_rule(plane.weights, Op::kGe, plane.bound)}
               : forbid_nearest_invalid(plane.as_prototypes(), task.schema, most, task.budget);
  }
  learned.suspects = Checker(task.schema, learned.rules).misjudged(task.examples);
  set_status(task.examples, true, learned);
  return learned;
}

}  // namespace ruleseer
