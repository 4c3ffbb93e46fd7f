#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rules/measure.hpp"
#include "rules/selection.hpp"

namespace ruleseer {

/// What a measure reads in each cell.
struct Reading {
  enum class Kind : std::uint8_t {
    kValue,
    /// Its clue of `given`, or its region.
    kGiven,
    /// Its place in the selection, from 1.
    kPosition,
    /// How far its value is from the anchor's.
    kDistance,
  };

  Kind kind = Kind::kValue;
  std::string given = {};
  bool operator==(const Reading&) const = default;
};

/// The general form of a relation. Each scope of the rule's family is an anchor. Where the anchor
/// passes the guards and the term has a worth, the measure of the selected cells op the term.
struct Measured {
  Tests guards = {};
  /// Each value of the board is an anchor too, with each scope, and is that anchor's own value.
  bool each_value = false;
  Selection selection = {};
  const Measure* measure = &kCount;
  /// The selected cells that are measured.
  Tests of = {};
  Reading reading = {};
  /// What a cell beyond the edge holds. Without this there are none.
  std::optional<Value> edge = {};
  std::optional<Number> from = {};
  /// Unless 0, the measure is taken modulo this.
  int modulus = 0;
  Op op = Op::kEq;
  Term term = {};
  /// The comparison must hold at one anchor at least, of those where the rule applies.
  bool some = false;

  /// Whether the anchor's value matters, and whether its cell does.
  [[nodiscard]] bool reads_own_value() const;
  [[nodiscard]] bool needs_anchor_cell() const;
  /// The names of the givens that it refers to, with repeats.
  [[nodiscard]] std::vector<std::string> givens() const;
  bool operator==(const Measured&) const = default;
};

}  // namespace ruleseer
