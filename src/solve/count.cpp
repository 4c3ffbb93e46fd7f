// Counts solutions by depth-first search over the solver's unit propagation, with no clause for
// each solution found. Two things let it count far more rows than it visits: cells that no longer
// share a scope are counted apart (Bayardo and Pehoushek, 2000), and when no rule tells values
// apart, one unused value stands for all of them (Van Hentenryck and others, 2003).

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>
#include <variant>

#include "base/bitset.hpp"
#include "model/checker.hpp"
#include "solve/incidence.hpp"
#include "solve/search.hpp"
#include "solve/solve.hpp"

namespace ruleseer::solve {
namespace {

// After this many dead ends with no solution, clause learning decides each branch before it is
// searched, until one has a solution.
constexpr int kPatience = 200;
// Grouping cells takes time in proportion to their number, so one in this many is decided at a
// time.
constexpr int kCellsPerDecision = 64;
constexpr Work kWorkPerNode = 200;
constexpr Work kWorkPerValue = 3;

/// Whether renaming the values turns every solution into another.
bool values_are_interchangeable(const Model& model) {
  const int value_count = model.schema.values.size();
  const auto blind = Overloaded{
      [](const AllDifferent&) { return true; },
      [](const NotAllEqual&) { return true; },
      [](const DifferentSequences&) { return true; },
      [](const Compare& compare) { return !is_order(compare.op); },
      [&](const Count& count) { return count.each && length(count.values) == value_count; },
      [](const auto&) { return false; },
  };
  const auto takes_all = [&](const VariableInfo& cell) {
    return length(cell.domain) == value_count;
  };
  return std::ranges::all_of(model.schema.variables, takes_all) &&
         std::ranges::all_of(model.rules,
                             [&](const Rule& rule) { return std::visit(blind, rule.relation); });
}

/// The least factor that takes `known` to the limit.
std::int64_t factor_to_reach(std::int64_t limit, std::int64_t known) {
  return (limit + known - 1) / known;
}

/// Cells that scopes connect.
struct Component {
  Bitset cells;
  /// Those to decide before looking at the rest again. The first has the fewest values left.
  Scope next;
  bool lone = false;
};

// The search goes one level deeper for each cell, which a browser's call stack cannot hold. So its
// two steps are frames on a stack of its own. Each counts up to its limit.

/// The ways to fill some cells: the product over their components.
struct Product {
  std::vector<Component> parts;
  std::int64_t limit;
  std::int64_t count = 1;
  int parts_begun = 0;
};

/// The ways to fill a component: the sum over the values of the cell `part.next[decided]`.
struct Branching {
  const Component& part;
  int decided;
  std::int64_t limit;
  /// The length of the path before this decision.
  int depth;
  /// The place in the domain where the values begin to be tried.
  int first;
  std::int64_t count = 0;
  int values_begun = 0;
  bool tried_unused = false;
  /// The value being tried, and how many values it stands for.
  Value value = kBlank;
  int copies = 1;
};

/// The count of a frame that has ended.
using Ended = std::optional<std::int64_t>;

class Counter {
 public:
  Counter(const Model& model, Budget& budget)
      : schema_(model.schema),
        budget_(budget),
        incidence_(model),
        encoder_(schema_, solver_, incidence_.bound_cells(), budget),
        neighbours_(schema_.width(), schema_.width()),
        symmetric_(values_are_interchangeable(model)),
        row_(schema_.width(), kBlank),
        values_left_(schema_.width()),
        uses_(schema_.values.size()),
        unused_(schema_.values.size()) {
    post_within(encoder_, model, budget);
    for (int rule = 0; rule < length(model.rules); ++rule) {
      for (const Scope& scope : incidence_.scopes(rule)) connect(scope);
    }
    // Propagation does not enforce what a theory does, so whole rows are checked instead.
    if (solver_.has_theory()) {
      connect(encoder_.encoded());
      checker_.emplace(schema_, model.rules);
    }
  }

