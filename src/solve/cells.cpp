#include "solve/cells.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "sat/encodings.hpp"

namespace ruleseer::solve {
namespace {

// About a gigabyte.
constexpr std::int64_t kLargestFormula = 20'000'000;
constexpr std::int64_t kClausesPerDifference = 40;
// Reading a cell often adds no clause, so it is charged apart.
constexpr Work kWorkPerLookUp = 20;
constexpr Work kWorkPerValue = 5;
constexpr Work kWorkPerKey = 100;

/// An integer that is ordered as the number is, since magnitudes are ordered as their bits are.
std::int64_t order_key(double number) {
  const auto magnitude = std::bit_cast<std::int64_t>(std::abs(number));
  return number < 0 ? -magnitude : magnitude;
}

}  // namespace

void require_room(std::int64_t size) {
  if (size <= kLargestFormula) return;
  throw Error(ErrorCode::kLimitExceeded, "The model is too large to solve; the limit is " +
                                             std::to_string(kLargestFormula) + " clauses.");
}

Cells::Cells(const Schema& schema, sat::Solver& solver, Blanks blanks)
    : schema_(schema), solver_(solver), encoded_(all_variables(schema.width())) {
  encode(blanks);
}

Cells::Cells(const Schema& schema, sat::Solver& solver, Scope encoded, Budget& budget)
    : schema_(schema), solver_(solver), encoded_(std::move(encoded)) {
  const sat::Meter meter(solver, budget);
  encode(Blanks::kForbidden);
}

void Cells::encode(Blanks blanks) {
  std::int64_t literals = 0;
  for (const Variable cell : encoded_) literals += length(schema_.domain(cell));
  require_room(4 * literals);

  choices_.resize(schema_.width());
  filled_.assign(schema_.width(), sat::kTrue);
  for (const Variable cell : encoded_) {
    const ValueSet& domain = schema_.domain(cell);
    const bool optional = blanks == Blanks::kAllowed;
    const int count = length(domain) + (optional ? 1 : 0);
    sat::Literals states = solver_.new_variables(count <= 2 ? count - 1 : count);
    if (count == 1) {
      states.push_back(sat::kTrue);
    } else if (count == 2) {
      states.push_back(~states[0]);
    } else {
      sat::add_exactly_one(solver_, states);
    }
    if (optional) filled_[cell] = ~states.back();
    states.resize(domain.size());
    choices_[cell] = std::move(states);
  }
  has_fractions_ = schema_.values.has_fractions();
}

sat::Literal Cells::takes(Variable cell, Value value) const {
  if (value == kBlank) return ~filled_[cell];
  const ValueSet& domain = schema_.domain(cell);
  if (choices_[cell].empty()) return sat::kTrue.is(contains(domain, value));
  if (value < length(domain) && domain[value] == value) return choices_[cell][value];
  const auto found = std::ranges::lower_bound(domain, value);
  if (found == domain.end() || *found != value) return sat::kFalse;
  return choices_[cell][found - domain.begin()];
}

sat::Literals Cells::fixing(RowView row) const {
  sat::Literals literals;
  for (const Variable cell : all_variables(length(row))) {
    if (row[cell] != kBlank) literals.push_back(takes(cell, row[cell]));
  }
  return literals;
}

template <class IsTrue>
Row Cells::row_where(const IsTrue& is_true) const {
  Row row(schema_.width(), kBlank);
  for (int cell = 0; cell < length(row); ++cell) {
    const auto chosen = std::ranges::find_if(choices_[cell], is_true);
    if (chosen == choices_[cell].end()) continue;
    row[cell] = schema_.variables[cell].domain[chosen - choices_[cell].begin()];
  }
  return row;
}

Row Cells::row() const {
  return row_where([&](sat::Literal literal) { return solver_.value(literal); });
}

Row Cells::row_so_far() const {
  return row_where([&](sat::Literal literal) { return solver_.holds(literal); });
}

sat::Literal Cells::takes_one_of(Variable cell, const ValueSet& values) {
  solver_.charge(kWorkPerLookUp);
  if (values.size() == 1) return takes(cell, values[0]);
  solver_.charge(kWorkPerValue * length(schema_.domain(cell)));
  const auto [entry, is_new] = sets_.try_emplace({cell, values});
  if (!is_new) return entry->second;
  sat::Literals inside;
  sat::Literals outside;
  for (const Value value : schema_.domain(cell)) {
    (contains(values, value) ? inside : outside).push_back(takes(cell, value));
  }
  if (filled_[cell] == sat::kTrue && std::min(inside.size(), outside.size()) <= 1) {
    const bool few_inside = inside.size() < outside.size();
    return entry->second = sat::any_of(solver_, few_inside ? inside : outside).is(few_inside);
  }
  return entry->second =
             read_as(cell, [&](Value value) { return contains(values, value) ? 1 : 0; }).equals(1);
}

sat::Literal Cells::passes(const Filter& filter, Variable cell, Anchor anchor) {
  if (!filter.passes(cell, anchor)) return sat::kFalse;
  ValueSet passing = schema_.domain(cell);
  solver_.charge(kWorkPerValue * length(passing));
  std::erase_if(passing, [&](Value value) { return !filter.passes(value, anchor); });
  return takes_one_of(cell, passing);
}

sat::Literal Cells::both(sat::Literal first, sat::Literal second) {
  if (first == ~second || solver_.holds(~first) || solver_.holds(~second)) return sat::kFalse;
  if (first == second || first == sat::kTrue) return second;
  if (second == sat::kTrue) return first;
  const auto [entry, is_new] = conjunctions_.try_emplace(std::minmax(first, second));
  if (is_new) entry->second = ~sat::any_of(solver_, std::array{~first, ~second});
  return entry->second;
}

sat::Literal Cells::any(sat::Literals literals) {
  solver_.charge(kWorkPerLookUp * length(literals));
  std::ranges::sort(literals);
  const auto [entry, is_new] = disjunctions_.try_emplace(literals);
  if (is_new) entry->second = sat::any_of(solver_, literals);
  return entry->second;
}

template <class KeyOf>
Integer Cells::read_as(Variable cell, const KeyOf& key_of) {
  solver_.charge(kWorkPerKey * length(schema_.domain(cell)));
  std::vector<Keyed> values;
  for (const Value value : schema_.domain(cell))
    values.push_back({key_of(value), takes(cell, value)});
  if (filled_[cell] != sat::kTrue) values.push_back({values[0].key, ~filled_[cell]});
  return {solver_, values};
}

Integer& Cells::number(Variable cell, Needs needs) {
  solver_.charge(kWorkPerLookUp);
  if (needs == Needs::kNumbers && !has_fractions_) needs = Needs::kIntegers;
  const std::int64_t name = -1 - ((3 * cell) + static_cast<int>(needs));
  if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
  const auto key_of = [&](Value value) -> std::int64_t {
    if (needs == Needs::kAnyValues) return value;
    if (needs == Needs::kIntegers) return schema_.values.integer(value).value_or(0);
    return schema_.values.is_number(value) ? order_key(schema_.values.number(value)) : 0;
  };
  return numbers_.emplace(name, read_as(cell, key_of)).first->second;
}

Integer Cells::class_of(Variable cell, const SameClass& relation) {
  return read_as(cell,
                 [&](Value value) { return relation.class_of(value, schema_.values).value_or(0); });
}

Integer& Cells::difference(Variable first, Variable second, bool absolute) {
  if (absolute && second < first) std::swap(first, second);
  const std::int64_t name =
      (2 * ((std::int64_t{first} * schema_.width()) + second)) + (absolute ? 1 : 0);
  if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
  Integer& left = number(first, Needs::kIntegers);
  Integer& right = number(second, Needs::kIntegers);
  // Values far apart can make every difference distinct.
  const auto span = [](const Integer& number) {
    return number.keys().back() - number.keys().front();
  };
  const std::int64_t pairs = std::int64_t{length(left.keys())} * length(right.keys());
  require_room(kClausesPerDifference * std::min(pairs, span(left) + span(right)));
  return numbers_.emplace(name, Integer::difference(left, right, absolute)).first->second;
}

}  // namespace ruleseer::solve
