#include "interview/rules/priors.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr double kUsedRelationOdds = 0.25;
// Cells with one forbidden combination of values likely have a table of them.
constexpr double kTabledOdds = 0.15;
constexpr int kManyIrregular = 12;
constexpr double kHighestPairOdds = 0.5;
// Before any clue is found: half are between near cells, and the rest anywhere.
constexpr PerRemoteness<double> kNearShare{0.35, 0.1, 0.05, 0.0};
constexpr double kNearShareWeight = 3;

const Scope& first_scope(const Catalogue& catalogue, int candidate) {
  return catalogue.scope(catalogue.scopes_of(candidate).front());
}

int size_class(const Catalogue& catalogue, int single) {
  return std::min(length(first_scope(catalogue, single)), 3) - 1;
}

bool names_values(const Catalogue& catalogue, int candidate) {
  return std::holds_alternative<Combination>(catalogue.relation(catalogue[candidate].relation));
}

/// Only relations that keep cells apart come in groups.
bool keeps_apart(const Catalogue& catalogue, int candidate) {
  const Relation& relation = catalogue.relation(catalogue[candidate].relation);
  const auto* classes = std::get_if<SameClass>(&relation);
  return std::holds_alternative<AllDifferent>(relation) || (classes != nullptr && !classes->same);
}

/// Adds cells to a scope that is kept in increasing order.
void unite(Scope& cells, const Scope& more) {
  for (const Variable cell : more) {
    const auto place = std::ranges::lower_bound(cells, cell);
    if (place == cells.end() || *place != cell) cells.insert(place, cell);
  }
}

}  // namespace

Priors::Priors(const Catalogue& catalogue, const std::vector<int>& established,
               const PerRemoteness<int>& pair_counts)
    : catalogue_(&catalogue),
      pair_counts_(pair_counts),
      uses_(catalogue.relation_count() + 1),
      established_(established),
      group_size_(catalogue.schema().width(), 1) {
  for (const int pairs : pair_counts) pair_count_ += pairs;
  for (int& pairs : pair_counts_) pairs = std::max(pairs, 1);
  PerRemoteness<int> found{};
  for (const int candidate : established) {
    count(candidate);
    note_searched(candidate);
    if (catalogue[candidate].remoteness >= 0) ++found[catalogue[candidate].remoteness];
  }
  for (int step = 0; step < kRemotenessSteps; ++step) {
    const double expected =
        kNearShare[step] + (0.5 * pair_counts_[step] / std::max(pair_count_, 1));
    pair_chance_[step] = (found[step] + (kNearShareWeight * expected)) /
                         (singles_[1] + joins_ + kNearShareWeight) / pair_counts_[step];
  }
  find_groups();
  wholeness_ = (joins_ + 0.5) / (joins_ + strays_ + 1.5);
}

void Priors::count(int candidate) {
  const Candidate& rule = (*catalogue_)[candidate];
  Use& use = uses_[rule.relation];
  if (rule.kind != Kind::kJoin) ++use.rules;
  if (rule.kind == Kind::kFamily) return;
  ++use.clues;
  if (names_values(*catalogue_, candidate)) tabled_sites_.push_back(rule.site);
  use.irregular += length(catalogue_->scopes_of(candidate));
  is_irregular_ = is_irregular_ || use.irregular >= kManyIrregular;
  ++(rule.kind == Kind::kJoin ? joins_ : singles_[size_class(*catalogue_, candidate)]);
}

void Priors::note_searched(int candidate) {
  const Candidate& single = (*catalogue_)[candidate];
  if (single.kind != Kind::kSingle || single.remoteness < 0) return;
  uses_[single.relation].searched[single.remoteness] += 1.0 / pair_counts_[single.remoteness];
}

