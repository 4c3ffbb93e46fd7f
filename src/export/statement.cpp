#include "export/statement.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace ruleseer::exporter {
namespace {

void require_few(std::size_t cells) {
  if (cells <= limits::kScopeCells) return;
  throw Error(ErrorCode::kLimitExceeded, "A rule makes too many constraints to write them out.");
}

/// The relation, or its table if arithmetic on codes cannot say it.
Relation expressible(const Relation& relation, const Vocabulary& words) {
  const ValueTable& values = words.schema().values;
  const auto* classes = std::get_if<SameClass>(&relation);
  if (classes != nullptr && classes->by == SameClass::By::kList) {
    return tabulate(relation, all_variables(2), classes->same, values);
  }
  if (needs(relation) == Needs::kNumbers && !words.keeps_order()) {
    return tabulate(relation, all_variables(2), true, values);
  }
  if (std::holds_alternative<AllDifferent>(relation)) return Compare{Op::kNe};
  return relation;
}

/// Each operator returns one constraint, or nothing when the relation always holds.
class Phraser {
 public:
  Phraser(const Vocabulary& words, const Operands& scope, const Text& table)
      : words_(words), say_(words.dialect()), scope_(scope), cells_(scope.cells), table_(table) {}

  Text operator()(const AllDifferent& /*relation*/) const { return (*this)(Compare{Op::kNe}); }

  Text operator()(const Measured& /*relation*/) const {
    throw std::logic_error("A measure was exported without its board.");
  }

  Text operator()(const Compare& relation) const {
    if (cells_.size() == 2) return compare(cells_[0], relation.op, cells_[1]);
    return fill(say_.chains[static_cast<int>(relation.op)], {scope_.list});
  }

  Text operator()(const Difference& relation) const {
    return compare(difference(0, relation.absolute), relation.op,
                   relation.value ? std::to_string(*relation.value) : scope_.gap);
  }

  Text operator()(const SameClass& relation) const {
    return compare(class_of(cells_[0], relation), relation.same ? Op::kEq : Op::kNe,
                   class_of(cells_[1], relation));
  }

  Text operator()(const NotAllEqual& /*relation*/) const {
    if (cells_.size() == 1) return never();
    if (cells_.size() == 2) return (*this)(AllDifferent{});
    return fill(say_.not_all_equal, {scope_.list});
  }

  Text operator()(const Sum& sum) const {
    Texts weights;
    for (const std::int64_t weight : sum.weights) weights.push_back(std::to_string(weight));
    return fill(weights.empty() ? say_.sum : say_.weighted_sum,
                {scope_.list, name(sum.op), std::to_string(sum.value),
                 join(weights, say_.item_joint), weighted_sum(sum.weights, cells_)});
  }

  Text operator()(const Count& count) const {
    if (count.values.empty()) return count.each || holds(0, count.op, count.value) ? "" : never();
    const Pattern several = count.each ? say_.count_each : say_.among;
    return fill(count.values.size() == 1 ? say_.count : several,
                {scope_.list, name(count.op), std::to_string(count.value),
                 join_wrapped(words_.values(count.values), say_.item_joint)});
  }

  Text operator()(const CompareDifferences& relation) const {
    return compare(difference(0, relation.absolute), relation.op, difference(2, relation.absolute));
  }

  Text operator()(const Combination& combination) const {
    Texts escapes;
    for (int place = 0; place < length(cells_); ++place) {
      if (combination.forbidden[place].empty()) return "";
      escapes.push_back(membership(cells_[place], combination.forbidden[place], false));
    }
    return escapes.size() == 1 ? escapes[0] : fill(say_.any_of, {join(escapes, say_.any_joint)});
  }

  Text operator()(const DifferentSequences& /*relation*/) const {
    if (cells_.size() == 2) return (*this)(AllDifferent{});
    return fill(say_.different_sequences, {scope_.front, scope_.back});
  }

  Text operator()(const Table& table) const {
    if (table.size() == 0) return table.lists_allowed() ? never() : "";
    if (table.arity() > 1) {
      return fill(table.lists_allowed() ? say_.allowed : say_.forbidden, {scope_.list, table_});
    }
    ValueSet listed;
    for (int index = 0; index < table.size(); ++index) listed.push_back(table.tuple(index)[0]);
    return membership(cells_[0], listed, table.lists_allowed());
  }

 private:
  [[nodiscard]] Pattern name(Op op) const { return say_.ops[static_cast<int>(op)]; }

  [[nodiscard]] Text never() const { return fill(say_.never, {cells_.empty() ? "" : cells_[0]}); }

  [[nodiscard]] Text compare(const Text& left, Op op, const Text& right) const {
    return fill(say_.compare, {left, name(op), right});
  }

