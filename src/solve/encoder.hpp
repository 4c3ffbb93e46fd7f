#pragma once

#include <span>

#include "model/ground.hpp"
#include "solve/areas.hpp"

namespace ruleseer::solve {

/// Turns rules into clauses over a row's literals, a few at a time, between calls to the solver.
///
/// A relation must suit the values of its cells (see `needs`). As in checking, a constraint with a
/// blank cell is not broken. Every method throws kLimitExceeded if the formula outgrows memory.
class Encoder : public Cells {
 public:
  using Cells::Cells;
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() = default;

  /// Forbids rows that break the rule, whenever the condition holds. For a rule that can be
  /// switched off, pass a new variable and assume it.
  void post(const Rule& rule, sat::Literal condition = sat::kTrue);
  /// The same for those that are not soft.
  void post(std::span<const Rule> rules, sat::Literal condition = sat::kTrue);
  /// The same for one scope of a rule, and for the constraints that a relation makes on one scope.
  void post(const GroundRule& rule, int scope, sat::Literal condition);
  void post(const Relation& relation, ScopeView scope, sat::Literal condition = sat::kTrue);

  /// A literal that can be true only in a row that breaks the rule, and can be in any such row. To
  /// make it true in all of them, post the rule on the condition that it is false.
  sat::Literal broken(const Rule& rule);
  /// The same for one scope of a rule, and for the constraints that a relation makes on one scope.
  sat::Literal broken(const GroundRule& rule, int scope);
  sat::Literal broken(const Relation& relation, ScopeView scope);

 private:
  void post_measured(const GroundRule& rule, int scope, bool wanted, sat::Literal condition);
  sat::Literal when_filled(ScopeView scope, sat::Literal condition);
  void post_distinct(const std::vector<KeyGroup>& groups, ScopeView scope, sat::Literal condition);
  sat::Literal repeated(const std::vector<KeyGroup>& groups);
  void check_size() const;

  Areas areas_{*this};
};

}  // namespace ruleseer::solve
