#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/examples.hpp"
#include "model/ground.hpp"

namespace ruleseer {

/// The constraints of one rule that a row breaks.
struct Violation {
  /// None for cells outside their declared domain.
  std::optional<int> rule;
  /// Every cell of a broken constraint, in increasing order.
  Scope cells;
  /// The first kMaxListed broken constraints: a wide all-different can break millions of pairs.
  Scopes constraints;
  /// The rule is soft, so the row may be valid all the same.
  bool soft = false;

  static constexpr int kMaxListed = 1000;
};

/// Judges rows by a list of rules. The schema must outlive it.
class Checker {
 public:
  Checker(const Schema& schema, std::span<const Rule> rules);
  explicit Checker(const Model& model) : Checker(model.schema, model.rules) {}

  /// Soft rules do not count.
  [[nodiscard]] bool accepts(RowView row) const;
  /// What the row's breaches of soft rules cost, in bits.
  [[nodiscard]] double cost(RowView row) const;
  [[nodiscard]] bool breaks(int rule, RowView row) const { return rules_[rule].breaks(row); }
  [[nodiscard]] std::vector<Violation> explain(RowView row) const;
  /// The indexes of the examples whose label differs from the verdict.
  [[nodiscard]] std::vector<int> misjudged(const Examples& examples) const;

  [[nodiscard]] const Scopes& scopes(int rule) const { return rules_[rule].scopes(); }

 private:
  [[nodiscard]] bool is_outside_domain(Variable cell, Value value) const;

  const Schema& schema_;
  std::vector<GroundRule> rules_;
  // For each rule, what a breach costs in hundredths of a bit; 0 unless it is soft.
  std::vector<std::int64_t> cents_;
  // The cells whose declared domain lacks some value of the table.
  Scope restricted_;
};

}  // namespace ruleseer
