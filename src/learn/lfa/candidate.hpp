#pragma once

#include <optional>
#include <vector>

#include "learn/lfa/closure.hpp"

namespace ruleseer::lfa {

/// A network of closed relations.
class Candidate {
 public:
  /// Whether so many scopes can be returned. Few examples of very many variables leave millions.
  static bool is_small_enough(const Space& space, int scope_count, const Budget& budget);
  /// The network with these scopes for its relations, unless the budget ends first.
  static std::optional<Candidate> close(Space& space, const std::vector<Bitset>& scopes,
                                        Budget& budget);

  /// The same network without the relations that repeat an earlier one, if there are any.
  [[nodiscard]] std::optional<Candidate> without_repeats() const;

  [[nodiscard]] int relations() const { return length(relations_); }
  [[nodiscard]] int scope_count() const { return scope_count_; }
  /// The work of returning the network.
  [[nodiscard]] Work result_work() const;
  /// By LFA's two objectives.
  [[nodiscard]] bool beats(const Candidate& other) const;
  [[nodiscard]] bool rejects(RowView row, Budget& budget) const;
  [[nodiscard]] Network to_network() const;

 private:
  void add(Closure relation);

  std::vector<Closure> relations_;
  int scope_count_ = 0;
  TupleCode forbidden_count_ = 0;
};

}  // namespace ruleseer::lfa
