// A beam search for conjunctions that many invalid examples or rivals meet and hardly any valid
// example does, guided by Quinlan's (1990) gain.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/bitset.hpp"
#include "base/order.hpp"
#include "candidates/discovery/discovery.hpp"

namespace ruleseer::candidates {
namespace {

constexpr int kBeamWidth = 16;
constexpr int kMostCells = 4;
constexpr int kOffersPerDepth = 6;
constexpr int kMostThresholds = 32;
constexpr Work kWorkInAll = kWorkPerSecond / 25;

/// Valid examples, invalid ones and rivals, in one set.
class RowSets {
 public:
  explicit RowSets(const Residue& residue) : residue_(residue) {
    for (const auto* rows : {&residue.valid, &residue.invalid, &residue.rivals}) {
      starts_.push_back(size_);
      size_ += bits::kWordBits * bits::words_for(length(*rows));
    }
    starts_.push_back(size_);
  }

  [[nodiscard]] Bitset all() const {
    return where([](RowView /*row*/) { return true; });
  }
  template <class Meets>
  [[nodiscard]] Bitset where(const Meets& meets) const {
    Bitset set(size_);
    int part = 0;
    for (const auto* rows : {&residue_.valid, &residue_.invalid, &residue_.rivals}) {
      for (int at = 0; at < length(*rows); ++at) {
        if (meets((*rows)[at])) set.set(starts_[part] + at);
      }
      ++part;
    }
    return set;
  }

  /// How many of each kind are in both sets.
  [[nodiscard]] std::array<int, 3> count(const Bitset& first, const Bitset& second) const {
    std::array<int, 3> counts{};
    for (int part = 0; part < 3; ++part) {
      const int from = starts_[part] / bits::kWordBits;
      const int words = (starts_[part + 1] / bits::kWordBits) - from;
      counts[part] =
          bits::count_and(first.words().subspan(from, words), second.words().subspan(from, words));
    }
    return counts;
  }

 private:
  const Residue& residue_;
  std::vector<int> starts_;
  int size_ = 0;
};

/// "The cell holds one of these values", and the rows in which it does.
struct Condition {
  Variable cell{};
  ValueSet values;
  Bitset rows;
};

struct Conjunction {
  std::map<Variable, ValueSet> cells;
  Bitset rows;
};

class CombinationFinder {
 public:
  explicit CombinationFinder(const Residue& residue)
      : residue_(residue), sets_(residue), budget_(residue.pool.budget().capped(kWorkInAll)) {}

  void discover() {
    for (int cell = 0; cell < residue_.board.width() && !budget_.exhausted(); ++cell)
      add_conditions(Variable(cell));
    std::vector<Conjunction> beam{{{}, sets_.all()}};
    for (int depth = 0; depth < kMostCells && !beam.empty() && !budget_.exhausted(); ++depth)
      beam = deepen(beam);
  }

 private:
  void add_conditions(Variable cell) {
    const ValueSet& domain = residue_.board.domain(cell);
    const auto add = [&](ValueSet values) {
      budget_.spend(Work{10} *
                    (length(residue_.valid) + length(residue_.invalid) + length(residue_.rivals)));
      Bitset rows = sets_.where([&](RowView row) { return contains(values, row[cell]); });
      conditions_.push_back({cell, std::move(values), std::move(rows)});
    };
    const int size = length(domain);
    for (int at = 0; at < size && size <= kMostThresholds; ++at) add({domain[at]});
    const int singles = size <= kMostThresholds ? size : 0;
    const int first = length(conditions_) - singles;
    Bitset filled = sets_.where([&](RowView row) { return row[cell] != kBlank; });
    for (int at = 0; at < singles && size > 2; ++at) {
      ValueSet others = domain;
      others.erase(others.begin() + at);
      conditions_.push_back({cell, std::move(others), filled - conditions_[first + at].rows});
    }
    for (int cut = 2; cut + 2 <= size && residue_.board.has_numbers({&cell, 1});
         cut += 1 + (size / kMostThresholds)) {
      add({domain.begin(), domain.begin() + cut});
      conditions_.push_back(
          {cell, {domain.begin() + cut, domain.end()}, filled - conditions_.back().rows});
    }
  }

