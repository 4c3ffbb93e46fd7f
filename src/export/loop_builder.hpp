#pragma once

#include <vector>

#include "export/declarations.hpp"
#include "export/loop.hpp"
#include "rules/family.hpp"
#include "rules/schema.hpp"

namespace ruleseer::exporter {

/// Turns families into loops over one grid. A family that takes one loop gives its scopes in the
/// order of `expand`, on which `PairsOf` relies. The arguments must outlive the builder.
class LoopBuilder {
 public:
  LoopBuilder(const Schema& schema, const Shape& grid, const Program& language,
              Declarations& declarations)
      : schema_(schema),
        grid_(grid),
        language_(language),
        declarations_(declarations),
        base_(language.dialect.base),
        width_(schema.width()) {}

  /// Nothing, if the family cannot be written as loops or has no scope.
  Loops build(const Family& family);
  /// Every choice of `size` cells from the scopes of each loop.
  Loops subsets(Loops loops, int size);

 private:
  /// A variable called by this letter if possible. A letter and a number is never a keyword.
  Text fresh(char letter);
  /// The initial of the user's name for an axis, or r and c for rows and columns.
  [[nodiscard]] char letter_of(int axis) const;
  /// A new variable over indexes counted from 0.
  Generator over(char letter, int first, int last);
  /// Makes the loop run over these indexes, counted from 0, and gives the current one.
  Index iterate(Loop& loop, int axis, std::vector<int> indexes);
  /// The index, brought back within `extent` places from `first`. It is not below `first`.
  [[nodiscard]] Text wrapped(const Index& index, int extent, int first) const;
  /// A loop over every cell for each place of a scope.
  Loops over_cells(int arity);
  [[nodiscard]] Text compare(const Text& left, Op op, const Text& right) const;
  /// The loops of each family, side by side, so that they may use the same variables.
  template <class Build>
  Loops side_by_side(const std::vector<Family>& families, const Build& build_one);
  Loops build_all(const std::vector<Family>& families);

  static Loops loops(const Listed& family);
  Loops loops(const Everything& family);
  Loops loops(const Blocks& blocks);
  Loops loops(const Diagonals& family);
  Loops loops(const Offsets& family);
  Loops loops(const AxisPairs& family);
  Loops loops(const Positions& family);
  Loops loops(const Where& family);
  Loops loops(const Union& family);
  Loops loops(const Runs& runs);
  Loops loops(const Subsets& family);
  Loops loops(const PairsOf& pairs);
  // These are written as lists.
  static Loops loops(const EachCell& /*family*/) { return {}; }
  static Loops loops(const Corners& /*family*/) { return {}; }
  static Loops loops(const Mirrors& /*family*/) { return {}; }
  static Loops loops(const Regions& /*family*/) { return {}; }

  const Schema& schema_;
  const Shape& grid_;
  const Program& language_;
  Declarations& declarations_;
  int base_;
  int width_;
  // The array, and the variable that the dialects use for a value.
  Texts taken_{"x", "v"};
};

}  // namespace ruleseer::exporter
