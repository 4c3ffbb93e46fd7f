#pragma once

#include <vector>

#include "candidates/description_length.hpp"
#include "candidates/pool.hpp"

// Rules on listed cells of one board, which no grammar could enumerate. Each source is quick and
// hopeful; the description length decides.

namespace ruleseer::candidates {

/// What a model leaves to explain.
struct Residue {
  Residue(Pool& pool, const Sample& sample);

  /// Whether a rule at this price might pay, if it broke so many of the rivals and of the invalid
  /// examples, and so many valid ones.
  [[nodiscard]] bool might_pay(double price, double rivals_broken, int invalid_broken,
                               int valid_broken = 0) const;
  [[nodiscard]] double earnings(double rivals_broken, int invalid_broken, int valid_broken) const;
  /// The bits that name these cells, fewer if they form one piece of a grid.
  [[nodiscard]] double scope_bits(ScopeView scope) const;
  /// Offers the pool the rule if it might pay.
  void offer(const Relation& relation, double relation_bits, const Scopes& scopes) const;

  Pool& pool;
  const Schema& board;
  /// The rows that the model accepts: valid examples, invalid ones, and a sample of its solutions.
  std::vector<RowView> valid;
  std::vector<RowView> invalid;
  std::vector<RowView> rivals;
  double independence;
  int overruled;
  /// The shapes that the cells are known or thought to have.
  std::vector<Shape> grids;
};

/// Single pairs that obey a relation, and groups in which all pairs do.
void discover_pairs(const Residue& residue);
/// Pairs of cells that never show the same set of tuples.
void discover_tables(const Residue& residue);
/// Groups of cells whose sum never changes, or is that of another group.
void discover_sums(const Residue& residue);
/// A few cells that never hold certain values together.
void discover_combinations(const Residue& residue);

}  // namespace ruleseer::candidates
