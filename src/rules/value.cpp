#include "rules/value.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <limits>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace ruleseer {

Scope all_variables(int count) {
  Scope scope(count);
  for (int i = 0; i < count; ++i) scope[i] = Variable(i);
  return scope;
}

ValueSet all_values(int count) {
  ValueSet values(count);
  for (int i = 0; i < count; ++i) values[i] = Value(i);
  return values;
}

bool contains(const ValueSet& set, Value value) { return std::ranges::binary_search(set, value); }

ValueSet make_set(std::vector<Value> values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

ValueTable::ValueTable(const std::vector<Symbol>& symbols) {
  std::map<Symbol, Value> numbers;
  for (const Symbol& symbol : symbols) {
    if (std::holds_alternative<double>(symbol)) numbers.emplace(symbol, kBlank);
  }
  for (const auto& entry : numbers) intern(entry.first);
  for (const Symbol& symbol : symbols) intern(symbol);
  if (size() > limits::kValues) {
    throw Error(ErrorCode::kLimitExceeded, "There are " + std::to_string(size()) +
                                               " different values; the limit is " +
                                               std::to_string(limits::kValues) + ".");
  }
}

ValueTable ValueTable::range(int low, int high) {
  ValueTable table;
  for (int number = low; number <= high; ++number) table.intern(static_cast<double>(number));
  return table;
}

std::optional<Value> ValueTable::find(const Symbol& symbol) const {
  const auto found = index_.find(symbol);
  if (found == index_.end()) return std::nullopt;
  return found->second;
}

bool ValueTable::has_fractions() const {
  return std::ranges::any_of(all_values(size()), [&](Value value) { return is_fraction(value); });
}

Value ValueTable::intern(const Symbol& symbol) {
  if (const std::optional<Value> known = find(symbol)) return *known;
  if (size() == std::numeric_limits<std::int16_t>::max()) {
    throw Error(ErrorCode::kLimitExceeded,
                "There are more than " + std::to_string(limits::kValues) + " different values.");
  }
  const auto value = Value(size());
  const double* const held = std::get_if<double>(&symbol);
  const double number = held != nullptr ? *held : std::numeric_limits<double>::quiet_NaN();
  const bool whole = number == std::trunc(number) && std::abs(number) <= limits::kInteger;
  symbols_.push_back(symbol);
  numbers_.push_back(number);
  integers_.push_back(whole ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt);
  index_.emplace(symbol, value);
  return value;
}

std::string to_text(const Symbol& symbol) {
  if (const auto* name = std::get_if<std::string>(&symbol)) return *name;
  // Fifteen digits give back any decimal that a person typed.
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.15g", std::get<double>(symbol));
  return text.data();
}

}  // namespace ruleseer
