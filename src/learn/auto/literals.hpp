#pragma once

#include <vector>

#include "learn/auto/proposals.hpp"

namespace ruleseer::automatic {

/// A cell holds one of these values.
struct Literal {
  Variable cell;
  ValueSet values;
};

/// Literals on different cells, by number, in the order of the cells.
using Conjunction = std::vector<int>;

/// Numbers literals, and knows the rows that each matches: the valid examples that the model
/// accepts, then the invalid ones, then samples, each kind from a new word.
class Literals {
 public:
  explicit Literals(const Brief& brief);

  int add(Variable cell, ValueSet values);
  /// One value, all but one, all above or below a number, every other one, and all that valid
  /// examples avoid.
  void add_usual(Variable cell);

  [[nodiscard]] int size() const { return length(literals_); }
  const Literal& operator[](int literal) const { return literals_[literal]; }
  [[nodiscard]] Conjunction with(Conjunction literals, int added) const;
  /// The rule that forbids a conjunction.
  [[nodiscard]] Candidate candidate(const Conjunction& literals) const;

  [[nodiscard]] double bits_of(int literal) const { return literal_bits_[literal]; }
  [[nodiscard]] double bits_of(const Conjunction& literals) const;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int row_of_invalid(int example) const {
    return (bits::kWordBits * valid_words_) + example;
  }
  [[nodiscard]] bits::View rows_of(int literal) const { return of_literal_.row(literal); }
  [[nodiscard]] bits::View holding(Variable cell, Value value) const {
    return of_value_.row((cell * schema_.values.size()) + value);
  }
  [[nodiscard]] Bitset matches(const Conjunction& literals) const;
  /// The effect of forbidding these rows, or those in both sets.
  [[nodiscard]] Effect effect_of(bits::View rows) const { return effect_of(rows, rows); }
  [[nodiscard]] Effect effect_of(bits::View rows, bits::View others) const;
  /// The work of one such count.
  [[nodiscard]] Work cost() const { return 50 + (rows_ / 32); }

 private:
  void index(std::span<const RowView> rows, int first_word);
  [[nodiscard]] double set_bits(Variable cell, const ValueSet& values) const;
  [[nodiscard]] double value_bits(const Conjunction& literals) const;

  Catalogue& catalogue_;
  const Schema& schema_;
  std::span<const RowView> samples_;
  int valid_words_;
  int invalid_words_;
  int rows_;
  BitMatrix of_value_;
  BitMatrix of_literal_;
  std::vector<Literal> literals_;
  std::vector<double> literal_bits_;
};

}  // namespace ruleseer::automatic