void Priors::find_groups() {
  std::vector<bool> is_regular(catalogue_->scope_count());
  for (const int rule : established_) {
    if ((*catalogue_)[rule].kind != Kind::kFamily || !keeps_apart(*catalogue_, rule)) continue;
    for (const int scope : catalogue_->scopes_of(rule)) is_regular[scope] = true;
  }
  std::vector<Scope> tied;
  for (const int rule : established_) {
    if ((*catalogue_)[rule].remoteness < 0 || !keeps_apart(*catalogue_, rule)) continue;
    // A pair that a family covers says nothing about groups.
    Scope& cells = tied.emplace_back();
    for (const int scope : catalogue_->scopes_of(rule)) {
      if (!is_regular[scope]) unite(cells, catalogue_->scope(scope));
    }
    if (!cells.empty()) add_to_groups((*catalogue_)[rule], cells);
  }
  for (const Scope& cells : tied) {
    const auto holds_them = [&](const Group& group) {
      return std::ranges::includes(group.cells, cells);
    };
    strays_ += std::ranges::none_of(groups_, holds_them) ? 1 : 0;
  }
}

void Priors::add_to_groups(const Candidate& rule, Scope cells) {
  const auto touches = [&](const Group& group) {
    return std::ranges::find_first_of(group.cells, cells) != group.cells.end();
  };
  for (const Group& group : groups_) {
    if (!touches(group)) continue;
    if (rule.kind == Kind::kSingle || group.relation != rule.relation) return;
    unite(cells, group.cells);
  }
  std::erase_if(groups_, touches);
  for (const Variable cell : cells) group_size_[cell] = length(cells);
  groups_.push_back({rule.relation, std::move(cells)});
}

double Priors::odds(int candidate, int left_out) const {
  const Candidate& rule = (*catalogue_)[candidate];
  if (rule.kind == Kind::kJoin) return join_odds(candidate, left_out);
  if (rule.kind == Kind::kFamily) {
    const double least = use_of(rule.relation).rules > left_out ? kUsedRelationOdds : 0;
    return std::max(rule.relation_odds, least) * rule.site_odds;
  }
  if (std::ranges::count(tabled_sites_, rule.site) > left_out &&
      names_values(*catalogue_, candidate)) {
    return kTabledOdds;
  }
  if (rule.remoteness < 0) {
    const int alike = std::max(singles_[size_class(*catalogue_, candidate)] - left_out, 0);
    return rule.relation_odds * rule.site_odds * (1 + (2 * alike));
  }
  const double odds = pair_odds(rule, rule.remoteness, left_out);
  if (joins_ == 0 || groups_.empty() || rule.relation != groups_.front().relation) return odds;
  const Scope& pair = first_scope(*catalogue_, candidate);
  const bool would_stray = group_size_[pair[0]] + group_size_[pair[1]] > 2 &&
                           (left_out == 0 || std::ranges::count(established_, candidate) == 0);
  return would_stray ? odds * (1 - wholeness_) : odds;
}

// The mean of a gamma prior on how many pairs have the relation, after a search of some of them.
double Priors::pair_odds(const Candidate& pair, int remoteness, int left_out) const {
  // The prior is broad: a few clues are likeliest, but a board may be full of them.
  constexpr double kFirstClues = 0.5;
  constexpr double kFirstSearch = 0.15;
  // Clues with other relations make this one a little likelier, up to this many.
  constexpr int kMostAlike = 5;
  const Use& use = use_of(pair.relation);
  const int alike = std::clamp(singles_[1] - left_out, 0, kMostAlike);
  const double found =
      (pair.relation_odds * kFirstClues * (1 + (0.2 * alike))) + std::max(use.clues - left_out, 0);
  const double searched = kFirstSearch + use.searched[remoteness];
  return std::min(found / searched * pair_chance_[remoteness], kHighestPairOdds);
}

double Priors::join_odds(int candidate, int left_out) const {
  // A join touches its group through several pairs.
  constexpr double kJoinBonus = 3;
  constexpr double kOutgrownOdds = 1e-5;
  const Candidate& join = (*catalogue_)[candidate];
  double odds = 0;
  for (int step = join.remoteness; step < kRemotenessSteps; ++step) {
    odds = std::max(odds, wholeness_ * pair_odds(join, step, left_out));
  }
  odds = std::min(odds * kJoinBonus, kHighestPairOdds);
  const bool is_current = std::ranges::all_of(join.joined, [&](int part) {
    const Scope& cells = catalogue_->scope(part);
    return group_size_[cells.front()] == length(cells);
  });
  return is_current || std::ranges::count(established_, candidate) > 0 ? odds
                                                                       : odds * kOutgrownOdds;
}

}  // namespace ruleseer::interview
