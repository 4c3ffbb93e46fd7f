#pragma once

#include <compare>
#include <span>
#include <vector>

namespace ruleseer::sat {

/// A Boolean variable or its negation. A default one is unset, and marks a place to fill later.
class Literal {
 public:
  constexpr Literal() = default;
  static constexpr Literal from_index(int index) { return Literal(index); }
  /// Constants, which every solver accepts wherever it takes a literal.
  static constexpr Literal constant(bool value) { return Literal(value ? 0 : 1); }

  constexpr Literal operator~() const { return Literal(index_ ^ 1); }
  /// This literal if `value`, otherwise its negation.
  [[nodiscard]] constexpr Literal is(bool value) const { return value ? *this : ~*this; }

  [[nodiscard]] constexpr bool is_set() const { return index_ >= 0; }
  [[nodiscard]] constexpr bool negated() const { return (index_ & 1) != 0; }
  /// Variables are numbered in order of creation, from 1.
  [[nodiscard]] constexpr int variable() const { return index_ >> 1; }
  /// Twice the variable, plus one if negated.
  [[nodiscard]] constexpr int index() const { return index_; }

  constexpr auto operator<=>(const Literal&) const = default;

 private:
  constexpr explicit Literal(int index) : index_(index) {}

  int index_ = -2;
};

inline constexpr Literal kTrue = Literal::constant(true);
inline constexpr Literal kFalse = Literal::constant(false);

using Literals = std::vector<Literal>;
using LiteralView = std::span<const Literal>;

}  // namespace ruleseer::sat
