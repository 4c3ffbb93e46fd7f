#pragma once

#include <functional>
#include <vector>

#include "base/bits.hpp"
#include "learn/bias/bias.hpp"
#include "learn/learning.hpp"

namespace ruleseer::classic {

/// Streams the candidates of a bias, and says which examples break each, 64 examples at a time.
///
/// A word holds, for a block of examples, those where a cell has a value. For a relation on a small
/// domain, another holds those where a cell completes a forbidden tuple that begins with given
/// values. Judging a block on two cells then takes one "and" for each value.
class Violations {
 public:
  /// Bit i of block b stands for the example numbered `order[64 * b + i]`.
  Violations(const Task& task, std::vector<int> order);

  /// Calls `visit(entry, cells)` for each candidate, until one call returns false or the budget
  /// ends. Returns whether the whole bias was seen.
  bool stream(const Bias& bias, const std::function<bool(int, ScopeView)>& visit);

  /// The examples of a block that break the candidate being visited.
  bits::Word breaking(int block);

  [[nodiscard]] int blocks() const { return length(valid_); }
  [[nodiscard]] bits::Word valid(int block) const { return valid_[block]; }
  [[nodiscard]] bits::Word sure(int block) const { return sure_[block]; }

  /// Calls `visit(example)` for each example in a word of this block.
  template <class Visit>
  void for_each(int block, bits::Word word, const Visit& visit) const {
    bits::for_each({&word, 1}, [&](int bit) { visit(order_[block * bits::kWordBits + bit]); });
  }

 private:
  void tabulate(const Relation& relation, int arity);
  [[nodiscard]] bits::Word judge_rows(int block);
  [[nodiscard]] std::size_t slot(int cell, int block) const {
    return static_cast<std::size_t>(cell) * blocks() + block;
  }

  const Task& task_;
  std::vector<int> order_;
  std::vector<bits::Word> valid_;
  std::vector<bits::Word> sure_;
  int values_;
  // By slot, then value. Empty when that would take too much memory.
  std::vector<bits::Word> holding_;

  const Relation* relation_ = nullptr;
  ScopeView cells_;
  // The arity for which the relation is tabulated, or 0.
  int arity_ = 0;
  // The beginnings of forbidden tuples, which lack only the last value.
  std::vector<Row> prefixes_;
  // By slot, then prefix.
  std::vector<bits::Word> completing_;
  Work work_ = 0;
};

}  // namespace ruleseer::classic
