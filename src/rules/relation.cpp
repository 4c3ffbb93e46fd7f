#include "rules/relation.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <stdexcept>

namespace ruleseer {
namespace {

/// Judges single constraints on one row. Every cell that it is given is filled.
class Judge {
 public:
  Judge(RowView row, const ValueTable& values) : row_(row), values_(values) {}

  bool operator()(const AllDifferent& /*relation*/, ScopeView cells) const {
    return row_[cells[0]] != row_[cells[1]];
  }

  bool operator()(const Compare& compare, ScopeView cells) const {
    const Value left = row_[cells[0]];
    const Value right = row_[cells[1]];
    return is_order(compare.op) ? holds(values_.number(left), compare.op, values_.number(right))
                                : holds(left, compare.op, right);
  }

  bool operator()(const Difference& relation, ScopeView cells) const {
    const auto found = difference(cells[0], cells[1], relation.absolute);
    const std::int64_t gap = std::abs(cells[0] - cells[1]);
    return found && holds(*found, relation.op, relation.value.value_or(gap));
  }

  bool operator()(const SameClass& relation, ScopeView cells) const {
    const auto left = relation.class_of(row_[cells[0]], values_);
    const auto right = relation.class_of(row_[cells[1]], values_);
    return left && right && (*left == *right) == relation.same;
  }

  bool operator()(const NotAllEqual& /*relation*/, ScopeView cells) const {
    return std::ranges::any_of(cells, [&](Variable cell) { return row_[cell] != row_[cells[0]]; });
  }

  bool operator()(const Sum& sum, ScopeView cells) const {
    std::int64_t total = 0;
    for (int position = 0; position < length(cells); ++position) {
      const auto term = values_.integer(row_[cells[position]]);
      if (!term) return false;
      total += sum.weights.empty() ? *term : *term * sum.weights[position];
    }
    return holds(total, sum.op, sum.value);
  }

  bool operator()(const Count& count, ScopeView cells) const {
    const auto fits = [&](const auto& counted) {
      int found = 0;
      for (const Variable cell : cells) found += counted(row_[cell]) ? 1 : 0;
      return holds(found, count.op, count.value);
    };
    if (!count.each) return fits([&](Value value) { return contains(count.values, value); });
    return std::ranges::all_of(count.values, [&](Value wanted) {
      return fits([&](Value value) { return value == wanted; });
    });
  }

  bool operator()(const CompareDifferences& relation, ScopeView cells) const {
    const auto left = difference(cells[0], cells[1], relation.absolute);
    const auto right = difference(cells[2], cells[3], relation.absolute);
    return left && right && holds(*left, relation.op, *right);
  }

  bool operator()(const Combination& combination, ScopeView cells) const {
    for (int position = 0; position < length(cells); ++position) {
      if (!contains(combination.forbidden[position], row_[cells[position]])) return true;
    }
    return false;
  }

  bool operator()(const DifferentSequences& /*relation*/, ScopeView cells) const {
    const int half = length(cells) / 2;
    for (int position = 0; position < half; ++position) {
      if (row_[cells[position]] != row_[cells[half + position]]) return true;
    }
    return false;
  }

  bool operator()(const Table& table, ScopeView cells) const {
    return table.is_listed(row_, cells) == table.lists_allowed();
  }

 private:
  [[nodiscard]] std::optional<std::int64_t> difference(Variable first, Variable second,
                                                       bool absolute) const {
    const auto left = values_.integer(row_[first]);
    const auto right = values_.integer(row_[second]);
    if (!left || !right) return std::nullopt;
    return absolute ? std::abs(*left - *right) : *left - *right;
  }

