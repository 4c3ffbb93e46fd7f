#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "learn/lfa/search.hpp"

namespace ruleseer::lfa {

/// The languages of one arity. A network with few relations is also one with more, so refuting a
/// language refutes all before it, and one search at a time is enough.
class Ladder {
 public:
  Ladder(const Positives& positives, const std::vector<RowView>& negatives, int arity,
         const Task& task);

  [[nodiscard]] bool is_refuted(int relations) const {
    return negatives_.hopeless() || relations <= refuted_;
  }
  /// Whether more work could find something new with this many relations.
  [[nodiscard]] bool is_open(int relations) const;
  /// Whether the best network is proved to be the best of its language.
  [[nodiscard]] bool is_proved() const {
    return optimised_ && !negatives_.truncated() && !found_->cut_short();
  }
  [[nodiscard]] bool can_improve() const { return !optimised_; }

  /// Looks for a network with at most this many relations, and says whether it found one. It gives
  /// up when `slice` ends, unless the search is only large rather than hard: a later language would
  /// be larger still, so then it goes on until `budget` ends. The slice must be part of the budget.
  bool find(int relations, Budget& slice, Budget& budget);
  /// Looks for a better network than the last one found.
  void improve(Budget& budget);

  /// Of the best network found.
  [[nodiscard]] int relations() const { return found_->relations(); }
  [[nodiscard]] Network network() const { return found_->best()->to_network(); }

 private:
  void try_not_equal(Budget& budget);
  void drop_repeated_relations(Budget& budget);

  Space space_;
  Negatives negatives_;
  const Task& task_;
  int refuted_ = 0;
  /// As `refuted_`, but over lists of witnesses that may have been cut short.
  int exhausted_ = 0;
  bool optimised_ = false;
  std::unique_ptr<Search> open_;
  std::unique_ptr<Search> found_;
};

}  // namespace ruleseer::lfa
