#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/grid.hpp"
#include "rules/op.hpp"
#include "rules/schema.hpp"

// Where a rule applies: a description of a list of scopes. In memory a family is laid on one board,
// whose grid or regions it carries, and `moved` lays it on another. A saved one names no board.
// docs/rules.md gives the public form of each family.

namespace ruleseer {

struct Family;

struct Listed {
  Scopes scopes;
  bool operator==(const Listed&) const = default;
};

/// One scope with every cell.
struct Everything {
  bool operator==(const Everything&) const = default;
};

/// Rectangles of cells: rows, columns, boxes, sliding windows. Along each axis a block takes `size`
/// cells that lie `spacing` apart, and blocks begin at `start` and every `step` after it.
struct Blocks {
  Shape shape;
  Point size;
  Point step;
  Point start;
  Point spacing;
  /// Blocks may run over an edge and come back at the other, on the axes that they do not fill.
  bool wrap = false;

  /// Blocks side by side.
  static Blocks tiles(const Shape& shape, const Point& size);
  /// A block at every position.
  static Blocks windows(const Shape& shape, const Point& size);
  /// Every line along one axis. In two dimensions, rows run along axis 1 and columns along axis 0.
  static Blocks lines(const Shape& shape, int axis);

  /// Whether they tile a square with as many cells each as it has in a row, and are not lines.
  [[nodiscard]] bool are_boxes() const;
  bool operator==(const Blocks&) const = default;
};

/// Diagonals of a two-dimensional grid, each listed from the top.
struct Diagonals {
  /// The longest ones of a square; all of two cells or more; or those that wrap round the sides.
  enum class Which : std::uint8_t { kMain, kAll, kBroken };
  /// Falling diagonals go down to the right, and rising ones down to the left.
  enum class Slope : std::uint8_t { kBoth, kFalling, kRising };

  Shape shape;
  Which which = Which::kMain;
  Slope slope = Slope::kBoth;
  bool operator==(const Diagonals&) const = default;
};

/// Pairs of a cell and the cell at one of these displacements from it.
struct Offsets {
  Shape shape;
  std::vector<Point> offsets;
  bool wrap = false;
  bool operator==(const Offsets&) const = default;
};

/// How the indexes of two cells relate along one axis.
struct AxisLink {
  enum class Kind : std::uint8_t { kAny, kSame, kDifferent, kNext, kCyclicNext };

  Kind kind = Kind::kAny;
  /// When not empty, the indexes that the first cell and the second cell may have.
  std::vector<int> from;
  std::vector<int> to;
  bool operator==(const AxisLink&) const = default;
};

/// Pairs of different cells that meet a condition on each axis. When the conditions do not tell the
/// two cells apart, each pair comes once, with the earlier cell first.
struct AxisPairs {
  Shape shape;
  std::vector<AxisLink> links;
  bool operator==(const AxisPairs&) const = default;
};

/// Cells whose positions p₁ < p₂ < …, counted from 1, have Σ weightᵢ · pᵢ = value. No weight is 0.
struct Positions {
  std::vector<int> weights;
  int value = 0;
  /// Allows p₁ ≤ p₂ ≤ … instead.
  bool repeats = false;
  bool operator==(const Positions&) const = default;
};

/// The attribute numbered `attribute`, of the cell at `position` in a scope.
struct AttributeOf {
  int position = 0;
  int attribute = 0;
  bool operator==(const AttributeOf&) const = default;
};

/// left op right + offset.
struct Condition {
  AttributeOf left;
  Op op = Op::kEq;
  AttributeOf right;
  int offset = 0;
  bool operator==(const Condition&) const = default;
};

/// TAcq's family: every ordered scope of different cells that meets all the conditions.
struct Where {
  int arity = 2;
  /// Each attribute is an integer for every cell.
  std::vector<std::vector<int>> attributes;
  std::vector<Condition> conditions;
  bool operator==(const Where&) const = default;
};

/// Each cell alone.
struct EachCell {
  bool operator==(const EachCell&) const = default;
};

/// The cells, up to four, round each corner of a plane's cells, row by row.
struct Corners {
  Shape shape;
  bool operator==(const Corners&) const = default;
};

/// Pairs of a cell and its image in a plane.
struct Mirrors {
  /// The last two need a square.
  enum class Flip : std::uint8_t { kLeftRight, kUpDown, kHalfTurn, kDiagonal, kQuarterTurn };

  Shape shape;
  Flip flip = Flip::kLeftRight;
  bool operator==(const Mirrors&) const = default;
};

/// The regions or groups of a given; or every two regions that share a side, joined end to end.
struct Regions {
  std::string given;
  bool touching = false;
  Scopes scopes = {};

  static Regions on(const Schema& board, const std::string& given, bool touching = false);
  bool operator==(const Regions&) const = default;
};

/// The scopes of several families.
struct Union {
  std::vector<Family> of;
  bool operator==(const Union&) const;
};

/// Every `length` consecutive cells of each scope of the families.
struct Runs {
  std::vector<Family> of;
  int length = 2;
  /// Runs may pass from the end of a scope to its start.
  bool wrap = false;
  bool operator==(const Runs&) const;
};

/// Every choice of `size` cells from each scope of the families, in the scope's order.
struct Subsets {
  std::vector<Family> of;
  int size = 2;
  bool operator==(const Subsets&) const;
};

/// Every two scopes of one of the families, joined end to end.
struct PairsOf {
  std::vector<Family> of;

  /// The pairs of cells at each distance in a sequence, among themselves.
  static PairsOf by_distance(int width);
  bool operator==(const PairsOf&) const;
};

using FamilyForm =
    std::variant<Listed, Everything, Blocks, Diagonals, Offsets, AxisPairs, Positions, Where, Union,
                 Runs, Subsets, PairsOf, EachCell, Corners, Mirrors, Regions>;

/// A type of its own, rather than an alias, so that families can hold families.
struct Family : FamilyForm {
  using FamilyForm::FamilyForm;
  [[nodiscard]] const FamilyForm& form() const { return *this; }
};

/// The families that a combining family is made from; none for any other.
std::span<const Family> operands(const Family& family);

/// The shape of the first grid that the family refers to, if it refers to one.
const Shape* grid_of(const Family& family);

/// The names of the givens that the family refers to, with repeats.
std::vector<std::string> givens_of(const Family& family);

/// The family on another board, which has its givens. A block that spans an axis still does, and
/// boxes grow with the board. There is none if the family lists cells or sees them as a grid of its
/// own, and the shapes differ; or if it does not fit.
std::optional<Family> moved(const Family& family, const Shape& from, const Schema& to);

/// The scopes of a family over `width` cells. Throws when they pass limits::kScopeCells.
Scopes expand(const Family& family, int width);
[[noreturn]] void refuse_so_many_scopes();
/// Some of those scopes, about `count` at most, for a quick test of a family.
Scopes first_scopes(const Family& family, int width, int count);

}  // namespace ruleseer