  RowView row_;
  const ValueTable& values_;
};

/// All-different in one pass, with a bit for each value and none for a blank.
bool repeats_a_value(ScopeView scope, RowView row, int value_count) {
  if (value_count < 64) {
    std::uint64_t seen = 0;
    std::uint64_t twice = 0;
    for (const Variable cell : scope) {
      const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(row[cell] + 1);
      twice |= seen & bit;
      seen |= bit;
    }
    return twice > 1;
  }
  std::vector<bool> seen(value_count);
  for (const Variable cell : scope) {
    if (row[cell] == kBlank) continue;
    if (seen[row[cell]]) return true;
    seen[row[cell]] = true;
  }
  return false;
}

int arity_of(const AllDifferent& /*relation*/) { return 2; }
int arity_of(const Compare& /*relation*/) { return 2; }
int arity_of(const Difference& /*relation*/) { return 2; }
int arity_of(const SameClass& /*relation*/) { return 2; }
int arity_of(const NotAllEqual& /*relation*/) { return 0; }
int arity_of(const Sum& sum) { return length(sum.weights); }
int arity_of(const Count& /*relation*/) { return 0; }
int arity_of(const CompareDifferences& /*relation*/) { return 4; }
int arity_of(const Combination& combination) { return length(combination.forbidden); }
int arity_of(const DifferentSequences& /*relation*/) { return 0; }
int arity_of(const Table& table) { return table.arity(); }
int arity_of(const Measured& /*relation*/) { return 0; }

bool breaks_scope(const Measured& /*relation*/, ScopeView /*scope*/, RowView /*row*/,
                  const ValueTable& /*values*/) {
  throw std::logic_error("A measure was judged without its board.");
}

template <class Kind>
bool breaks_scope(const Kind& relation, ScopeView scope, RowView row, const ValueTable& values) {
  if constexpr (std::is_same_v<Kind, AllDifferent>) {
    if (scope.size() > 3) return repeats_a_value(scope, row, values.size());
  }
  const Judge satisfied(row, values);
  const auto blank = [&](Variable cell) { return row[cell] == kBlank; };
  // Most pairs of a wide, partly filled scope have a blank, and need not be visited.
  constexpr int kWideScope = 100;
  Scope filled;
  if (length(scope) > kWideScope && arity_of(relation) == 2) {
    std::ranges::remove_copy_if(scope, std::back_inserter(filled), blank);
    scope = filled;
  }
  return !for_each_constraint(arity_of(relation), scope, [&](ScopeView cells) {
    return std::ranges::any_of(cells, blank) || satisfied(relation, cells);
  });
}

}  // namespace

std::optional<std::int64_t> SameClass::class_of(Value value, const ValueTable& values) const {
  if (by == By::kList) {
    for (int index = 0; index < length(classes); ++index) {
      if (contains(classes[index], value)) return index;
    }
    return length(classes) + value;
  }
  const auto integer = values.integer(value);
  if (!integer) return std::nullopt;
  const std::int64_t shifted = *integer - origin;
  const std::int64_t remainder = ((shifted % divisor) + divisor) % divisor;
  return by == By::kRemainder ? remainder : (shifted - remainder) / divisor;
}

int arity(const Relation& relation) {
  return std::visit([](const auto& kind) { return arity_of(kind); }, relation);
}

bool is_symmetric(const Relation& relation) {
  return std::visit(Overloaded{
                        [](const Compare& compare) { return !is_order(compare.op); },
                        [](const Difference& difference) { return difference.absolute; },
                        [](const Sum& sum) { return sum.weights.empty(); },
                        [](const CompareDifferences&) { return false; },
                        [](const Combination& combination) {
                          const std::vector<ValueSet>& sets = combination.forbidden;
                          return std::ranges::count(sets, sets.front()) == length(sets);
                        },
                        [](const DifferentSequences&) { return false; },
                        [](const Table& table) { return table.is_symmetric(); },
                        [](const Measured& measured) { return !measured.measure->is_ordered; },
                        [](const auto&) { return true; },
                    },
                    relation);
}

Needs needs(const Relation& relation) {
  return std::visit(Overloaded{
                        [](const Compare& compare) {
                          return is_order(compare.op) ? Needs::kNumbers : Needs::kAnyValues;
                        },
                        [](const SameClass& classes) {
                          return classes.by == SameClass::By::kList ? Needs::kAnyValues
                                                                    : Needs::kIntegers;
                        },
                        [](const Difference&) { return Needs::kIntegers; },
                        [](const Sum&) { return Needs::kIntegers; },
                        [](const CompareDifferences&) { return Needs::kIntegers; },
                        [](const auto&) { return Needs::kAnyValues; },
                    },
                    relation);
}

bool breaks(const Relation& relation, ScopeView scope, RowView row, const ValueTable& values) {
  return std::visit([&](const auto& kind) { return breaks_scope(kind, scope, row, values); },
                    relation);
}

bool breaks_any(const Relation& relation, const Scopes& scopes, RowView row,
                const ValueTable& values) {
  return std::visit(
      [&](const auto& kind) {
        return std::ranges::any_of(
            scopes, [&](const Scope& scope) { return breaks_scope(kind, scope, row, values); });
      },
      relation);
}

}  // namespace ruleseer
