#include "interview/rules/explore.hpp"

#include <algorithm>

#include "interview/candidates/polish.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::interview {
namespace {

// Independent candidates whose odds add up to ln 2 give an even chance.
constexpr double kMostRisk = 0.7;
constexpr int kMostFailures = 40;
constexpr int kMembersTried = 6;
// Past this many open candidates, the likeliest are dealt with first.
constexpr int kMostMembers = 400'000;

class Explorer {
 public:
  Explorer(Situation& situation, std::vector<Watched> watched)
      : situation_(situation), draft_(situation.catalogue(), std::move(watched)) {}

  Row build(const Row& lead) {
    draft_.become(lead);
    most_risk_ = std::max(kMostRisk, draft_.stakes().risk);
    add_likeliest();
    Random random = situation_.random(~0ULL);
    polish(draft_, situation_.guard(), lead, {most_risk_, situation_.most_cells()}, random);
    return draft_.row();
  }

 private:
  void add_likeliest() {
    int failures = 0;
    for (int index = 0; index < length(draft_.watched()) && failures < kMostFailures; ++index) {
      const Watched& watched = draft_.watched()[index];
      if (draft_.breaks(index) || draft_.stakes().risk + watched.stakes.risk > most_risk_) continue;
      if (!add(watched.candidate) && situation_.witness(watched.candidate)) ++failures;
    }
  }

  bool add(int candidate) {
    Random random = situation_.random(~static_cast<std::uint64_t>(candidate));
    const Row before = draft_.row();
    Row row = before;
    if (!situation_.guard().provoke_any(candidate, row, random, kMembersTried)) return false;
    draft_.become(row);
    if (draft_.stakes().risk <= most_risk_ && draft_.filled() <= situation_.most_cells()) return true;
    draft_.become(before);
    return false;
  }

  Situation& situation_;
  Draft draft_;
  double most_risk_ = kMostRisk;
};

/// Odds this close are taken in a random order.
double jitter(const Situation& situation, int candidate) {
  return 1 + (0.2 * situation.random(candidate).uniform());
}

}  // namespace

std::optional<Question> explore(Situation& situation) {
  const Catalogue& catalogue = situation.catalogue();
  const std::vector<Rival> open = situation.open_candidates();
  std::vector<double> keys;
  for (const Rival& rival : open) keys.push_back(-rival.odds * jitter(situation, rival.candidate));

  std::optional<Row> lead;
  std::vector<Watched> watched;
  int members = 0;
  for (const int index : grammar::increasing_order(keys)) {
    const auto [candidate, odds] = open[index];
    if (!lead) lead = situation.witness(candidate);
    if (lead && watched.empty() && !situation.is_askable(*lead)) lead.reset();
    if (!lead) continue;
    // Every candidate must be cleared in the end, but a likely one also tells something.
    const double chance = odds / (1 + odds);
    watched.push_back({candidate, {.gain = 1 + (1000 * chance), .risk = chance}});
    members += length(catalogue.scopes_of(candidate));
    if (members > kMostMembers) break;
  }
  if (!lead) return std::nullopt;
  Row row = Explorer(situation, std::move(watched)).build(*lead);
  return Question{.row = std::move(row), .purpose = Purpose::kExplore, .focus = filled_cells(*lead)};
}

}  // namespace ruleseer::interview
