#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "base/limits.hpp"
#include "learn/auto/predicate.hpp"
#include "learn/grammar/families.hpp"
#include "model/model.hpp"

namespace ruleseer::automatic {

using Rows = std::vector<RowView>;

/// The first `count` items, or all if there are fewer.
template <class Item>
std::span<const Item> first_few(const std::vector<Item>& items, int count) {
  return std::span(items).first(std::min(count, length(items)));
}

/// A list of scopes, and the ways to state it.
struct Ground {
  static constexpr double kPlainBits = 4;

  Scopes scopes;
  /// The grammar's families that have these scopes, cheapest first.
  std::vector<grammar::PricedFamily> names;
  /// The price of listing the scopes, when there is no name.
  double listed_bits = 0;

  [[nodiscard]] bool is_listed() const { return names.empty(); }
  /// Whether these are lines, boxes or the like.
  [[nodiscard]] bool is_plain() const {
    return !is_listed() && names[0].bits - names[0].shape_bits <= kPlainBits;
  }
  /// For named scopes, their price with half that of their grid, which other rules may share.
  [[nodiscard]] double rarity() const { return names[0].bits - (names[0].shape_bits / 2); }
  /// The least price in a model that has no other rule.
  [[nodiscard]] double bits() const { return is_listed() ? listed_bits : names.front().bits; }
};

/// A possible rule, as indexes into a catalogue.
struct Candidate {
  int relation = 0;
  int ground = 0;
  bool operator==(const Candidate&) const = default;
};

using Candidates = std::vector<Candidate>;

/// Holds each relation and each list of scopes once, for all the candidates that share it.
/// References to either stay valid as it grows.
class Catalogue {
 public:
  /// Judging is charged to the budget. Both arguments must outlive the catalogue.
  Catalogue(const Schema& schema, Budget& budget);

  int add_relation(Relation relation, double bits);
  int add_family(const grammar::PricedFamily& family);
  int add_listed(Scopes scopes, double bits);
  /// One listed scope, at the price of naming its cells.
  int add_scope(Scope scope);
  /// A rule that the user stated. It has no price unless the learner proposes it too.
  Candidate add_rule(const Rule& rule);

  /// The price of naming a set of cells, which is lower when they touch each other on the grid.
  [[nodiscard]] double scope_bits(ScopeView scope) const;

  /// The length of a row of the likeliest grid; the width if none is likely.
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] const Predicate& predicate(int relation) const { return *predicates_[relation]; }
  [[nodiscard]] double relation_bits(int relation) const { return relation_bits_[relation]; }
  [[nodiscard]] const Ground& ground(int index) const { return *grounds_[index]; }
  [[nodiscard]] const Scopes& scopes(Candidate rule) const { return ground(rule.ground).scopes; }

  [[nodiscard]] bool breaks(Candidate rule, RowView row) const;
  [[nodiscard]] bool accepts(const Candidates& rules, RowView row) const;
  /// The indexes of the rows that break the rule. It stops once there are more than `limit`.
  [[nodiscard]] std::vector<int> breakers(Candidate rule, std::span<const RowView> rows,
                                          int limit = limits::kExamples) const;

 private:
  Ground& intern(Scopes scopes, int& index);
  [[nodiscard]] bool is_connected(ScopeView scope) const;

  const Schema& schema_;
  Budget& budget_;
  int columns_;
  std::vector<std::unique_ptr<Predicate>> predicates_;
  std::vector<double> relation_bits_;
  std::vector<std::unique_ptr<Ground>> grounds_;
  std::map<std::uint64_t, int> ground_of_hash_;
};

}  // namespace ruleseer::automatic
