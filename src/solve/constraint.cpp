// The clauses of each relation, and of its negation.

#include "solve/constraint.hpp"

#include <cstdlib>
#include <stdexcept>

#include "sat/encodings.hpp"
#include "solve/linear.hpp"

namespace ruleseer::solve {
namespace {

using sat::Literal;
using sat::Literals;

// Up to this distance, "at least so far apart" forbids each nearer offset, which propagates fully.
constexpr int kLargestForbiddenBand = 8;

// A longer prefix of a tuple gets a variable, or a wide table would take quadratic space.
constexpr int kLongestPrefix = 12;

class ConstraintEncoder {
 public:
  ConstraintEncoder(Cells& cells, ScopeView scope, bool wanted, Literal condition)
      : cells_(cells),
        solver_(cells.solver()),
        scope_(scope),
        wanted_(wanted),
        condition_(condition) {}

  void operator()(const AllDifferent& /*relation*/) { (*this)(Compare{Op::kNe}); }

  void operator()(const Compare& relation) {
    const Needs kind = is_order(relation.op) ? Needs::kNumbers : Needs::kAnyValues;
    Integer& left = number(0, kind);
    compare(left, outcome(relation.op), number(1, kind), 0, condition_);
  }

  void operator()(const Difference& relation) {
    const std::int64_t value = relation.value.value_or(std::abs(scope_[0] - scope_[1]));
    Integer& left = number(0, Needs::kIntegers);
    Integer& right = number(1, Needs::kIntegers);
    if (relation.absolute) {
      add_distance(left, right, outcome(relation.op), value);
    } else {
      compare(left, outcome(relation.op), right, value, condition_);
    }
  }

  void operator()(const SameClass& relation) {
    Integer left = cells_.class_of(scope_[0], relation);
    Integer right = cells_.class_of(scope_[1], relation);
    compare(left, outcome(relation.same ? Op::kEq : Op::kNe), right, 0, condition_);
  }

  void operator()(const NotAllEqual& /*relation*/) {
    if (!wanted_) {
      for (int place = 1; place < length(scope_); ++place) relate(0, Op::kEq, place, condition_);
      return;
    }
    for (const Value value : cells_.schema().domain(scope_[0])) {
      Literals others;
      for (const Variable cell : scope_) others.push_back(~cells_.takes(cell, value));
      sat::add_at_least_one(solver_, others, condition_);
    }
  }

  void operator()(const Sum& sum) {
    std::vector<Addend> addends;
    for (int place = 0; place < length(scope_); ++place) {
      addends.push_back(
          {sum.weights.empty() ? 1 : sum.weights[place], &number(place, Needs::kIntegers)});
    }
    add_linear(solver_, std::move(addends), outcome(sum.op), sum.value, condition_);
  }

  void operator()(const Count& count) {
    const Literals conditions = all_or_any(wanted_, count.each ? length(count.values) : 1);
    for (int part = 0; part < length(conditions); ++part) {
      const ValueSet counted = count.each ? ValueSet{count.values[part]} : count.values;
      Literals hits;
      for (const Variable cell : scope_) hits.push_back(cells_.takes_one_of(cell, counted));
      add_cardinality(solver_, hits, outcome(count.op), count.value, conditions[part]);
    }
  }

  void operator()(const CompareDifferences& relation) {
    Integer& left = cells_.difference(scope_[0], scope_[1], relation.absolute);
    Integer& right = cells_.difference(scope_[2], scope_[3], relation.absolute);
    compare(left, outcome(relation.op), right, 0, condition_);
  }

  void operator()(const Combination& combination) {
    Literals escapes;
    for (int place = 0; place < length(scope_); ++place) {
      escapes.push_back(~cells_.takes_one_of(scope_[place], combination.forbidden[place]));
      if (!wanted_) solver_.add_clause({~condition_, ~escapes.back()});
    }
    if (wanted_) sat::add_at_least_one(solver_, escapes, condition_);
  }

  void operator()(const DifferentSequences& /*relation*/) {
    const int half = length(scope_) / 2;
    const Literals conditions = all_or_any(!wanted_, half);
    for (int place = 0; place < half; ++place) {
      relate(place, outcome(Op::kNe), half + place, conditions[place]);
    }
  }

