// Linear constraints, in whichever encoding suits their size: value by value for an equation in two
// numbers, a tree of ladders for a short sum, and the SAT layer's weighted sums for any other.

#include "solve/linear.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "base/util.hpp"
#include "sat/encodings.hpp"

namespace ruleseer::solve {
namespace {

using sat::Literal;
using Addends = std::span<const Addend>;

// The most pairs of partial sums, at two clauses each, that one tree of ladders may have.
constexpr double kLargestTree = 40'000;

int key_count(Addend addend) { return length(addend.number->keys()); }

/// For each value of `from`, the one value of `to` that makes the sum is required, or forbidden.
/// That is demanded only when both conditions hold.
void add_partners(sat::Solver& solver, Addend from, Addend to, bool required, std::int64_t value,
                  Literal condition, Literal second_condition = sat::kTrue) {
  for (int at = 0; at < key_count(from); ++at) {
    const std::int64_t rest = value - (from.weight * from.number->keys()[at]);
    const Literal partner =
        rest % to.weight == 0 ? to.number->equals(rest / to.weight) : sat::kFalse;
    if (partner.is(required) == sat::kTrue) continue;
    solver.add_clause(
        {~condition, ~second_condition, ~from.number->literals()[at], partner.is(required)});
  }
}

/// Bounds cannot remove a value from the middle of a domain, which is all that ≠ ever does.
void add_ternary_disequation(sat::Solver& solver, Addends addends, std::int64_t value,
                             Literal condition) {
  const auto& [weight, first] = addends[0];
  for (int at = 0; at < key_count(addends[0]); ++at) {
    add_partners(solver, addends[1], addends[2], false, value - (weight * first->keys()[at]),
                 condition, first->literals()[at]);
  }
}

/// What the ladder of a sum would take.
struct TreeSize {
  double range = 0;
  double keys = 1;
  double pairs = 0;
};

TreeSize tree_size(Addends addends) {
  if (addends.empty()) return {};
  if (addends.size() == 1) {
    const std::vector<std::int64_t>& keys = addends[0].number->keys();
    return {static_cast<double>(std::abs(addends[0].weight) * (keys.back() - keys.front())),
            static_cast<double>(keys.size()), 0};
  }
  const TreeSize left = tree_size(addends.first(addends.size() / 2));
  const TreeSize right = tree_size(addends.subspan(addends.size() / 2));
  const double range = left.range + right.range;
  const double pairs = left.keys * right.keys;
  return {range, std::min(range + 1, pairs), left.pairs + right.pairs + pairs};
}

/// A totalizer (Bailleux and Boufkhad, 2003) whose leaves are numbers. It propagates bounds fully.
Ladder ladder_of_sum(sat::Solver& solver, Addends addends) {
  if (addends.empty()) return Ladder::over(solver, {0});
  if (addends.size() == 1) return addends[0].number->ladder().times(addends[0].weight);
  const Ladder left = ladder_of_sum(solver, addends.first(addends.size() / 2));
  const Ladder right = ladder_of_sum(solver, addends.subspan(addends.size() / 2));
  std::vector<std::int64_t> keys;
  for (const std::int64_t first : left.keys) {
    for (const std::int64_t second : right.keys) keys.push_back(first + second);
  }
  Ladder sum = Ladder::over(solver, distinct_keys(std::move(keys)));
  for (int first = 0; first < length(left.keys); ++first) {
    for (int second = 0; second < length(right.keys); ++second) {
      const std::int64_t key = left.keys[first] + right.keys[second];
      solver.add_clause({~left.rungs[first], ~right.rungs[second], sum.at_least(key)});
      solver.add_clause({left.rungs[first + 1], right.rungs[second + 1], ~sum.at_least(key + 1)});
    }
  }
  return sum;
}

/// The root of the tree is never built: comparing its two halves takes a clause for each key.
void add_by_ladders(sat::Solver& solver, Addends left, Addends right, Op op, std::int64_t value,
                    Literal condition) {
  const Ladder left_sum = ladder_of_sum(solver, left);
  const Ladder right_sum = ladder_of_sum(solver, right);
  as_bounds(solver, op, value, condition, [&](int sign, std::int64_t limit, Literal when) {
    const Ladder first = left_sum.times(sign);
    const Ladder second = right_sum.times(sign);
    for (int at = 0; at < length(first.keys); ++at) {
      solver.add_clause({~when, ~first.rungs[at], ~second.at_least(limit - first.keys[at] + 1)});
    }
  });
}

void add_by_digits(sat::Solver& solver, Addends addends, Op op, std::int64_t value,
                   Literal condition) {
  std::vector<sat::Term> terms;
  for (const auto& [weight, number] : addends) {
    const std::vector<std::int64_t>& keys = number->keys();
    value -= weight * keys.front();
    if (keys.size() == 2) {
      terms.push_back({number->literals()[1], weight * (keys[1] - keys[0])});
      continue;
    }
    std::int64_t place = weight;
    for (const Literal bit : number->bits())
      terms.push_back({bit, std::exchange(place, 2 * place)});
  }
  add_weighted(solver, terms, op, value, condition);
}

}  // namespace

sat::Literals split_cases(sat::Solver& solver, Literal condition, int count) {
  if (count == 1) return {condition};
  sat::Literals cases = solver.new_variables(count);
  sat::add_at_least_one(solver, cases, condition);
  return cases;
}

void add_weighted(sat::Solver& solver, const std::vector<sat::Term>& terms, Op op,
                  std::int64_t value, Literal condition) {
  if (op == Op::kEq && value >= 0 && value <= length(terms) &&
      std::ranges::count(terms, 1, &sat::Term::weight) == length(terms)) {
    sat::Literals literals;
    for (const sat::Term& term : terms) literals.push_back(term.literal);
    return sat::add_exactly(solver, literals, static_cast<int>(value), condition);
  }
  as_bounds(solver, op, value, condition, [&](int sign, std::int64_t limit, Literal when) {
    (sign > 0 ? sat::add_sum_at_most : sat::add_sum_at_least)(solver, terms, sign * limit, when);
  });
}

void add_cardinality(sat::Solver& solver, sat::LiteralView literals, Op op, int value,
                     Literal condition) {
  std::vector<sat::Term> terms;
  for (const Literal literal : literals) terms.push_back({literal, 1});
  add_weighted(solver, terms, op, value, condition);
}

void add_linear(sat::Solver& solver, std::vector<Addend> addends, Op op, std::int64_t value,
                Literal condition) {
  std::erase_if(addends, [](Addend addend) { return addend.weight == 0; });
  if (addends.size() == 2 && !is_order(op)) {
    add_partners(solver, addends[0], addends[1], op == Op::kEq, value, condition);
    if (op == Op::kEq) add_partners(solver, addends[1], addends[0], true, value, condition);
    return;
  }
  if (addends.size() == 3 && op == Op::kNe &&
      key_count(addends[0]) * key_count(addends[1]) <= kLargestTree) {
    add_ternary_disequation(solver, addends, value, condition);
    return;
  }
  const Addends left = Addends(addends).first(addends.size() / 2);
  const Addends right = Addends(addends).subspan(left.size());
  const auto is_boolean = [](Addend addend) { return key_count(addend) <= 2; };
  if (addends.size() > 2 && (std::ranges::all_of(addends, is_boolean) ||
                             tree_size(left).pairs + tree_size(right).pairs > kLargestTree)) {
    add_by_digits(solver, addends, op, value, condition);
  } else {
    add_by_ladders(solver, left, right, op, value, condition);
  }
}

}  // namespace ruleseer::solve
