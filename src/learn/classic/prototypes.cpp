#include "learn/classic/prototypes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <string>

#include "base/error.hpp"

namespace ruleseer {
namespace {

using Distance = std::int64_t;

constexpr Distance kFar = std::numeric_limits<Distance>::max();
// The distance across one cell's range. Every range up to 16 divides it.
constexpr double kAcross = 720'720;
constexpr Work kWorkPerStep = 12;
constexpr Work kWorkPerNode = 300;
// The search is as deep as the row is long, and a browser's stack is small.
constexpr int kMostCells = 500;
constexpr std::int64_t kMostDistances = 20'000'000;

[[noreturn]] void refuse(const std::string& limit) {
  throw Error(
      ErrorCode::kLimitExceeded,
      "This classifier is too large to state exactly as rules; the limit is " + limit + ".");
}

/// Unfolds the classifier into a reduced decision diagram, a cell at a time, until bounds on the
/// distances settle the verdict. Each path to "invalid" is a rule.
class Unfolder {
 public:
  Unfolder(const std::vector<Prototype>& prototypes, const Schema& schema, int most, Budget& budget)
      : prototypes_(prototypes), schema_(schema), most_(most), budget_(budget) {
    for (const Prototype& prototype : prototypes) {
      std::vector<Bounds>& rest = rests_.emplace_back(schema.width() + 1);
      for (int cell = schema.width() - 1; cell >= 0; --cell) {
        const auto [low, high] = std::ranges::minmax(prototype.distances[cell]);
        rest[cell] = {rest[cell + 1].low + low, rest[cell + 1].high + high};
      }
    }
  }

  std::vector<Rule> rules() {
    std::vector<Contender> all;
    for (int index = 0; index < length(prototypes_); ++index) all.push_back({index, 0});
    const int root = unfold(0, all);
    if (root == kInvalid) return {{Combination{{all_values(schema_.values.size())}}, Everything{}}};
    list_paths(root);
    return std::move(rules_);
  }

 private:
  struct Bounds {
    Distance low = 0;
    Distance high = 0;
  };
  /// A prototype that may still be the nearest, and its distance so far.
  struct Contender {
    int index = 0;
    Distance distance = 0;
  };
  /// A cell, then the node that each of its values leads to.
  using Node = std::vector<int>;

  static constexpr int kValid = -1;
  static constexpr int kInvalid = -2;

  int unfold(int cell, std::vector<Contender> contenders) {
    if (!budget_.spend(kWorkPerNode + (kWorkPerStep * length(contenders)))) {
      throw Error(
          ErrorCode::kTimeLimit,
          "The classifier could not be stated as rules in time. It may have too many cells; "
          "otherwise a larger timeLimitMs may help.");
    }
    // For each label, the least distance that it may have and the least that it is sure to.
    std::array<Bounds, 2> best{{{kFar, kFar}, {kFar, kFar}}};
    for (const auto& [index, distance] : contenders) {
      Bounds& own = best[prototypes_[index].valid ? 1 : 0];
      own = {std::min(own.low, distance + rests_[index][cell].low),
             std::min(own.high, distance + rests_[index][cell].high)};
    }
    if (best[1].high <= best[0].low) return kValid;
    if (best[0].high < best[1].low) return kInvalid;
    std::erase_if(contenders, [&](const Contender& each) {
      return each.distance + rests_[each.index][cell].low > std::min(best[0].high, best[1].high);
    });
    Node node{cell};
    for (int at = 0; at < length(schema_.domain(Variable(cell))); ++at) {
      std::vector<Contender> further = contenders;
      for (auto& [index, distance] : further) distance += prototypes_[index].distances[cell][at];
      node.push_back(unfold(cell + 1, std::move(further)));
    }
    if (std::count(node.begin() + 1, node.end(), node[1]) == length(node) - 1) return node[1];
    const auto [entry, is_new] = numbers_.try_emplace(node, length(nodes_));
    if (is_new) nodes_.push_back(std::move(node));
    // There are about as many paths as nodes at the least.
    if (length(nodes_) > most_ * std::int64_t{schema_.width()}) refuse_so_many();
    return entry->second;
  }

