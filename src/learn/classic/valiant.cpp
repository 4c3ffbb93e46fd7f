#include "learn/classic/valiant.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "learn/classic/conflict.hpp"
#include "learn/classic/selection.hpp"
#include "learn/classic/tuples.hpp"
#include "learn/readable/readable.hpp"

namespace ruleseer {
namespace classic {
namespace {

/// On a scope with more tuples than this, the table lists those that are allowed.
constexpr double kMostTuples = 16384;

/// Every choice of this many cells, as a bias that `for_each_candidate` can stream.
Bias scopes_of(int arity) { return {{Combination{std::vector<ValueSet>(arity)}}}; }

/// Numbers the tuples that a scope can hold, and marks those that valid examples show.
class SeenTuples {
 public:
  explicit SeenTuples(const Task& task)
      : task_(task), valid_(task.examples.labelled(true)), ranks_(task.schema.width()) {
    for (const Variable cell : all_variables(task.schema.width())) {
      const ValueSet& domain = task.schema.domain(cell);
      for (const int example : valid_) {
        const Value value = task.examples.row(example)[cell];
        const auto rank = std::ranges::lower_bound(domain, value) - domain.begin();
        ranks_[cell].push_back(value == kBlank ? kNoRank : static_cast<std::int16_t>(rank));
      }
    }
  }

  [[nodiscard]] double count(ScopeView cells) const {
    double tuples = 1;
    for (const Variable cell : cells) tuples *= length(task_.schema.domain(cell));
    return tuples;
  }

  /// Sets a flag for each tuple seen, in lexicographic order. Returns whether all were.
  bool mark(ScopeView cells, std::vector<std::uint8_t>& seen) const {
    seen.assign(static_cast<std::size_t>(count(cells)), 0);
    int unseen = length(seen);
    int place = 0;
    for (; place < length(valid_) && unseen > 0; ++place) {
      int number = 0;
      bool filled = true;
      for (const Variable cell : cells) {
        filled &= ranks_[cell][place] != kNoRank;
        number = number * length(task_.schema.domain(cell)) + ranks_[cell][place];
      }
      if (filled) unseen -= 1 - std::exchange(seen[number], 1);
    }
    task_.budget.spend(30 + Work{2} * place * length(cells));
    return unseen == 0;
  }

  /// The tuples seen, end to end, with repeats.
  [[nodiscard]] Row list(ScopeView cells) const {
    Row tuples;
    for (const int example : valid_) {
      const RowView row = task_.examples.row(example);
      if (std::ranges::any_of(cells, [&](Variable cell) { return row[cell] == kBlank; })) continue;
      for (const Variable cell : cells) tuples.push_back(row[cell]);
    }
    task_.budget.spend(Work{100} * length(tuples));
    return tuples;
  }

 private:
  static constexpr std::int16_t kNoRank = -1;

  const Task& task_;
  std::vector<int> valid_;
  // For each cell, the place in its domain of the value in each valid example.
  std::vector<std::vector<std::int16_t>> ranks_;
};

class Valiant {
 public:
  explicit Valiant(const Task& task)
      : task_(task),
        tuples_(task),
        accepted_(task.examples.labelled(false)),
        kept_cells_(task.budget) {}

  Learned learn(int greatest_arity) {
    bool complete = true;
    for (int arity = 1; complete && arity <= greatest_arity; ++arity) {
      task_.observer.report({"candidates", (arity - 1.0) / greatest_arity});
      complete = for_each_candidate(scopes_of(arity), 0, task_.schema, [&](ScopeView cells) {
        examine(cells);
        return kept_cells_.has_room() && !task_.budget.exhausted();
      });
    }
    Learned learned{readable_rules(), Status::kUnfinished, {}};
    if (accepted_.empty()) {
      learned.status = complete ? Status::kOptimal : Status::kConsistent;
    } else if (complete) {
      blame(task_, accepted_[0], task_.examples.labelled(true),
            tuples_of(task_.examples.row(accepted_[0]), greatest_arity), learned);
    }
    return learned;
  }

 private:
  /// Too few examples give thousands of tables, which nobody will read. Restating one takes time
  /// for each pair of cells and of values, so only the first are restated.
  std::vector<Rule> readable_rules() {
    constexpr double kMostPairs = 2e7;
    const Schema& schema = task_.schema;
    const double pairs = count_tuples(schema.width(), 2) + count_tuples(schema.values.size(), 2);
    const auto is_table = [](const Rule& rule) {
      return std::holds_alternative<Table>(rule.relation);
    };
    std::vector<Rule> restated;
    std::vector<Rule> others;
    for (Rule& rule : rules_) {
      const bool affordable = length(restated) * pairs < kMostPairs || !is_table(rule);
      (affordable ? restated : others).push_back(std::move(rule));
    }
    restated = make_readable(std::move(restated), schema, task_.budget.overtime());
    for (Rule& rule : others) restated.push_back(std::move(rule));
    return restated;
  }

  void examine(ScopeView cells) {
    if (tuples_.count(cells) > kMostTuples) {
      keep_table(Table::Lists::kAllowed, cells, tuples_.list(cells));
    } else if (!tuples_.mark(cells, seen_)) {
      Row forbidden = minimal_unseen(cells);
      if (cells.size() == 2) keep_difference(cells, forbidden);
      if (!forbidden.empty()) keep_table(Table::Lists::kForbidden, cells, forbidden);
    }
  }

