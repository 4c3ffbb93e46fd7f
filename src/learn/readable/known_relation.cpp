#include "learn/readable/known_relation.hpp"

#include <algorithm>

#include "rules/grid.hpp"

namespace ruleseer::readable {
namespace {

// A name is only ever given after trying every tuple, so a table with more than this keeps none.
constexpr double kMaxTuples = 4e6;
constexpr Work kWorkPerTuple = 60;

/// The values that each position of a table can meet on these scopes.
std::vector<ValueSet> reach(int arity, const Scopes& scopes, const Schema& schema) {
  std::vector used(arity, std::vector<bool>(schema.width()));
  for (const Scope& scope : scopes) {
    for_each_constraint(arity, scope, [&](ScopeView cells) {
      for (int position = 0; position < arity; ++position) used[position][cells[position]] = true;
      return true;
    });
  }
  std::vector<ValueSet> sets(arity);
  for (int position = 0; position < arity; ++position) {
    std::vector<bool> met(schema.values.size());
    for (const Variable cell : all_variables(schema.width())) {
      if (!used[position][cell]) continue;
      for (const Value value : schema.domain(cell)) met[value] = true;
    }
    for (const Value value : all_values(schema.values.size())) {
      if (met[value]) sets[position].push_back(value);
    }
  }
  return sets;
}

/// A table, seen over the values that it can meet.
class Extension {
 public:
  Extension(const Table& table, std::vector<ValueSet> sets, const ValueTable& values,
            Budget& budget)
      : table_(table),
        sets_(std::move(sets)),
        values_(values),
        budget_(budget),
        cells_(all_variables(arity())) {}

  [[nodiscard]] int arity() const { return table_.arity(); }

  [[nodiscard]] bool is_small() const {
    double tuples = 1;
    for (const ValueSet& set : sets_) tuples *= length(set);
    return tuples <= kMaxTuples;
  }

  [[nodiscard]] bool equals(const Relation& relation) const {
    return every_tuple(
        [&](RowView tuple) { return breaks(relation, cells_, tuple, values_) == forbids(tuple); });
  }

  /// The smallest product of sets that holds every forbidden tuple.
  [[nodiscard]] Combination as_combination() const {
    std::vector shown(arity(), std::vector<bool>(values_.size()));
    every_tuple([&](RowView tuple) {
      for (int at = 0; at < arity() && forbids(tuple); ++at) shown[at][tuple[at]] = true;
      return true;
    });
    Combination combination{sets_};
    for (int at = 0; at < arity(); ++at) {
      std::erase_if(combination.forbidden[at], [&](Value value) { return !shown[at][value]; });
    }
    return combination;
  }

  /// The classes that a binary table would have, if it asked for the same class or for different
  /// ones.
  [[nodiscard]] SameClass as_classes(bool same) const {
    SameClass relation{.same = same, .by = SameClass::By::kList, .classes = {}};
    ValueSet all = sets_[0];
    all.insert(all.end(), sets_[1].begin(), sets_[1].end());
    for (const Value value : make_set(std::move(all))) {
      const auto home = std::ranges::find_if(relation.classes, [&](const ValueSet& members) {
        return !budget_.spend(kWorkPerTuple) || forbids(std::array{members.front(), value}) != same;
      });
      (home == relation.classes.end() ? relation.classes.emplace_back() : *home).push_back(value);
    }
    std::erase_if(relation.classes, [](const ValueSet& members) { return members.size() == 1; });
    return relation;
  }

  /// Sums with weights of 1 and -1 that the first listed tuple would settle.
  [[nodiscard]] std::vector<Relation> as_sums() const {
    std::vector<Relation> sums;
    for (int minus = -1; minus < arity() && table_.size() > 1; ++minus) {
      Sum sum{.op = table_.lists_allowed() ? Op::kEq : Op::kNe, .value = 0, .weights = {}};
      for (int at = 0; at < arity(); ++at) {
        sum.weights.push_back(at == minus ? -1 : 1);
        sum.value += sum.weights.back() * values_.integer(table_.tuple(0)[at]).value_or(0);
      }
      sums.emplace_back(std::move(sum));
    }
    return sums;
  }

 private:
  [[nodiscard]] bool forbids(RowView tuple) const {
    return table_.is_listed(tuple, cells_) != table_.lists_allowed();
  }

  /// False too when the budget ends.
  template <class Test>
  bool every_tuple(const Test& test) const {
    Shape sizes;
    for (const ValueSet& set : sets_) sizes.push_back(length(set));
    Point choice(arity());
    Row tuple(arity());
    do {
      for (int at = 0; at < arity(); ++at) tuple[at] = sets_[at][choice[at]];
      if (!budget_.spend(kWorkPerTuple) || !test(tuple)) return false;
    } while (advance(choice, sizes));
    return true;
  }

  const Table& table_;
  std::vector<ValueSet> sets_;
  const ValueTable& values_;
  Budget& budget_;
  Scope cells_;
};

}  // namespace

Relation RelationNamer::name(const Table& table, const Scopes& scopes) {
  if (table.arity() == 1) return table;
  // The domains are read a few times over.
  if (!budget_.spend(Work{10} * schema_.width() * schema_.values.size())) return table;
  std::vector<ValueSet> sets = reach(table.arity(), scopes, schema_);
  if (sets.front().empty()) return table;
  const Extension extension(table, std::move(sets), schema_.values, budget_);
  if (!extension.is_small()) return table;

  if (table.arity() == 2) {
    if (pair_relations_.empty()) pair_relations_ = grammar::pair_relations(schema_);
    for (const auto& [relation, bits] : pair_relations_) {
      // A table is the same on every scope, and the gap between positions is not.
      const auto* const difference = std::get_if<Difference>(&relation);
      if ((difference == nullptr || difference->value) && extension.equals(relation))
        return relation;
    }
  } else if (extension.equals(NotAllEqual{})) {
    return NotAllEqual{};
  }
  std::vector<Relation> guesses;
  // A combination names forbidden values, so unlike allowed tuples it would admit an unseen one.
  if (!table.lists_allowed()) guesses.emplace_back(extension.as_combination());
  if (table.arity() == 2) {
    for (const bool same : {false, true}) guesses.emplace_back(extension.as_classes(same));
  }
  if (schema_.has_integers(all_variables(schema_.width()))) {
    for (Relation& sum : extension.as_sums()) guesses.push_back(std::move(sum));
  }
  for (const Relation& guess : guesses) {
    if (extension.equals(guess)) return guess;
  }
  return table;
}

}  // namespace ruleseer::readable