  void list_paths(int number) {
    if (number == kInvalid) rules_.push_back({path_, Listed{{cells_}}});
    if (length(rules_) > most_) refuse_so_many();
    if (number < 0) return;
    const Node& node = nodes_[number];
    const auto cell = Variable(node[0]);
    std::map<int, ValueSet> branches;
    for (int at = 1; at < length(node); ++at)
      branches[node[at]].push_back(schema_.domain(cell)[at - 1]);
    cells_.push_back(cell);
    for (const auto& [next, values] : branches) {
      path_.forbidden.push_back(values);
      list_paths(next);
      path_.forbidden.pop_back();
    }
    cells_.pop_back();
  }

  [[noreturn]] void refuse_so_many() const {
    refuse(std::to_string(most_) + " rules, set by maxLeaves");
  }

  const std::vector<Prototype>& prototypes_;
  const Schema& schema_;
  int most_;
  Budget& budget_;
  // For each prototype and cell, bounds on what that cell and the later ones add.
  std::vector<std::vector<Bounds>> rests_;
  std::vector<Node> nodes_;
  std::map<Node, int> numbers_;
  Scope cells_;
  Combination path_;
  std::vector<Rule> rules_;
};

std::vector<Distance> distances_from(Value own, Variable cell, const Schema& schema) {
  const ValueSet& domain = schema.domain(cell);
  const ValueTable& values = schema.values;
  const bool has_numbers = schema.has_numbers({&cell, 1});
  const double range = values.number(domain.back()) - values.number(domain.front());
  std::vector<Distance> distances;
  for (const Value value : domain) {
    const double apart = std::abs(values.number(value) - values.number(own)) / range;
    distances.push_back(
        value == own ? 0 : std::llround(kAcross * (has_numbers && apart < 1 ? apart : 1)));
  }
  return distances;
}

}  // namespace

bool is_nearest_valid(const std::vector<Prototype>& prototypes, const Schema& schema, RowView row) {
  std::array nearest{kFar, kFar};
  for (const Prototype& prototype : prototypes) {
    Distance distance = 0;
    for (const Variable cell : all_variables(length(row))) {
      const ValueSet& domain = schema.domain(cell);
      distance += prototype.distances[cell][std::ranges::find(domain, row[cell]) - domain.begin()];
    }
    Distance& own = nearest[prototype.valid ? 1 : 0];
    own = std::min(own, distance);
  }
  return nearest[1] <= nearest[0];
}

std::vector<Rule> forbid_nearest_invalid(const std::vector<Prototype>& prototypes,
                                         const Schema& schema, int most, Budget& budget) {
  if (schema.width() > kMostCells) refuse(std::to_string(kMostCells) + " cells");
  return Unfolder(prototypes, schema, most, budget).rules();
}

std::vector<Prototype> nearest_neighbours(const Task& task) {
  const Examples& examples = task.examples;
  const std::vector<int> firsts = examples.first_occurrences();
  std::map<int, std::int64_t> votes;
  for (int index = 0; index < examples.size(); ++index) {
    if (std::ranges::count(examples.row(index), kBlank) > 0) continue;
    const int weight = examples.label(index).sure ? examples.size() : 1;
    votes[firsts[index]] += examples.valid(index) ? weight : -weight;
  }
  std::int64_t values = 0;
  for (const VariableInfo& variable : task.schema.variables) values += length(variable.domain) + 4;
  if (values * length(votes) > kMostDistances)
    refuse(std::to_string(kMostDistances / values) + " different examples of this size");
  std::vector<Prototype> prototypes;
  for (const auto& [index, vote] : votes) {
    Prototype& prototype = prototypes.emplace_back(Prototype{vote >= 0, {}});
    for (const Variable cell : all_variables(examples.width()))
      prototype.distances.push_back(distances_from(examples.row(index)[cell], cell, task.schema));
  }
  return prototypes;
}

}  // namespace ruleseer
