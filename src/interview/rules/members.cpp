#include "interview/rules/members.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

constexpr int kLeastConfirmed = 4;
constexpr int kValuesTried = 6;
constexpr int kSmallFamily = 48;
constexpr int kMostExtraConfirmed = 10;

}  // namespace

std::vector<std::pair<int, int>> sole_broken_member(const Catalogue& catalogue,
                                                    const std::vector<int>& rules, RowView row) {
  std::vector<std::pair<int, int>> members;
  std::uint64_t first_key = 0;
  for (const int rule : rules) {
    for (const int scope : catalogue.broken_scopes(rule, row)) {
      const std::uint64_t key = catalogue.member_key(catalogue[rule].relation, scope);
      if (members.empty()) first_key = key;
      if (key != first_key) return {};
      members.emplace_back(rule, scope);
    }
  }
  return members;
}

Members::Members(Situation& situation) : situation_(situation), catalogue_(situation.catalogue()) {
  for (int exchange = 0; exchange < length(situation.transcript()); ++exchange) note(exchange);
}

void Members::note(int exchange) {
  const auto& [row, answer, sure] = situation_.transcript()[exchange];
  if (answer == Answer::kUnsure) return;
  std::vector<int> rules = situation_.beliefs().adopted();
  if (answer == Answer::kYes) {
    std::erase_if(rules, [&](int rule) { return situation_.beliefs().yes_count(rule) == 0; });
  }
  const auto members = sole_broken_member(catalogue_, rules, row);
  if (members.empty()) return;
  const auto [rule, scope] = members.front();
  const std::uint64_t key = catalogue_.member_key(catalogue_[rule].relation, scope);
  leads_.try_emplace(key, 0).first->second += answer == Answer::kNo ? 1 : -1;
  if (answer == Answer::kYes && situation_.beliefs().is_well_tested(rule))
    contested_.push_back({exchange, rule, scope});
}

int Members::lead(int rule, int scope) const {
  const auto found = leads_.find(catalogue_.member_key(catalogue_[rule].relation, scope));
  return found == leads_.end() ? 0 : found->second;
}

int Members::unconfirmed_count(int rule) const {
  const auto is_unconfirmed = [&](int scope) { return lead(rule, scope) <= 0; };
  return static_cast<int>(std::ranges::count_if(catalogue_.scopes_of(rule), is_unconfirmed));
}

Question Members::question(int rule, Row row, Purpose purpose) const {
  Scope focus = filled_cells(row);
  return {.row = std::move(row),
          .purpose = purpose,
          .focus = std::move(focus),
          .tested = catalogue_.rule(rule)};
}

std::optional<Question> Members::recheck() const {
  constexpr int kHopelessLead = -8;
  for (const auto& [exchange, rule, scope] : contested_) {
    Row row = restricted_to(situation_.transcript()[exchange].row, catalogue_.scope(scope));
    int lead = 0;
    for (const Exchange& other : situation_.transcript()) {
      lead += other.answer == Answer::kNo && other.row == row ? 1 : 0;
      lead -= other.answer == Answer::kYes && is_part_of(row, other.row) ? 1 : 0;
    }
    if (lead >= 0 || lead <= kHopelessLead) continue;
    if (situation_.is_askable(row)) return question(rule, std::move(row), Purpose::kRecheck);
  }
  return std::nullopt;
}

int Members::needed(int rule) const {
  const Candidate& candidate = catalogue_[rule];
  const Priors& priors = situation_.beliefs().priors();
  if (candidate.kind == Kind::kJoin && priors.groups_are_whole()) return 1;
  // Among many irregular constraints, some members of a false family hold by chance, and a small
  // family may have been chosen for just those.
  const int members = length(catalogue_.scopes_of(rule));
  const int irregular = priors.irregular_members(candidate.relation);
  if (candidate.kind != Kind::kFamily || members <= std::min(2 * irregular, kSmallFamily))
    return members;
  const int extra = std::min(irregular / 4, kMostExtraConfirmed);
  return (kLeastConfirmed * (1 + candidate.exemptions)) + extra;
}

std::optional<Row> Members::unconfirmed_witness(int rule, bool to_ask) const {
  const int relation = catalogue_[rule].relation;
  std::vector<int> scopes = catalogue_.scopes_of(rule);
  std::erase_if(scopes, [&](int scope) { return lead(rule, scope) > 0; });
  if (scopes.empty()) return std::nullopt;
  situation_.random(mix(~static_cast<std::uint64_t>(rule))).shuffle(scopes);

  // The same constraint may belong to two rules, as a pair does to its row and its box.
  const std::vector<int>& adopted = situation_.beliefs().adopted();
  std::vector<int> others = adopted;
  std::erase_if(others, [&](int other) { return catalogue_[other].relation == relation; });
  const Guard loose(catalogue_, others);
  const std::vector<int> former = situation_.to_rule_out(rule);
  const Guard strict = situation_.guard_without(rule, former);
  // Members that are the rule's own say most about it, so they come first.
  for (const Guard* guard : {&strict, &loose}) {
    for (const int scope : scopes) {
      const std::uint64_t key = mix(catalogue_.member_key(relation, scope) +
                                    (guard == &loose ? -1 : rule + mix(former.size())));
      std::optional<Row> witness =
          situation_.search(key, [&](Random& random) -> std::optional<Row> {
            constexpr int kTries = 4;
            for (int tried = 0; tried < kTries; ++tried) {
              Row row(catalogue_.schema().width(), kBlank);
              if (!guard->provoke(relation, scope, row, random)) break;
              if (!sole_broken_member(catalogue_, adopted, row).empty()) return row;
            }
            return std::nullopt;
          });
      if (witness && (!to_ask || situation_.is_askable(*witness))) return witness;
    }
  }
  return std::nullopt;
}

// The candidates on several cells are too few to stand for every relation that these might have,
// so beating them is not enough.
std::optional<Row> Members::untried_values(int rule) const {
  const bool is_small = catalogue_.scope(catalogue_.scopes_of(rule).front()).size() <= 2;
  if (is_small || catalogue_[rule].kind != Kind::kSingle) return std::nullopt;
  if (situation_.beliefs().direct_no_count(rule) >= kValuesTried) return std::nullopt;
  std::optional<Row> row = situation_.witness_against(rule, {});
  return row && !situation_.was_asked(*row) ? row : std::nullopt;
}

std::optional<Question> Members::confirm(int least) const {
  for (const int rule : situation_.beliefs().adopted()) {
    const int confirmed = length(catalogue_.scopes_of(rule)) - unconfirmed_count(rule);
    if (auto row = untried_values(rule)) return question(rule, std::move(*row), Purpose::kConfirm);
    if (confirmed >= std::max(least, needed(rule))) continue;
    if (auto row = unconfirmed_witness(rule, true))
      return question(rule, std::move(*row), Purpose::kConfirm);
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
