#include "interview/rules/proposer.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/information.hpp"
#include "base/random.hpp"
#include "interview/transcript.hpp"

namespace ruleseer::interview {
namespace {

// A dearer rule is not listed. If it holds, it is learned one constraint at a time.
constexpr double kLeastRuleOdds = 0x1p-26;
constexpr double kDearestFamilyBits = 12;
// The cells in the members of all the sites, which bounds the time for a question.
constexpr std::int64_t kMostMemberCells = 1'500'000;
// On a larger board, single constraints are looked for only between the nearest cells.
constexpr int kMostPairs = 33'000;
constexpr int kMostCellCandidates = 100'000;
// With more values than this, trying each in each cell would take too many questions.
constexpr int kMostEssentialValues = 32;

/// Prices in the grammar are generous to the many unusual rules, which people seldom use.
double odds_of(double bits) { return exp2_of(-std::max(bits, (1.4 * (bits - 3)) + 3)); }

/// The odds that a puzzle has one irregular constraint with the relation, given its odds in a rule.
/// Clues are mostly plain comparisons, in any direction.
double single_odds(const Relation& relation, double odds) {
  if (std::holds_alternative<AllDifferent>(relation)) return 0.4;
  const auto* compare = std::get_if<Compare>(&relation);
  if (compare == nullptr) return odds / 16;
  return compare->op == Op::kLe || compare->op == Op::kGe ? 0.04 : 0.2;
}

bool is_comparison(const Relation& relation) {
  return std::holds_alternative<AllDifferent>(relation) ||
         std::holds_alternative<Compare>(relation);
}

int remoteness_of(int distance) {
  return distance <= 2 ? distance - 1 : 2 + (distance > 4 ? 1 : 0);
}

}  // namespace

Proposer::Proposer(Catalogue& catalogue) : catalogue_(catalogue), schema_(catalogue.schema()) {
  for (const Variable cell : all_variables(schema_.width())) {
    points_.push_back(point_of(schema_.shape, cell));
  }
  PricedRelations pair_relations = grammar::pair_relations(schema_);
  for (auto& priced : value_pair_relations(schema_)) pair_relations.push_back(std::move(priced));
  on_pairs_ = offers(pair_relations, true);
  on_cells_ = offers(cell_relations(schema_), false);
  add_pairs();
  add_cells();
  for (const grammar::PricedFamily& priced :
       grammar::families(schema_.shape, grammar::may_hide_a_grid(schema_))) {
    if (priced.bits <= kDearestFamilyBits && members_ < kMostMemberCells) add_family(priced);
  }
  for (int axis = 0; axis < length(schema_.shape) && length(schema_.shape) > 1; ++axis) {
    const Scopes lines = expand(Blocks::lines(schema_.shape, axis), schema_.width());
    for (const Scope& line : lines) add_line(line, 0.05 / length(lines));
  }
}

Proposer::Offers Proposer::offers(const PricedRelations& relations, bool on_pairs) {
  Offers all;
  for (const auto& [relation, bits] : relations) {
    const std::optional<int> index =
        on_pairs ? catalogue_.add_pair_relation(relation) : catalogue_.add_relation(relation);
    if (index) all.push_back({*index, odds_of(bits)});
  }
  return all;
}

const Proposer::Offers& Proposer::totals(int size) {
  if (size >= length(totals_)) totals_.resize(size + 1);
  if (totals_[size].empty()) totals_[size] = offers(total_relations(schema_, size), size == 2);
  return totals_[size];
}

int Proposer::site_of(const Scopes& scopes, int arity) {
  std::vector<int> members;
  for (const Scope& scope : scopes) {
    for_each_constraint(arity, scope, [&](ScopeView cells) {
      members.push_back(catalogue_.add_scope(cells));
      members_ += length(cells);
      return true;
    });
  }
  return catalogue_.add_site(std::move(members));
}

void Proposer::offer(const Offers& offers, Candidate where, double least_odds) {
  for (const auto& [relation, odds] : offers) {
    const bool is_pair = where.kind == Kind::kSingle && where.remoteness >= 0;
    where.relation = relation;
    where.relation_odds = is_pair ? single_odds(catalogue_.relation(relation), odds) : odds;
    if (odds * where.site_odds >= least_odds) catalogue_.add(where);
  }
}

void Proposer::add_family(const grammar::PricedFamily& priced) {
  const Scopes scopes = expand(priced.family, schema_.width());
  Candidate where{.family = catalogue_.add_family(priced.family),
                  .site_odds = odds_of(priced.bits)};
  const auto offer_on = [&](int arity, const Offers& offered) {
    where.site = site_of(scopes, arity);
    offer(offered, where, kLeastRuleOdds);
  };
  const int size = length(scopes.front());
  std::int64_t pair_cells = 0;
  for (const Scope& scope : scopes) pair_cells += std::int64_t{length(scope)} * (length(scope) - 1);
  const Family& family = priced.family;
  const bool is_joined = std::holds_alternative<PairsOf>(family);
  const bool is_group = std::holds_alternative<Everything>(family) ||
                        std::holds_alternative<Blocks>(family) ||
                        std::holds_alternative<Diagonals>(family);
  const bool is_pair = !is_joined && !is_group && size == 2;

  if ((is_group || is_pair) && pair_cells <= kMostMemberCells / 4) offer_on(2, on_pairs_);
  for (const auto& whole : grammar::whole_relations(schema_, family, size))
    offer_on(arity(whole.relation), offers({whole}, false));
  if (!is_group && !is_pair && !is_joined) offer_on(2, offers({{AllDifferent{}, 2}}, true));
  const bool is_even =
      std::ranges::all_of(scopes, [&](const Scope& scope) { return length(scope) == size; });
  if (is_even && !is_joined && (is_pair || !std::holds_alternative<Positions>(family))) {
    offer_on(0, totals(size));
  }
  if (is_group) {
    // A restriction on a family that covers the board is the one on every cell, listed before.
    where.site_odds /= 4;
    offer_on(1, on_cells_);
  }
}

int Proposer::distance(Variable first, Variable second) const {
  int moves = 0;
  for (int axis = 0; axis < length(schema_.shape); ++axis) {
    moves += std::abs(points_[first][axis] - points_[second][axis]);
  }
  return moves;
}

Candidate Proposer::single_on(ScopeView cells, double odds) {
  return {.kind = Kind::kSingle,
          .site = catalogue_.add_site({catalogue_.add_scope(cells)}),
          .site_odds = odds,
          .remoteness = cells.size() == 2 ? remoteness_of(distance(cells[0], cells[1])) : -1};
}

void Proposer::add_pairs() {
  const Scope cells = all_variables(schema_.width());
  std::vector<int> pairs_at(cells.size() + 1);
  for_each_constraint(2, cells,
                      [&](ScopeView pair) { return ++pairs_at[distance(pair[0], pair[1])] > 0; });
  int reach = 1;
  for (int pairs = pairs_at[1]; reach < length(cells); ++reach) {
    pairs += pairs_at[reach + 1];
    if (pairs > kMostPairs) break;
  }
  Offers comparisons = on_pairs_;
  std::erase_if(comparisons, [&](const Offer& offered) {
    return schema_.values.size() > 2 && !is_comparison(catalogue_.relation(offered.relation));
  });
  for_each_constraint(2, cells, [&](ScopeView pair) {
    if (distance(pair[0], pair[1]) > reach) return true;
    Candidate where = single_on(pair, 1);
    pairs_.push_back(where);
    ++pair_counts_[where.remoteness];
    where.essential = true;
    offer(comparisons, where, 0);
    return true;
  });
}

void Proposer::add_cells() {
  const int values = schema_.values.size();
  for (const Variable cell : all_variables(schema_.width())) {
    Candidate where = single_on(std::array{cell}, 0.5 / schema_.width());
    where.essential = values <= kMostEssentialValues;
    if (schema_.width() * length(on_cells_) <= kMostCellCandidates) offer(on_cells_, where, 0);
  }
}

void Proposer::add_line(const Scope& line, double odds) {
  if (line.size() < 3 || members_ > kMostMemberCells) return;
  offer(totals(length(line)), single_on(line, odds), 0);
  offer(on_cells_, {.site = site_of({line}, 1), .site_odds = odds}, kLeastRuleOdds);
}

bool Proposer::is_new(std::uint64_t key) {
  if (std::ranges::find(done_, key) != done_.end()) return false;
  done_.push_back(key);
  return true;
}

void Proposer::look_at_pair(ScopeView pair) {
  const Candidate where = single_on(pair, 1);
  if (!is_new(where.site)) return;
  offer(on_pairs_, where, 0);
  offer(totals(2), where, 0);
  offer(offers(equation_relations(schema_, 2), true), where, 0);
}

void Proposer::look_closer(RowView row, ScopeView cells) {
  constexpr double kScopeOdds = 0.05;
  constexpr double kLastResortBits = 7;
  constexpr int kLargestLastResort = 4;
  Row values;
  for (const Variable cell : cells) values.push_back(row[cell]);
  const int size = length(cells);
  const Candidate where = single_on(cells, size == 2 ? 1 : kScopeOdds);
  if (size == 1) offer(on_cells_, where, 0);
  if (size == 2) look_at_pair(cells);
  if (size >= 2) offer(offers(total_relations(schema_, size, values), size == 2), where, 0);
  if (size > 2) offer(offers(equation_relations(schema_, size), false), where, 0);
  if (size > kLargestLastResort) return;
  PricedRelations last_resorts{{forbidding(values), size == 2 ? 2 : kLastResortBits}};
  // Where one combination of values is forbidden others may be, so a small table is tried whole.
  const Shape table(size, schema_.values.size());
  if (size > 2 && is_small_table(size, schema_)) {
    Point tuple(size, 0);
    do {
      for (int position = 0; position < size; ++position) values[position] = Value(tuple[position]);
      last_resorts.push_back({forbidding(values), kLastResortBits});
    } while (advance(tuple, table));
  }
  offer(offers(last_resorts, size == 2), where, 0);
}

void Proposer::spread(int single) {
  const Candidate found = catalogue_[single];
  if (!is_new(mix(~static_cast<std::uint64_t>(found.relation)))) return;
  for (Candidate where : pairs_) {
    where.relation = found.relation;
    where.relation_odds = found.relation_odds;
    catalogue_.add(where);
  }
}

void Proposer::grow(const std::vector<Group>& groups) {
  Scope loose = all_variables(schema_.width());
  for (const Group& group : groups) {
    std::erase_if(loose,
                  [&](Variable cell) { return std::ranges::binary_search(group.cells, cell); });
  }
  for (const Group& group : groups) {
    if (!is_new(catalogue_.member_key(group.relation, catalogue_.add_scope(group.cells)))) continue;
    for (const Variable cell : loose) add_join(group, std::array{cell});
    for (const Group& other : groups) {
      if (other.relation == group.relation && &other != &group) add_join(group, other.cells);
    }
  }
}

void Proposer::add_join(const Group& group, ScopeView others) {
  if (length(group.cells) + length(others) > schema_.values.size()) return;
  std::vector<int> pairs;
  int nearest = schema_.width();
  for (const Variable first : group.cells) {
    for (const Variable second : others) {
      pairs.push_back(
          catalogue_.add_scope(std::array{std::min(first, second), std::max(first, second)}));
      nearest = std::min(nearest, distance(first, second));
    }
  }
  catalogue_.add({.kind = Kind::kJoin,
                  .relation = group.relation,
                  .site = catalogue_.add_site(std::move(pairs)),
                  .remoteness = remoteness_of(nearest),
                  .joined = {catalogue_.add_scope(group.cells), catalogue_.add_scope(others)}});
}

void Proposer::exempt(int candidate, int scope) {
  constexpr int kMembersPerExemption = 10;
  constexpr double kExemptionOdds = 1.0 / 16;
  std::vector<int> scopes = catalogue_.scopes_of(candidate);
  Candidate weaker = catalogue_[candidate];
  // A family with many exceptions is no family.
  if (length(scopes) < kMembersPerExemption * (weaker.exemptions + 1)) return;
  weaker.site_odds *= kExemptionOdds / length(scopes);
  std::erase(scopes, scope);
  weaker.site = catalogue_.add_site(std::move(scopes));
  weaker.family = -1;
  ++weaker.exemptions;
  catalogue_.add(weaker);
}

}  // namespace ruleseer::interview