  /// The unseen tuples whose every part has been seen.
  Row minimal_unseen(ScopeView cells) {
    Shape sizes;
    parts_seen_.resize(cells.size());
    for (int left_out = 0; left_out < length(cells); ++left_out) {
      sizes.push_back(length(task_.schema.domain(cells[left_out])));
      Scope part(cells.begin(), cells.end());
      part.erase(part.begin() + left_out);
      tuples_.mark(part, parts_seen_[left_out]);
    }
    Row forbidden;
    Point ranks(cells.size());
    for (int number = 0; number < length(seen_); ++number, advance(ranks, sizes)) {
      bool minimal = seen_[number] == 0;
      int stride = length(seen_);
      for (int left_out = 0; minimal && cells.size() > 1 && left_out < length(cells); ++left_out) {
        const int before = number / stride;
        stride /= sizes[left_out];
        minimal = parts_seen_[left_out][before * stride + number % stride] != 0;
      }
      for (int position = 0; minimal && position < length(cells); ++position) {
        forbidden.push_back(task_.schema.domain(cells[position])[ranks[position]]);
      }
    }
    task_.budget.spend(200 + 15 * length(seen_));
    return forbidden;
  }

  /// States "the two cells differ" apart when their table includes it, so that a few more unseen
  /// tuples do not break up a group.
  void keep_difference(ScopeView cells, Row& forbidden) {
    Row others;
    for (int start = 0; start < length(forbidden); start += 2) {
      if (forbidden[start] == forbidden[start + 1]) continue;
      others.insert(others.end(), {forbidden[start], forbidden[start + 1]});
    }
    const ValueSet& domain = task_.schema.domain(cells[0]);
    if (domain != task_.schema.domain(cells[1]) ||
        length(forbidden) - length(others) != 2 * length(domain)) {
      return;
    }
    forbidden = std::move(others);
    keep({}, AllDifferent{}, cells);
  }

  void keep_table(Table::Lists lists, ScopeView cells, const Row& tuples) {
    Row key = tuples;
    key.insert(key.end(), {Value(length(cells)), Value(lists == Table::Lists::kAllowed ? 1 : 0)});
    kept_cells_.add(kCellsOfATableScope +
                    (rule_of_.contains(key) ? 0 : length(key) + kResultCellsPerRule));
    task_.budget.spend(Work{20} * length(key));
    keep(std::move(key), Table(lists, length(cells), tuples), cells);
  }

  /// Scopes with the same relation, and so the same key, share a rule.
  void keep(Row key, const Relation& relation, ScopeView cells) {
    std::erase_if(accepted_, [&](int example) {
      return breaks(relation, cells, task_.examples.row(example), task_.schema.values);
    });
    task_.budget.spend(500 + Work{15} * length(accepted_));
    const auto [place, is_new] = rule_of_.emplace(std::move(key), length(rules_));
    if (is_new) rules_.push_back({relation, Listed{}});
    std::get<Listed>(rules_[place->second].family).scopes.emplace_back(cells.begin(), cells.end());
    kept_cells_.add(length(cells));
  }

  /// A row is explained by forbidding its own values on a scope. Where some are blank, the scopes
  /// that meet them stand for smaller ones.
  [[nodiscard]] Explanations tuples_of(RowView row, int arity) const {
    return [this, row, arity](const auto& visit) {
      if (std::ranges::count(row, kBlank) == length(row)) return true;
      return for_each_candidate(scopes_of(arity), 0, task_.schema, [&](ScopeView cells) {
        return visit([&](RowView other) {
          return std::ranges::all_of(cells, [&](Variable cell) {
            return row[cell] == kBlank || other[cell] == row[cell];
          });
        });
      });
    };
  }

  /// What this costs to word and to send, in kept cells.
  static constexpr int kCellsOfATableScope = 10;

  const Task& task_;
  SeenTuples tuples_;
  // The invalid examples that no rule rejects yet.
  std::vector<int> accepted_;
  std::vector<std::uint8_t> seen_;
  std::vector<std::vector<std::uint8_t>> parts_seen_;
  std::vector<Rule> rules_;
  std::map<Row, int> rule_of_;
  KeptCells kept_cells_;
};

}  // namespace
}  // namespace classic

int default_valiant_arity(const Task& task) {
  using classic::count_tuples;
  constexpr double kMostTuplesOfTriples = 1e7;
  constexpr int kExamplesForATuple = 5;
  int values = 0;
  for (const VariableInfo& variable : task.schema.variables) {
    values = std::max(values, length(variable.domain));
  }
  const bool enough = values <= 2 || length(task.examples.labelled(true)) >=
                                         kExamplesForATuple * count_tuples(values, 3);
  return enough && count_tuples(task.schema.width() * values, 3) / 6 <= kMostTuplesOfTriples ? 3
                                                                                             : 2;
}

Learned learn_valiant(const Task& task, int arity) {
  return classic::Valiant(task).learn(std::min(arity, task.schema.width()));
}

}  // namespace ruleseer
