#pragma once

#include <optional>
#include <vector>

#include "learn/auto/resampler.hpp"

namespace ruleseer::automatic {

/// log₂ of the factor by which a rule shrinks a set of solutions: what it saves in describing each
/// valid example. The two ends of an estimate.
struct Gain {
  double low = 0;
  double high = 0;

  [[nodiscard]] double middle() const { return (low + high) / 2; }
};

/// Random solutions of some rules, drawn as they are needed.
///
/// Each is a few steps of a random walk from a valid example. A partly filled example is completed
/// first if it can be, and its blanks are put back in the rows that come from it.
/// When the rules are so tight that the walk barely moves, its rows obey whatever the examples
/// obey, so gains are then too low and never too high.
class Pool {
 public:
  /// Enough rows to tell a large gain from none, and enough to judge a small one.
  static constexpr int kFew = 32;
  static constexpr int kMany = 256;

  /// Every row of `starts` obeys the rules, and outlives the pool. Without any, the pool stays
  /// empty.
  Pool(const Catalogue& catalogue, Candidates rules, const Rows& starts, std::uint64_t seed);

  Pool(Pool&&) = default;
  Pool(const Pool&) = delete;

  /// Adds a rule, keeping the rows that obey it.
  void narrow(Candidate rule, const Rows& starts);

  /// That many rows, or fewer if they are slow to draw. They last until the pool is narrowed.
  std::span<const RowView> rows(int count);
  Gain gain(Candidate rule, int count);

 private:
  void restart(const Rows& starts);
  void walk(Row& row);
  void stir(Row& row);
  void swap_lines(Row& row);
  Scope neighbourhood(const Row& row, Scope filled);
  [[nodiscard]] double chained_gain(Candidate rule, std::span<const RowView> rows) const;

  const Catalogue* catalogue_;
  Candidates rules_;
  Random random_;
  std::optional<Resampler> resampler_;
  Rows starts_;
  // One for each start that has been used.
  std::vector<Row> walkers_;
  std::vector<Row> rows_;
  Rows views_;
  int turn_ = 0;
  int steps_ = 0;
  int stirs_left_ = 64;
  // How many cells a step redraws. It shrinks when steps fail, and grows when they succeed.
  double reach_;
  Work work_left_ = 0;
};

}  // namespace ruleseer::automatic
