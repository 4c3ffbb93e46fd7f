#pragma once

#include <vector>

#include "base/random.hpp"
#include "interview/candidates/catalogue.hpp"

namespace ruleseer::interview {

/// Builds partial rows that keep some rules. A constraint with a blank cell is not broken, so
/// breaking one constraint and keeping the rest is a search over that constraint's cells alone.
class Guard {
 public:
  Guard(const Catalogue& catalogue, const std::vector<int>& rules);

  /// Whether the constraints on this cell, which is filled, all hold.
  [[nodiscard]] bool keeps(RowView row, Variable cell) const;
  /// Fills the blank cells of the scope so that they break the relation, or leaves the row as it
  /// was. The search is exhaustive for two cells of a small domain, and otherwise a few tries.
  bool provoke(int relation, int scope, Row& row, Random& random) const;
  /// Whether a failure to provoke on these cells is a proof.
  [[nodiscard]] bool is_exhaustive(ScopeView cells) const;
  /// The same for a member of the candidate, trying at most `tries` of them. Returns its scope.
  std::optional<int> provoke_any(int candidate, Row& row, Random& random, int tries) const;
  /// A row that fills one member of the candidate, and breaks it.
  [[nodiscard]] std::optional<Row> witness(int candidate, Random& random) const;

 private:
  struct Member {
    int relation;
    int scope;
  };
  struct Search;

  [[nodiscard]] bool guards(int relation, int scope) const;
  bool extend(Search& search, int depth) const;

  const Catalogue& catalogue_;
  std::vector<std::vector<Member>> members_on_;
};

}  // namespace ruleseer::interview
