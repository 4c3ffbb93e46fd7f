#pragma once

#include <vector>

#include "export/text.hpp"

// A family of scopes as nested loops, in the notation that MiniZinc and Python share.

namespace ruleseer::exporter {

/// symbol + offset, where the symbol is a loop variable, an expression, or nothing.
struct Index {
  Text symbol;
  int offset = 0;

  Index operator+(int more) const { return {symbol, offset + more}; }
  [[nodiscard]] Text text() const;
};

/// A loop variable, which runs from `first` to `last`, or over `members` if there are any.
struct Generator {
  Text name;
  Index first;
  Index last;
  std::vector<int> members = {};
};

/// One cell of a scope; or, with inner generators, a cell for each of their values.
struct Part {
  /// One for each dimension, or just one into the flat row. They call the inner generators $1, $2…
  Texts indexes;
  std::vector<Generator> inner = {};

  /// The one cell at these values of the inner generators.
  [[nodiscard]] Part at(const Texts& values) const;
};

/// A scope for each value of the generators that meets the conditions.
struct Loop {
  std::vector<Generator> generators = {};
  Texts conditions = {};
  std::vector<Part> parts = {};
  /// The scopes differ in length.
  bool ragged = false;
};

using Loops = std::vector<Loop>;

Texts names_of(const std::vector<Generator>& generators);

/// Compares two lists of indexes, which both languages do lexicographically.
Text compare_lists(const Texts& left, std::string_view op, const Texts& right);

template <class Item>
void extend(std::vector<Item>& items, const std::vector<Item>& more) {
  for (const Item& item : more) items.push_back(item);
}

/// The same cells, each as a part of its own; nothing if their number varies or passes `most`.
std::vector<Part> one_by_one(const std::vector<Part>& parts, int most);

}  // namespace ruleseer::exporter
