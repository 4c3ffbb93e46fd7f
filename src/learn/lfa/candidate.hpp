#pragma once

#include <vector>

#include "learn/lfa/closure.hpp"

namespace ruleseer::lfa {

/// A closed network, given by the scopes of each relation. Its tuples are worked out only when they
/// are needed, which for most candidates is never.
class Candidate {
 public:
  Candidate(const Space& space, std::vector<Bitset> scopes);

  [[nodiscard]] const std::vector<Bitset>& scopes() const { return scopes_; }
  [[nodiscard]] int scope_count() const { return scope_count_; }

  /// By LFA's two objectives.
  bool beats(Candidate& other, Budget& budget);
  bool rejects(RowView row, Budget& budget);
  Network to_network(Budget& budget);

 private:
  const std::vector<Closure>& closures(Budget& budget);
  TupleCode forbidden_count(Budget& budget);

  const Space* space_;
  std::vector<Bitset> scopes_;
  int scope_count_ = 0;
  std::vector<Closure> closures_;
};

}  // namespace ruleseer::lfa