  void operator()(const Table& table) {
    Literals clause{~condition_};
    add_tuples(table, 0, table.size(), 0, clause);
  }

  void operator()(const Measured& /*relation*/) {
    throw std::logic_error("A measure was encoded without its board.");
  }

 private:
  /// The comparison that makes the constraint come out as wanted.
  [[nodiscard]] Op outcome(Op op) const { return wanted_ ? op : opposite(op); }

  /// Conditions for `count` parts, all of which are demanded, or at least one.
  Literals all_or_any(bool all, int count) {
    return all ? Literals(count, condition_) : split_cases(solver_, condition_, count);
  }

  Integer& number(int place, Needs kind) { return cells_.number(scope_[place], kind); }

  /// left op right + offset.
  void compare(Integer& left, Op op, Integer& right, std::int64_t offset, Literal condition) {
    add_linear(solver_, {{1, &left}, {-1, &right}}, op, offset, condition);
  }

  void relate(int first, Op op, int second, Literal condition) {
    Integer& left = number(first, Needs::kAnyValues);
    compare(left, op, number(second, Needs::kAnyValues), 0, condition);
  }

  /// |left − right| op distance.
  void add_distance(Integer& left, Integer& right, Op op, std::int64_t distance) {
    if (distance < 0) {
      if (!holds<std::int64_t>(0, op, distance)) solver_.add_clause({~condition_});
    } else if (op == Op::kEq) {
      add_distance(left, right, Op::kLe, distance);
      add_distance(left, right, Op::kGe, distance);
    } else if (op == Op::kGt) {
      add_distance(left, right, Op::kGe, distance + 1);
    } else if (op == Op::kGe && distance <= kLargestForbiddenBand) {
      for (std::int64_t offset = 1 - distance; offset < distance; ++offset) {
        compare(left, Op::kNe, right, offset, condition_);
      }
    } else {
      const Literals sides = all_or_any(op != Op::kGe, 2);
      compare(left, op, right, distance, sides[0]);
      compare(right, op, left, distance, sides[1]);
    }
  }

  /// Walks the tuples from `first` to `end` as a trie. They agree before `place`, and `clause` says
  /// that the row does not agree with them.
  void add_tuples(const Table& table, int first, int end, int place, Literals& clause) {
    if (length(clause) > kLongestPrefix) {
      Literals shorter{solver_.new_variable()};
      sat::add_at_least_one(solver_, clause, shorter[0]);
      add_tuples(table, first, end, place, shorter);
      return;
    }
    const Variable cell = scope_[place];
    const bool last = place + 1 == table.arity();
    ValueSet listed;
    while (first < end) {
      const Value value = table.tuple(first)[place];
      const int start = first;
      while (first < end && table.tuple(first)[place] == value) ++first;
      if (cells_.takes(cell, value) == sat::kFalse) continue;
      listed.push_back(value);
      if (last) continue;
      clause.push_back(~cells_.takes(cell, value));
      add_tuples(table, start, first, place + 1, clause);
      clause.pop_back();
    }
    const bool allowed = table.lists_allowed() == wanted_;
    if (allowed || last) restrict(cell, listed, allowed, clause);
  }

  /// Unless the clause holds, keeps the cell inside these values, or outside them: by one clause
  /// that names the values left, or by one for each value removed, whichever is shorter.
  void restrict(Variable cell, const ValueSet& values, bool inside, Literals clause) {
    const ValueSet& domain = cells_.schema().domain(cell);
    const int left = inside ? length(values) : length(domain) - length(values);
    const bool name_left = left < (length(domain) - left) * (length(clause) + 1);
    const bool named_inside = name_left == inside;
    for (const Value value : named_inside ? values : domain) {
      if (!named_inside && contains(values, value)) continue;
      clause.push_back(cells_.takes(cell, value).is(name_left));
      if (name_left) continue;
      solver_.add_clause(clause);
      clause.pop_back();
    }
    if (name_left) solver_.add_clause(clause);
  }

  Cells& cells_;
  sat::Solver& solver_;
  ScopeView scope_;
  bool wanted_;
  Literal condition_;
};

}  // namespace

void add_constraint(Cells& cells, const Relation& relation, ScopeView scope, bool wanted,
                    Literal condition) {
  std::visit(ConstraintEncoder(cells, scope, wanted, condition), relation);
}

}  // namespace ruleseer::solve
