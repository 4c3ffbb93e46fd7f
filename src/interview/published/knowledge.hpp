#pragma once

#include <cstdint>
#include <vector>

#include "interview/candidates/catalogue.hpp"
#include "learn/bias/bias.hpp"

namespace ruleseer::interview {

/// Candidates by number, in increasing order.
using Candidates = std::vector<int>;

/// The bias B and the learned network L of the papers. Each candidate is one constraint.
class Knowledge {
 public:
  enum class Verdict : std::uint8_t { kOpen, kLearned, kRejected, kImplied };

  /// With `robust`, a candidate is decided only when it has been learned twice more than rejected,
  /// or the reverse (Tsouros, Bierlee, Berden and Guns, 2025). Throws if the bias is too large.
  Knowledge(const Schema& schema, const Bias& bias, bool robust);

  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Scope& cells(int candidate) const {
    return catalogue_.scope(catalogue_.scopes_of(candidate).front());
  }
  [[nodiscard]] const Relation& relation(int candidate) const {
    return catalogue_.relation(catalogue_[candidate].relation);
  }
  [[nodiscard]] Verdict verdict(int candidate) const { return verdicts_[candidate]; }
  [[nodiscard]] const Candidates& open() const { return open_; }
  /// In the order of learning.
  [[nodiscard]] const std::vector<int>& learned() const { return learned_; }

  /// Those of the candidates that the row breaks. Of the open ones, this is κ.
  [[nodiscard]] Candidates broken(const Candidates& candidates, RowView row) const;
  /// Those of the candidates whose cells are all filled.
  [[nodiscard]] Candidates within(const Candidates& candidates, RowView row) const;

  void learn(const Candidates& candidates) { count(candidates, 1); }
  void reject(const Candidates& candidates) { count(candidates, -1); }
  /// Sets aside candidates that no row can break without breaking L.
  void set_aside(const Candidates& candidates);

 private:
  void count(const Candidates& candidates, int change);
  void close_decided();

  Catalogue catalogue_;
  int needed_lead_;
  std::vector<int> leads_;
  std::vector<Verdict> verdicts_;
  Candidates open_;
  std::vector<int> learned_;
};

}  // namespace ruleseer::interview
