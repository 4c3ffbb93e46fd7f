#include "interview/rules/priors.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr double kUsedRelationOdds = 0.25;
// Before any clue is found: half are between near cells, the rest anywhere.
constexpr std::array kNearShare{0.35, 0.1, 0.05, 0.0};
constexpr double kNearShareWeight = 3;

int size_class(const Catalogue& catalogue, int single) {
  return std::min(length(catalogue.scope(catalogue.scopes_of(single).front())), 3) - 1;
}

/// Only relations that keep cells apart come in groups.
bool keeps_apart(const Relation& relation) {
  const auto* classes = std::get_if<SameClass>(&relation);
  return std::holds_alternative<AllDifferent>(relation) || (classes != nullptr && !classes->same);
}

}  // namespace

Priors::Priors(const Catalogue& catalogue, const std::vector<int>& established,
               const std::array<int, kRemotenessSteps>& pair_counts)
    : catalogue_(&catalogue),
      uses_(catalogue.relation_count()),
      group_size_(catalogue.schema().width()) {
  std::array<int, kRemotenessSteps> found{};
  for (const int candidate : established) {
    count(candidate);
    if (catalogue[candidate].remoteness >= 0) ++found[catalogue[candidate].remoteness];
  }
  for (const int pairs : pair_counts) pair_count_ += pairs;
  for (int step = 0; step < kRemotenessSteps; ++step) {
    const double pairs = std::max(pair_counts[step], 1);
    const double expected = kNearShare[step] + (0.5 * pairs / std::max(pair_count_, 1));
    pair_chance_[step] = (found[step] + (kNearShareWeight * expected)) /
                         (singles_[1] + joins_ + kNearShareWeight) / pairs;
  }
  find_groups(established);
}

void Priors::count(int candidate) {
  const Candidate& rule = (*catalogue_)[candidate];
  Use& use = uses_[rule.relation];
  if (rule.kind != Kind::kFamily) use.irregular += length(catalogue_->scopes_of(candidate));
  if (rule.kind == Kind::kJoin) {
    established_joins_.push_back(candidate);
    ++joins_;
    return;
  }
  ++use.rules;
  if (rule.kind == Kind::kFamily) return;
  ++use.singles;
  ++singles_[size_class(*catalogue_, candidate)];
}

void Priors::find_groups(const std::vector<int>& established) {
  std::vector<Group> all;
  for (const int candidate : established) {
    const Candidate& rule = (*catalogue_)[candidate];
    if (rule.remoteness < 0 || !keeps_apart(catalogue_->relation(rule.relation))) continue;
    all.push_back({rule.relation, catalogue_->cells_of(candidate)});
  }
  for (const Group& group : all) {
    const bool is_inside = std::ranges::any_of(all, [&](const Group& other) {
      return other.relation == group.relation && other.cells.size() > group.cells.size() &&
             std::ranges::includes(other.cells, group.cells);
    });
    if (is_inside) continue;
    bool overlaps = false;
    for (const Variable cell : group.cells) {
      overlaps = overlaps || group_size_[cell] > 0;
      group_size_[cell] = std::max(group_size_[cell], length(group.cells));
    }
    overlaps_ += overlaps ? 1 : 0;
    if (length(group.cells) < catalogue_->schema().values.size()) groups_.push_back(group);
  }
}

double Priors::odds(int candidate, int left_out) const {
  const Candidate& rule = (*catalogue_)[candidate];
  if (rule.kind == Kind::kJoin) return join_odds(candidate);
  const Use use = use_of(rule.relation);
  if (rule.kind == Kind::kFamily) {
    const double least = use.rules > left_out ? kUsedRelationOdds : 0;
    return std::max(rule.relation_odds, least) * rule.site_odds;
  }
  const int alike = std::max(singles_[size_class(*catalogue_, candidate)] - left_out, 0);
  if (rule.remoteness < 0) return rule.relation_odds * rule.site_odds * (1 + (2 * alike));
  const int same = std::max(use.singles - left_out, 0);
  return ((rule.relation_odds * (1 + (0.2 * alike))) + (0.7 * same)) * pair_chance_[rule.remoteness];
}

double Priors::join_odds(int candidate) const {
  constexpr double kHighestOdds = 0.5;
  constexpr double kOutgrownOdds = 1e-5;
  const Candidate& join = (*catalogue_)[candidate];
  const double success = (joins_ + 0.1) / (joins_ + singles_[1] + 2);
  const double odds = std::min(success * pair_chance_[join.remoteness] * length(group_size_), kHighestOdds);
  if (std::ranges::find(established_joins_, candidate) != established_joins_.end()) return odds;
  const Scope& cells = catalogue_->scope(join.group);
  const bool is_current = std::ranges::any_of(groups_, [&](const Group& group) { return group.cells == cells; });
  if (!is_current) return odds * kOutgrownOdds;
  return group_size_[join.newcomer] > 2 ? odds / 16 : odds;
}

}  // namespace ruleseer::interview
