#pragma once

#include <array>
#include <cstdint>

namespace ruleseer {

enum class Op : std::uint8_t { kEq, kNe, kLt, kLe, kGt, kGe };

template <class Number>
constexpr bool holds(Number left, Op op, Number right) {
  switch (op) {
    case Op::kEq:
      return left == right;
    case Op::kNe:
      return left != right;
    case Op::kLt:
      return left < right;
    case Op::kLe:
      return left <= right;
    case Op::kGt:
      return left > right;
    case Op::kGe:
      return left >= right;
  }
  return false;
}

/// The operator that holds exactly when this one does not.
constexpr Op opposite(Op op) {
  constexpr std::array kOpposites{Op::kNe, Op::kEq, Op::kGe, Op::kGt, Op::kLe, Op::kLt};
  return kOpposites[static_cast<int>(op)];
}

/// Whether the operator needs its operands to be ordered.
constexpr bool is_order(Op op) { return op != Op::kEq && op != Op::kNe; }

}  // namespace ruleseer