  std::int64_t count(std::int64_t limit) {
    if (!settled(solver_.solve(budget_))) return 0;
    std::int64_t fillings = 1;
    for (const Variable cell : incidence_.free_cells()) {
      const int values = length(schema_.domain(cell));
      if (values >= factor_to_reach(limit, fillings)) return limit;
      fillings *= values;
    }
    push_product(set_of(encoder_.encoded()), factor_to_reach(limit, fillings));
    Ended ended;
    while (!stack_.empty()) {
      ended = std::visit([&](auto& frame) { return resume(frame, ended); }, stack_.back());
      if (ended) stack_.pop_back();
    }
    return std::min(fillings * ended.value_or(0), limit);
  }

 private:
  [[nodiscard]] Bitset set_of(ScopeView scope) const {
    Bitset members(schema_.width());
    for (const Variable cell : scope) members.set(cell);
    return members;
  }

  void connect(ScopeView scope) {
    const Bitset members = set_of(scope);
    charge(budget_, Work{length(scope)} * length(members.words()));
    for (const Variable cell : scope) bits::unite(neighbours_.row(cell), members);
  }

  /// The scopes of these cells hold no other open cell.
  void push_product(Bitset cells, std::int64_t limit) {
    std::vector<Component> parts = split(std::move(cells));
    const bool is_dead_end = parts.empty() && !passes_check();
    dead_ends_ += is_dead_end ? 1 : 0;
    stack_.emplace_back(Product{std::move(parts), limit, is_dead_end ? 0 : 1});
  }

  bool passes_check() {
    if (checker_) charge(budget_, kWorkPerNode * length(row_));
    return !checker_ || checker_->accepts(row_);
  }

  /// Runs a frame until it ends or pushes another. `child` is the one that it pushed last.
  Ended resume(Product& product, Ended child) {
    const auto multiply = [&](std::int64_t factor) {
      product.count = std::min(product.count * factor, product.limit);
    };
    if (child) multiply(*child);
    while (product.count > 0 && product.parts_begun < length(product.parts)) {
      const Component& part = product.parts[product.parts_begun++];
      const std::int64_t enough = factor_to_reach(product.limit, product.count);
      if (!part.lone) {
        push_branching(part, 0, enough);
        return std::nullopt;
      }
      multiply(count_values(part.next[0], enough));
    }
    if (product.count > 0) dead_ends_ = 0;
    return product.count;
  }

  /// Notes the cells that propagation has filled, and groups the others. Lone cells come first:
  /// they are cheap, and may show that the rest need not be counted.
  std::vector<Component> split(Bitset cells) {
    cells.for_each([&](int cell) {
      if (!is_open(Variable(cell))) cells.reset(cell);
    });
    charge(budget_, kWorkPerNode);
    std::vector<Component> parts;
    int lone = 0;
    for (int seed = cells.next(); seed >= 0; seed = cells.next(seed)) {
      parts.push_back(take_component(cells, seed));
      if (parts.back().lone) std::swap(parts.back(), parts[lone++]);
    }
    return parts;
  }

  bool is_open(Variable cell) {
    const sat::Literals& choices = encoder_.choices(cell);
    budget_.spend(kWorkPerValue * length(choices));
    values_left_[cell] = 0;
    for (int at = 0; at < length(choices); ++at) {
      if (solver_.holds(~choices[at])) continue;
      ++values_left_[cell];
      row_[cell] = schema_.domain(cell)[at];
    }
    return values_left_[cell] > 1;
  }

  /// Moves the cells that are connected to `seed` out of `cells`.
  Component take_component(Bitset& cells, int seed) {
    Bitset members(cells.size());
    queue_.assign(1, Variable(seed));
    cells.reset(seed);
    for (int at = 0; at < length(queue_); ++at) {
      const Variable cell = queue_[at];
      members.set(cell);
      if (values_left_[cell] < values_left_[queue_[0]]) std::swap(queue_[at], queue_[0]);
      bits::for_each_and(neighbours_.row(cell), cells, [&](int other) {
        cells.reset(other);
        queue_.push_back(Variable(other));
      });
    }
    const int size = length(queue_);
    budget_.spend(Work{size} * length(cells.words()));
    queue_.resize(1 + (size / kCellsPerDecision));
    return {std::move(members), queue_, size == 1};
  }