  /// The rows that the model wrongly accepts, where the rivals together weigh as the valid
  /// examples.
  [[nodiscard]] double targets(const std::array<int, 3>& counts) const {
    return counts[1] + (residue_.independence * counts[2] * length(residue_.valid) /
                        (length(residue_.rivals) + 1.0));
  }

  std::vector<Conjunction> deepen(const std::vector<Conjunction>& beam) {
    std::vector<std::pair<int, int>> steps;
    std::vector<double> losses;
    std::vector<double> closed;
    for (int parent = 0; parent < length(beam); ++parent) {
      const Conjunction& from = beam[parent];
      const auto before = sets_.count(from.rows, from.rows);
      const double purity = targets(before) / (targets(before) + before[0] + 1);
      budget_.spend(Work{length(conditions_)} * (60 + (3 * length(from.rows.words()))));
      for (int index = 0; index < length(conditions_); ++index) {
        const auto after = sets_.count(from.rows, conditions_[index].rows);
        const double kept = targets(after);
        if (kept == 0 || after[0] == before[0]) continue;
        steps.emplace_back(parent, index);
        const bool is_open = after[0] > 0;
        losses.push_back(is_open ? -(kept * log2_of(kept / (kept + after[0] + 1) / purity))
                                 : kNever);
        const bool may_close =
            after[0] <= residue_.pool.specimens().most_overruled() && after[0] < kept / 2;
        closed.push_back(may_close ? -residue_.earnings(after[2], after[1], after[0]) : kNever);
      }
    }
    const auto best = [&](const std::vector<double>& keys, int count) {
      std::vector<Conjunction> chosen;
      for (const int index : increasing_order(keys)) {
        if (length(chosen) == count || keys[index] == kNever) break;
        Conjunction longer = joined(beam[steps[index].first], conditions_[steps[index].second]);
        if (std::ranges::count(chosen, longer.rows, &Conjunction::rows) == 0)
          chosen.push_back(std::move(longer));
      }
      return chosen;
    };
    for (Conjunction& conjunction : best(closed, kOffersPerDepth)) {
      offer(conjunction);
      if (widen(conjunction)) offer(conjunction);
    }
    return best(losses, kBeamWidth);
  }

  static Conjunction joined(Conjunction conjunction, const Condition& condition) {
    const auto [entry, is_new] = conjunction.cells.try_emplace(condition.cell, condition.values);
    std::erase_if(entry->second, [&](Value value) { return !contains(condition.values, value); });
    conjunction.rows &= condition.rows;
    return conjunction;
  }

  /// Adds each value that meets more of the targets and no more valid examples.
  bool widen(Conjunction& conjunction) {
    bool widened = false;
    for (auto& entry : conjunction.cells) {
      const Variable cell = entry.first;
      const Bitset rest = sets_.where([&](RowView row) {
        return std::ranges::all_of(conjunction.cells, [&](const auto& other) {
          return other.first == cell || contains(other.second, row[other.first]);
        });
      });
      budget_.spend(Work{20} * rest.size());
      for (const Condition& condition : conditions_) {
        if (condition.cell != cell || condition.values.size() != 1 ||
            contains(entry.second, condition.values[0]))
          continue;
        const auto added = sets_.count(rest, condition.rows);
        if (added[0] > 0 || targets(added) < 1) continue;
        entry.second.push_back(condition.values[0]);
        entry.second = make_set(std::move(entry.second));
        widened = true;
      }
    }
    return widened;
  }

  void offer(const Conjunction& conjunction) const {
    Combination combination;
    Scope scope;
    double bits = 1;
    for (const auto& [cell, values] : conjunction.cells) {
      const int size = length(residue_.board.domain(cell));
      if (length(values) == size) continue;
      const int named = std::min(length(values), size - length(values));
      bits += (size > 2 ? integer_bits(named) : 0) + subset_bits(size, named);
      scope.push_back(cell);
      combination.forbidden.push_back(values);
    }
    if (!scope.empty()) residue_.offer(combination, bits, {scope});
  }

  static constexpr double kNever = 1e18;

  const Residue& residue_;
  RowSets sets_;
  Budget budget_;
  std::vector<Condition> conditions_;
};

}  // namespace

void discover_combinations(const Residue& residue) { CombinationFinder(residue).discover(); }

}  // namespace ruleseer::candidates
