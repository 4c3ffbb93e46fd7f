#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "model/model.hpp"

namespace ruleseer::interview {

enum class Kind : std::uint8_t {
  /// A relation on a family of the grammar.
  kFamily,
  /// One constraint that follows no pattern.
  kSingle,
  /// The pairs that join a group, found pair by pair, to one more cell or to another group.
  kJoin,
};

/// A rule that may hold. Its *members* are the constraints that its relation makes on its site.
struct Candidate {
  Kind kind = Kind::kFamily;
  int relation = 0;
  int site = 0;
  /// The family whose scopes the site holds, or -1 when they are simply listed.
  int family = -1;
  /// The prior odds are the product of these two, until the rules found suggest better.
  double relation_odds = 1;
  double site_odds = 1;
  /// The members taken out of a family.
  int exemptions = 0;
  /// For a single pair or a join, how far apart the nearest two cells are, in a few steps.
  int remoteness = -1;
  /// For a join: the scopes that list the cells of each side.
  std::array<int, 2> joined{};
  /// The interview goes on until a "yes" has broken it, however unlikely it is.
  bool essential = false;
};

/// Numbers relations, scopes, sites and candidates, each once. It only grows.
class Catalogue {
 public:
  explicit Catalogue(const Schema& schema) : schema_(schema) {}

  int add_relation(const Relation& relation);
  /// For a relation on pairs only. It gets the number of any other that allows the same pairs, or
  /// none if it allows all or nothing.
  std::optional<int> add_pair_relation(const Relation& relation);
  int add_family(const Family& family);
  int add_scope(ScopeView cells);
  /// A site is the scopes that several candidates share, one for each member.
  int add_site(std::vector<int> scopes);
  /// Does nothing when the relation is on the site already, or the site is empty.
  void add(const Candidate& candidate);

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] int size() const { return length(candidates_); }
  [[nodiscard]] int relation_count() const { return length(relations_); }
  [[nodiscard]] int scope_count() const { return length(scopes_); }
  [[nodiscard]] const Candidate& operator[](int candidate) const { return candidates_[candidate]; }
  [[nodiscard]] const Relation& relation(int index) const { return relations_[index].relation; }
  [[nodiscard]] const Scope& scope(int index) const { return scopes_[index]; }
  /// In increasing order.
  [[nodiscard]] const std::vector<int>& scopes_of(int candidate) const {
    return sites_[candidates_[candidate].site];
  }
  /// Every cell of the candidate, in increasing order.
  [[nodiscard]] Scope cells_of(int candidate) const;
  [[nodiscard]] Rule rule(int candidate) const;

  [[nodiscard]] bool is_filled(int scope, RowView row) const {
    for (const Variable cell : scopes_[scope]) {
      if (row[cell] == kBlank) return false;
    }
    return true;
  }
  /// The scope must be filled.
  [[nodiscard]] bool breaks(int relation, int scope, RowView row) const {
    const Tabulated& known = relations_[relation];
    const Scope& cells = scopes_[scope];
    if (known.broken_by.empty())
      return ruleseer::breaks(known.relation, cells, row, schema_.values);
    return ((known.broken_by[row[cells[0]]] >> static_cast<unsigned>(row[cells[1]])) & 1U) != 0;
  }
  /// The scopes of the members that the row breaks.
  [[nodiscard]] std::vector<int> broken_scopes(int candidate, RowView row) const;
  /// The same number for the same relation on the same cells, whatever their order.
  [[nodiscard]] std::uint64_t member_key(int relation, int scope) const;

 private:
  struct Tabulated {
    Relation relation;
    /// For a relation on pairs of few values: the second values that break it, for each first.
    std::vector<std::uint64_t> broken_by;
  };

  /// The number filed under a key, which becomes `fresh` if there is none.
  int file(std::uint64_t key, int fresh);

  const Schema& schema_;
  std::vector<Tabulated> relations_;
  std::vector<Family> families_;
  Scopes scopes_;
  std::vector<std::vector<int>> sites_;
  std::vector<Candidate> candidates_;
  // By a 64-bit hash alone: a collision among a million keys has odds of 1 in 10⁷.
  std::unordered_map<std::uint64_t, int> numbers_;
};

}  // namespace ruleseer::interview
