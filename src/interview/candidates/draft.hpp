#pragma once

#include <vector>

#include "interview/candidates/catalogue.hpp"

namespace ruleseer::interview {

/// What breaking candidates is worth, and the odds that it adds of a "no" for another reason.
struct Stakes {
  double gain = 0;
  double risk = 0;
};

struct Watched {
  int candidate = 0;
  Stakes stakes;
};

/// A question in the making, which keeps count of the watched candidates that it breaks.
class Draft {
 public:
  Draft(const Catalogue& catalogue, std::vector<Watched> watched);

  [[nodiscard]] const Schema& schema() const { return catalogue_.schema(); }
  [[nodiscard]] const Row& row() const { return row_; }
  [[nodiscard]] int filled() const { return filled_; }
  /// The sum over the broken candidates.
  [[nodiscard]] const Stakes& stakes() const { return stakes_; }
  [[nodiscard]] const std::vector<Watched>& watched() const { return watched_; }
  /// By index into `watched`.
  [[nodiscard]] bool breaks(int index) const { return broken_members_[index] > 0; }
  /// Whether some watched candidate has this cell.
  [[nodiscard]] bool matters(Variable cell) const { return !scopes_on_[cell].empty(); }

  void set(Variable cell, Value value);
  void become(RowView row);
  /// What each of these values would add in a blank cell.
  std::vector<Stakes> effects(Variable cell, RowView values);

 private:
  struct Member {
    int index;
    int relation;
  };

  void count(Variable cell, int change);

  const Catalogue& catalogue_;
  std::vector<Watched> watched_;
  /// The members on scope s are members_[first_member_[s]] up to those of the next scope.
  std::vector<Member> members_;
  std::vector<int> first_member_;
  std::vector<std::vector<int>> scopes_on_;
  Row row_;
  int filled_ = 0;
  Stakes stakes_;
  std::vector<int> broken_members_;
  // Marks the candidates that `effects` has counted for the value at hand.
  std::vector<int> counted_at_;
  int stamp_ = 0;
};

}  // namespace ruleseer::interview
