#pragma once

#include <vector>

#include "interview/candidates/catalogue.hpp"
#include "interview/rules/vocabulary.hpp"

namespace ruleseer::interview {

/// The steps of `Candidate::remoteness`: neighbours, two moves apart, up to four, further.
inline constexpr int kRemotenessSteps = 4;
template <class Number>
using PerRemoteness = std::array<Number, kRemotenessSteps>;

/// Cells whose pairs all have one relation, found pair by pair.
struct Group {
  int relation = 0;
  Scope cells;
};

/// Fills a catalogue: at first with every likely rule, and then with what the answers suggest.
class Proposer {
 public:
  explicit Proposer(Catalogue& catalogue);

  /// Every relation, however unusual, on cells that the row was rejected for.
  void look_closer(RowView row, ScopeView cells);
  /// The same on a pair, without the last resort of forbidding just the values seen.
  void look_at_pair(ScopeView pair);
  /// A relation found on one pair, on every other.
  void spread(int single);
  /// A join of each group to each other one, and to each cell in none.
  void grow(const std::vector<Group>& groups);
  /// The candidate without its member on this scope.
  void exempt(int candidate, int scope);

  /// How many of the pairs that singles cover lie at each remoteness.
  [[nodiscard]] const PerRemoteness<int>& pair_counts() const { return pair_counts_; }

 private:
  /// A relation in the catalogue, with its prior odds.
  struct Offer {
    int relation;
    double odds;
  };
  using Offers = std::vector<Offer>;

  Offers offers(const PricedRelations& relations, bool on_pairs);
  const Offers& totals(int size);
  int site_of(const Scopes& scopes, int arity);
  void offer(const Offers& offers, Candidate where, double least_odds);
  void add_family(const grammar::PricedFamily& priced);
  void add_pairs();
  void add_cells();
  void add_join(const Group& group, ScopeView others);
  void add_line(const Scope& line, double odds);
  [[nodiscard]] Candidate single_on(ScopeView cells, double odds);
  [[nodiscard]] int distance(Variable first, Variable second) const;
  /// Whether this is the first time that the key is seen.
  bool is_new(std::uint64_t key);

  Catalogue& catalogue_;
  const Schema& schema_;
  Offers on_cells_;
  Offers on_pairs_;
  std::vector<Offers> totals_;
  std::vector<Point> points_;
  std::vector<Candidate> pairs_;
  PerRemoteness<int> pair_counts_{};
  std::vector<std::uint64_t> done_;
  std::int64_t members_ = 0;
};

}  // namespace ruleseer::interview
