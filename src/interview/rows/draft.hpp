#pragma once

#include <functional>
#include <vector>

#include "interview/rows/keeper.hpp"

namespace ruleseer::interview {

/// What breaking some rules is worth, and the odds that it adds of a "no" for another reason.
struct Stakes {
  double gain = 0;
  double risk = 0;
};

/// A question in the making, which keeps count of the watched rules that it breaks.
class Draft {
 public:
  /// What a question with these stakes and so many filled cells is worth.
  using Worth = std::function<double(const Stakes& stakes, int filled)>;

  explicit Draft(const Schema& board)
      : board_(board), row_(board.width(), kBlank), watched_on_(board.width()) {}

  /// The row must still be blank.
  void watch(Constraints rule, Stakes stakes);

  [[nodiscard]] const Row& row() const { return row_; }
  [[nodiscard]] int filled() const { return filled_; }
  /// The sum over the broken rules.
  [[nodiscard]] const Stakes& stakes() const { return total_; }
  /// Rules are numbered as they were watched.
  [[nodiscard]] bool breaks(int rule) const { return breaches_[rule] > 0; }

  void become(RowView row);
  /// Local search: gives each cell in turn the worthiest value that the keeper allows, or none. The
  /// filled cells of `lead` stay.
  void polish(const Keeper& keeper, RowView lead, const Worth& worth, Random& random);

 private:
  struct Watched {
    const Constraint* constraint = nullptr;
    int rule = 0;
    bool is_broken = false;
  };

  void set(Variable cell, Value value);
  void mark(Watched& watched, bool is_broken);
  /// The values worth trying in a blank cell, with `kept` among them.
  Row choices(const Keeper& keeper, Variable cell, Value kept, Random& random);
  /// What the stakes would be with each of them.
  std::vector<Stakes> outcomes(Variable cell, RowView values);

  const Schema& board_;
  Row row_;
  int filled_ = 0;
  std::vector<Watched> watched_;
  std::vector<std::vector<int>> watched_on_;
  // For each rule.
  std::vector<Stakes> stakes_;
  std::vector<int> breaches_;
  Stakes total_;
};

}  // namespace ruleseer::interview
