#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/test.hpp"

namespace ruleseer {

/// What a measure yields and a term is worth: an integer, or the code of another value.
using Number = std::int64_t;

/// What a cell that is not measured reads as, and what a term is worth where it has no clue.
inline constexpr Number kNone = Number{1} << 60;
/// The code of a value that is no integer is this plus its index. Codes can only be told apart.
inline constexpr Number kFirstCode = Number{1} << 59;

inline Number code_of(Value value, const ValueTable& values) {
  return values.integer(value).value_or(kFirstCode + value);
}

/// What a measure is compared with: ⌊factor × base ÷ divisor⌋ + offset.
struct Term {
  enum class Base : std::uint8_t {
    kZero,
    /// The anchor's clue, of the first of `givens` that has one there.
    kGiven,
    /// The anchor's own value.
    kOwn,
    /// The number of cells that are selected; that divided by the number of the board's values; and
    /// that times the average of its integers.
    kSize,
    kShare,
    kAverage,
    /// The number of rows, columns and cells of the board.
    kRows,
    kColumns,
    kCells,
    /// The same measure, of the selected cells that pass `of`.
    kMeasure,
    /// The same measure, of the second of two touching regions.
    kOther,
  };

  Base base = Base::kZero;
  Number offset = 0;
  std::vector<std::string> givens = {};
  Tests of = {};
  int factor = 1;
  int divisor = 1;

  [[nodiscard]] bool is_constant() const { return base == Base::kZero; }
  [[nodiscard]] bool is_measure() const { return base >= Base::kMeasure; }
  [[nodiscard]] bool is_scaled() const { return factor != 1 || divisor != 1; }
  /// The term's worth, from that of its base. A code stays one only if nothing is done to it.
  [[nodiscard]] Number from(Number worth) const {
    if (worth >= kFirstCode) return offset == 0 && !is_scaled() ? worth : kNone;
    const Number product = worth * factor;
    return (divisor == 1 ? product : (product / divisor) - (product % divisor < 0 ? 1 : 0)) +
           offset;
  }
  bool operator==(const Term&) const = default;
};

}  // namespace ruleseer
