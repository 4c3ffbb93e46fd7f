#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/gauge.hpp"
#include "model/model.hpp"

// Rules on one board, which must outlive them.

namespace ruleseer {

/// The constraints that a `Measured` makes.
class GroundMeasure {
 public:
  /// A site that passes the guards which are known beforehand, and has its clue.
  struct Constraint {
    const Site* site = nullptr;
    /// The term, unless it depends on the row.
    Number worth = 0;
    std::vector<Number> list;
  };

  GroundMeasure(Measured relation, const Family& family, const Schema& board);
  GroundMeasure(const GroundMeasure&) = delete;
  GroundMeasure& operator=(const GroundMeasure&) = delete;
  ~GroundMeasure() = default;

  [[nodiscard]] const Measured& relation() const { return relation_; }
  [[nodiscard]] const Schema& board() const { return board_; }
  [[nodiscard]] const Sites& sites() const { return sites_; }
  [[nodiscard]] const Gauge& gauge() const { return gauge_; }
  /// For a term that is a measure.
  [[nodiscard]] const Gauge& other_gauge() const { return other_; }
  [[nodiscard]] const std::vector<Constraint>& constraints() const { return constraints_; }

  /// The term for an anchor with this value, which is only read if it matters; or kNone if the
  /// constraint does not apply then. For a term that is a measure it is 0.
  [[nodiscard]] Number worth(const Constraint& constraint, Value own) const;
  /// With `some`, a constraint that does not apply is broken too, since it cannot be the one.
  [[nodiscard]] bool breaks(const Constraint& constraint, RowView row) const;
  /// Every cell that the constraint may read.
  [[nodiscard]] Scope scope(const Constraint& constraint) const;
  /// The cells to show when the row breaks it.
  [[nodiscard]] Scope culprits(const Constraint& constraint, RowView row) const;

 private:
  [[nodiscard]] Number usable(Number worth) const;

  Measured relation_;
  const Schema& board_;
  Sites sites_;
  Gauge gauge_;
  Gauge other_;
  Filter guards_;
  bool reads_own_;
  bool meets_fractions_ = false;
  std::vector<Constraint> constraints_;
};

/// A rule as constraints, each with a scope. A scope of a pairwise relation stands for its pairs.
class GroundRule {
 public:
  GroundRule(const Rule& rule, const Schema& board);

  [[nodiscard]] const Relation& relation() const { return relation_; }
  [[nodiscard]] const Scopes& scopes() const { return scopes_; }
  /// Whether one constraint that holds is enough. They then have one scope between them.
  [[nodiscard]] bool needs_some() const { return measure_ && measure_->relation().some; }
  /// Null unless the relation is a `Measured`. Without `some`, its constraints are in the order of
  /// the scopes.
  [[nodiscard]] const std::shared_ptr<const GroundMeasure>& measure() const { return measure_; }

  [[nodiscard]] bool breaks(int scope, RowView row) const;
  [[nodiscard]] bool breaks(RowView row) const;
  /// The number of scopes on which the row breaks it.
  [[nodiscard]] int breaches(RowView row) const;

 private:
  Relation relation_;
  const ValueTable* values_;
  std::shared_ptr<const GroundMeasure> measure_;
  Scopes scopes_;
};

}  // namespace ruleseer
