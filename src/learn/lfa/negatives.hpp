#pragma once

#include <span>
#include <vector>

#include "learn/lfa/space.hpp"

namespace ruleseer::lfa {

/// A witness of an invalid example is a scope with the tuple that the example shows there, when no
/// valid example shows the same. A network fits when it has a witness of every invalid example.
class Witnesses {
 public:
  /// The witnesses that share a tuple. Forbidding it is one way to reject the example.
  struct Option {
    int tuple;
    int first_scope;
    int end_scope;
  };

  [[nodiscard]] int size() const { return length(scopes_); }
  [[nodiscard]] std::span<const Option> options() const { return options_; }
  [[nodiscard]] std::span<const int> scopes(const Option& option) const {
    return std::span(scopes_).subspan(option.first_scope, option.end_scope - option.first_scope);
  }

 private:
  friend class WitnessFinder;

  std::vector<Option> options_;
  std::vector<int> scopes_;
};

/// Lists the witnesses of one example after another.
class WitnessFinder {
 public:
  /// Whether to list each witness in every order of its cells, or only in the increasing one.
  enum class Orders : std::uint8_t { kAll, kIncreasing };

  explicit WitnessFinder(Space& space);

  /// Stops once it has `most` or more.
  Witnesses find(RowView row, Orders orders, int most, Budget& budget);

 private:
  struct Witness {
    int tuple;
    int scope;
  };

  void extend(int place, int first_cell);
  void record();
  Witnesses group_by_tuple();

  Space& space_;
  Overlap overlap_;
  /// The valid examples that agree with the row before each place of the scope.
  BitMatrix agreeing_;
  /// For each tuple: scratch space, 0 between calls.
  std::vector<int> counts_;

  // The call under way.
  RowView row_;
  Orders orders_ = Orders::kAll;
  int most_ = 0;
  Work work_ = 0;
  Bitset filled_;
  Bitset unseen_;
  Scope scope_;
  Scope permuted_;
  std::vector<Witness> found_;
};

/// The invalid examples at one arity. Most of a large set tell nothing new, so an example waits
/// until there is work to spare, or until a candidate network accepts it.
class Negatives {
 public:
  Negatives(Space& space, std::vector<RowView> rows);

  [[nodiscard]] const std::vector<RowView>& rows() const { return rows_; }
  /// The examples whose witnesses are listed. They keep their indexes.
  [[nodiscard]] int size() const { return length(listed_); }
  [[nodiscard]] const Witnesses& witnesses(int index) const { return listed_[index]; }
  /// The witnesses with their cells in increasing order.
  Witnesses increasing_witnesses(int index, Budget& budget);

  [[nodiscard]] std::span<const RowView> waiting() const {
    return std::span(rows_).subspan(listed_.size());
  }
  /// Lists one of the waiting examples, which may reorder it and those before it.
  void list(int waiting_index, Budget& budget);
  /// Lists waiting examples until the budget ends, and at least one.
  void list_some(Budget& budget);

  /// Some example has no witness, which refutes this arity for any number of relations.
  [[nodiscard]] bool hopeless() const { return hopeless_; }
  /// Some example had too many witnesses to list, so a search over the lists proves nothing.
  [[nodiscard]] bool truncated() const { return truncated_; }

 private:
  WitnessFinder finder_;
  /// The listed examples come first.
  std::vector<RowView> rows_;
  std::vector<Witnesses> listed_;
  int witness_count_ = 0;
  bool hopeless_ = false;
  bool truncated_ = false;
};

}  // namespace ruleseer::lfa
