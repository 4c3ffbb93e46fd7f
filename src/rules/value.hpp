#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/util.hpp"

namespace ruleseer {

// Both index types convert to integers, so that they index arrays, but nothing converts to them.

/// The position of a cell in a row.
enum Variable : std::uint16_t {};
/// The position of a value in a ValueTable, or kBlank for an empty cell.
enum Value : std::int16_t { kBlank = -1 };

/// A value as the user wrote it.
using Symbol = std::variant<double, std::string>;

using Row = std::vector<Value>;
using RowView = std::span<const Value>;
using Scope = std::vector<Variable>;
using ScopeView = std::span<const Variable>;
using Scopes = std::vector<Scope>;
/// Values in increasing order, without repeats.
using ValueSet = std::vector<Value>;

/// The variables 0 to count - 1.
Scope all_variables(int count);
/// The values 0 to count - 1.
ValueSet all_values(int count);
bool contains(const ValueSet& set, Value value);
/// Sorts and drops repeats.
ValueSet make_set(std::vector<Value> values);

/// Numbers the distinct values of a problem.
class ValueTable {
 public:
  ValueTable() = default;
  /// Numbers come first, in increasing order, then names in the order given. Repeats are dropped.
  explicit ValueTable(const std::vector<Symbol>& symbols);
  /// The integers from `low` to `high`.
  static ValueTable range(int low, int high);

  [[nodiscard]] int size() const { return length(symbols_); }
  [[nodiscard]] const Symbol& symbol(Value value) const { return symbols_[value]; }
  [[nodiscard]] std::optional<Value> find(const Symbol& symbol) const;

  /// The value as a number. A name gives NaN, for which no order holds.
  [[nodiscard]] double number(Value value) const { return numbers_[value]; }
  [[nodiscard]] bool is_number(Value value) const { return symbols_[value].index() == 0; }
  /// The value as an integer, if arithmetic applies to it.
  [[nodiscard]] std::optional<std::int64_t> integer(Value value) const { return integers_[value]; }

  /// Whether it is a number to which arithmetic does not apply.
  [[nodiscard]] bool is_fraction(Value value) const { return is_number(value) && !integer(value); }
  [[nodiscard]] bool has_fractions() const;

  /// Finds a value, or appends it whatever its order. This is for judging rows that hold values
  /// which the model has never seen.
  Value intern(const Symbol& symbol);

 private:
  std::vector<Symbol> symbols_;
  std::vector<double> numbers_;
  std::vector<std::optional<std::int64_t>> integers_;
  std::map<Symbol, Value> index_;
};

/// A symbol as plain text: the name itself, or the number's shortest decimal form.
std::string to_text(const Symbol& symbol);

}  // namespace ruleseer
