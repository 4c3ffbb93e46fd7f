#pragma once

#include <limits>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "candidates/habits.hpp"
#include "candidates/pool.hpp"
#include "solve/encoder.hpp"

namespace ruleseer::candidates {

/// Draws solutions of models on one board. Each rule is encoded once, behind a switch.
class Rivals {
 public:
  struct Drawn {
    std::vector<Row> rows;
    /// There are no others, as far as the solver could tell.
    bool is_whole = false;
  };

  Rivals(const Pool& pool, const Habits& habits, int board)
      : pool_(pool), habits_(habits), board_(board) {}

  /// Up to `count` different solutions, other than the specimens `known`. Where solutions are hard
  /// to find, it keeps part of one of the `starts`, which are solutions, and redraws the rest.
  /// After
  /// `enough` work, the solutions of a glance will do.
  Drawn draw(std::span<const int> model, int count, std::span<const int> known,
             std::span<const int> starts, Random& random,
             Work enough = std::numeric_limits<Work>::max());

  /// Up to `count` solutions along walks from some schedules. That is far quicker than drawing
  /// them.
  std::vector<Row> wander(std::span<const int> model, int count, std::vector<Row> starts,
                          Random& random) const;

 private:
  struct Formula {
    Formula(const Schema& board, Budget& budget)
        : encoder(board, solver, all_variables(board.width()), budget) {}

    sat::Solver solver;
    solve::Encoder encoder;
    std::map<int, sat::Literal> switches;
  };

  sat::Literals switch_on(std::span<const int> model);
  void hold_still(Row start, Random& random, sat::Literals& assumptions) const;

  const Pool& pool_;
  const Habits& habits_;
  int board_;
  std::unique_ptr<Formula> formula_;
  // The share of the cells that can be redrawn at once.
  double freedom_ = 1;
};

/// A copy of a row with one cell changed or two exchanged, within the board's domains.
Row small_edit(Row row, const Schema& board, Random& random);

}  // namespace ruleseer::candidates