  /// The values of a cell whose neighbours are all filled.
  std::int64_t count_values(Variable cell, std::int64_t limit) {
    int found = 0;
    for (const Value value : schema_.domain(cell)) {
      if (found == limit) break;
      if (solver_.holds(~encoder_.takes(cell, value))) continue;
      row_[cell] = value;
      found += incidence_.first_broken(row_, cell, budget_) < 0 && passes_check() ? 1 : 0;
    }
    charge(budget_, 0);
    dead_ends_ += found == 0 ? 1 : 0;
    return found;
  }

  /// The values are tried from the one in the solver's last solution.
  void push_branching(const Component& part, int decided, std::int64_t limit) {
    if (decided == length(part.next)) {
      push_product(part.cells, limit);
      return;
    }
    const sat::Literals& choices = encoder_.choices(part.next[decided]);
    int first = 0;
    while (!solver_.value(choices[first])) ++first;
    stack_.emplace_back(Branching{part, decided, limit, length(path_), first});
  }

  Ended resume(Branching& node, Ended child) {
    if (child) {
      node.count += node.copies * *child;
      unused_ += --uses_[node.value] == 0 ? 1 : 0;
      leave();
    }
    const ValueSet& domain = schema_.domain(node.part.next[node.decided]);
    const sat::Literals& choices = encoder_.choices(node.part.next[node.decided]);
    while (node.values_begun < length(domain) && node.count < node.limit &&
           assumed_ == node.depth) {
      const int at = (node.first + node.values_begun++) % length(domain);
      const bool stands_for_all = symmetric_ && uses_[domain[at]] == 0;
      if (stands_for_all && std::exchange(node.tried_unused, true)) continue;
      if (solver_.holds(~choices[at])) continue;
      if (!enter(choices[at])) {
        leave();
        continue;
      }
      node.value = domain[at];
      node.copies = stands_for_all ? unused_ : 1;
      unused_ -= uses_[node.value]++ == 0 ? 1 : 0;
      const std::int64_t enough = factor_to_reach(node.limit - node.count, node.copies);
      push_branching(node.part, node.decided + 1, enough);
      return std::nullopt;
    }
    return std::min(node.count, node.limit);
  }

  /// Adds a literal to the path, and says whether the path may still have a solution.
  bool enter(sat::Literal literal) {
    path_.push_back(literal);
    if (!assume_path()) {
      ++dead_ends_;
      return false;
    }
    if (dead_ends_ < kPatience) return true;
    solver_.retract(assumed_ = 0);
    const bool alive = settled(solver_.solve(budget_, path_));
    if (alive) dead_ends_ = 0;
    return assume_path() && alive;
  }

  void leave() {
    path_.pop_back();
    assumed_ = std::min(assumed_, length(path_));
    solver_.retract(assumed_);
  }

  /// With new learned clauses this can stop early. The searches below that depth then end.
  bool assume_path() {
    while (assumed_ < length(path_) && solver_.assume(path_[assumed_], budget_)) ++assumed_;
    return assumed_ == length(path_);
  }

  const Schema& schema_;
  Budget& budget_;
  sat::Solver solver_;
  Incidence incidence_;
  Encoder encoder_;
  BitMatrix neighbours_;
  bool symmetric_;
  std::optional<Checker> checker_;

  // A deque, because a frame refers to a component in one below it.
  std::deque<std::variant<Product, Branching>> stack_;
  // The decisions that lead to the current node, and how many of them the solver has assumed.
  sat::Literals path_;
  int assumed_ = 0;
  int dead_ends_ = 0;
  // Right for the cells that are filled at the current node.
  Row row_;
  std::vector<int> values_left_;
  // How many decisions use each value, and how many values none of them uses.
  std::vector<int> uses_;
  int unused_;
  Scope queue_;
};

}  // namespace

std::int64_t count(const Model& model, std::int64_t limit, Budget& budget) {
  return Counter(hard_part(model), budget).count(limit);
}

}  // namespace ruleseer::solve