  [[nodiscard]] Text difference(int first, bool absolute) const {
    return fill(absolute ? say_.distance : say_.minus, {cells_[first], cells_[first + 1]});
  }

  [[nodiscard]] Text membership(const Text& cell, const ValueSet& values, bool inside) const {
    return exporter::membership(say_, cell, words_.values(values), inside);
  }

  /// The languages disagree on dividing a negative number, so the origin is moved, by whole
  /// classes, to the lowest value or below. Remainders are equal or not whatever the origin.
  [[nodiscard]] Text class_of(const Text& cell, const SameClass& relation) const {
    const bool quotient = relation.by == SameClass::By::kQuotient;
    std::int64_t origin = quotient ? relation.origin : 0;
    const std::int64_t excess = origin - words_.codes(all_values(words_.schema().values.size()))[0];
    if (excess > 0) origin -= (excess + relation.divisor - 1) / relation.divisor * relation.divisor;
    const Text shifted = origin == 0 ? cell
                                     : fill(origin > 0 ? say_.lowered : say_.raised,
                                            {cell, std::to_string(std::abs(origin))});
    return fill(quotient ? say_.quotient : say_.remainder,
                {shifted, std::to_string(relation.divisor)});
  }

  const Vocabulary& words_;
  const Dialect& say_;
  const Operands& scope_;
  const Texts& cells_;
  const Text& table_;
};

}  // namespace

Text membership(const Dialect& say, const Text& variable, const Texts& values, bool inside) {
  const Text listed = join_wrapped(values, say.argument_joint);
  if (values.size() > 1) return fill(inside ? say.inside : say.outside, {variable, listed});
  return fill(say.compare,
              {variable, say.ops[static_cast<int>(inside ? Op::kEq : Op::kNe)], listed});
}

Table tabulate(const Relation& relation, const Scope& places, bool allowed,
               const ValueTable& values) {
  const Shape choices(std::ranges::max(places) + 1, values.size());
  Point point(choices.size());
  Row tuple(choices.size());
  std::vector<Value> tuples;
  do {
    for (int place = 0; place < length(point); ++place) tuple[place] = Value(point[place]);
    if (breaks(relation, places, tuple, values) == allowed) continue;
    for (const Value value : tuple) tuples.push_back(value);
    require_few(tuples.size());
  } while (advance(point, choices));
  return {allowed ? Table::Lists::kAllowed : Table::Lists::kForbidden, length(choices), tuples};
}

Statement::Statement(const Vocabulary& words, const Relation& relation)
    : words_(words), relation_(expressible(relation, words)) {}

int Statement::split() const {
  const int cells = arity(relation_);
  return cells > 2 || std::holds_alternative<Compare>(relation_) ? 0 : cells;
}

bool Statement::names_cells() const {
  return arity(relation_) > 0 && !std::holds_alternative<Compare>(relation_);
}

bool Statement::needs_gap() const {
  const auto* difference = std::get_if<Difference>(&relation_);
  return difference != nullptr && !difference->value;
}

bool Statement::needs_halves() const {
  return std::holds_alternative<DifferentSequences>(relation_);
}

Scopes Statement::constraints(const Family& family) const {
  Scopes constraints;
  for (const Scope& scope : expand(family, words_.schema().width())) {
    if (length(scope) < arity(relation_)) continue;
    require_few((2 * constraints.size()) + (split() == 2 ? scope.size() * scope.size() : 0));
    for_each_constraint(split(), scope, [&](ScopeView cells) {
      constraints.emplace_back(cells.begin(), cells.end());
      return true;
    });
  }
  return constraints;
}

const Table* Statement::table() const {
  const auto* table = std::get_if<Table>(&relation_);
  return table != nullptr && table->arity() > 1 && table->size() > 0 ? table : nullptr;
}

Text Statement::tuples() const {
  const Dialect& say = words_.dialect();
  const Table* listed = table();
  Texts tuples;
  for (int index = 0; listed != nullptr && index < listed->size(); ++index) {
    tuples.push_back(
        fill(say.tuple, {join(words_.values(listed->tuple(index)), say.argument_joint)}));
  }
  return join_wrapped(tuples, say.tuple_joint);
}

Texts Statement::about(const Operands& scope, const Text& table) const {
  const Phraser phrase(words_, scope, table);
  const auto* count = std::get_if<Count>(&relation_);
  Texts statements;
  if (count != nullptr && count->each && words_.dialect().count_each == nullptr) {
    for (const Value value : count->values) {
      statements.push_back(phrase(Count{{value}, false, count->op, count->value}));
    }
  } else if (Text statement = std::visit(phrase, relation_); !statement.empty()) {
    statements.push_back(std::move(statement));
  }
  return statements;
}

}  // namespace ruleseer::exporter
