#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/op.hpp"
#include "rules/schema.hpp"

namespace ruleseer {

/// A question about one cell. Tests guard anchors, stop rays, and choose the cells to measure.
struct Test {
  enum class Kind : std::uint8_t {
    /// It holds one of `values`.
    kValues,
    /// It holds an integer that leaves `number` when divided by `modulus`.
    kRemainder,
    /// Its value op the anchor's value + `number`.
    kOwn,
    /// It has a clue of `given`; with `symbols`, one of those.
    kGiven,
    /// It lies in the anchor's region of `given`.
    kRegion,
    kPlace,
  };
  /// From kTop on, the board is seen as a `Plane`: its first or last row or column, and the
  /// diagonal that falls from its first cell.
  enum class Place : std::uint8_t {
    kBorder,
    kCorner,
    kCentre,
    kTop,
    kBottom,
    kLeft,
    kRight,
    kDiagonal,
  };

  Kind kind = Kind::kValues;
  bool negated = false;
  ValueSet values = {};
  std::string given = {};
  std::vector<Symbol> symbols = {};
  Op op = Op::kEq;
  int number = 0;
  int modulus = 2;
  Place place = Place::kBorder;

  /// Whether the answer is known before the board is filled.
  [[nodiscard]] bool is_fixed() const { return kind >= Kind::kGiven; }
  /// For kGiven: the answer for this clue, which may be null.
  [[nodiscard]] bool admits(const Clue* clue) const;
  [[nodiscard]] Test operator!() const;
  bool operator==(const Test&) const = default;
};

/// Tests that a cell must all pass.
using Tests = std::vector<Test>;

/// Stands for a cell beyond the edge of the board, or for no cell.
inline constexpr auto kNoCell = Variable(0xffff);

/// What tests may know of a rule's anchor: its cell and its value, where it has them.
struct Anchor {
  Variable cell = kNoCell;
  Value value = kBlank;
};

/// Tests, made ready for one board, which must outlive them.
class Filter {
 public:
  Filter(const Tests& tests, const Schema& board);

  [[nodiscard]] bool passes(Variable cell, Value value, Anchor anchor) const {
    return passes(cell, anchor) && passes(value, anchor);
  }
  /// The part of the answer that is known before the board is filled.
  [[nodiscard]] bool passes(Variable cell, Anchor anchor) const {
    if (!reads_cells_) return true;
    if (cell == kNoCell || cells_[cell] == 0) return false;
    return regions_.empty() || shares_regions(cell, anchor.cell);
  }
  /// The part that depends on the cell's value.
  [[nodiscard]] bool passes(Value value, Anchor anchor) const {
    return values_[value] != 0 && (own_.empty() || compares(value, anchor.value));
  }

  [[nodiscard]] bool reads_values() const { return reads_values_; }
  [[nodiscard]] bool reads_own_value() const { return !own_.empty(); }

 private:
  struct Partition {
    std::vector<int> regions;
    bool same = true;
  };

  [[nodiscard]] bool shares_regions(Variable cell, Variable anchor) const;
  [[nodiscard]] bool compares(Value value, Value own) const;

  const ValueTable* table_;
  std::vector<char> cells_;
  std::vector<char> values_;
  std::vector<Partition> regions_;
  Tests own_;
  bool reads_cells_ = false;
  bool reads_values_ = false;
};

}  // namespace ruleseer
