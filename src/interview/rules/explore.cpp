#include "interview/rules/explore.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "interview/candidates/polish.hpp"

namespace ruleseer::interview {
namespace {

// Independent candidates whose odds add up to ln 2 give an even chance.
constexpr double kMostRisk = 0.7;
// A question must test families with these odds in all, or a candidate that is due.
constexpr double kWorthAsking = 0x1p-13;
// Clearing a candidate that is due gains 1, as does clearing this much chance.
constexpr double kOddsAsGoodAsDue = 0x1p-9;
constexpr int kValuesTried = 400;
constexpr int kMostTries = 6;
constexpr int kMostFailures = 40;
constexpr int kMembersTried = 6;
// Past this many open candidates, the likeliest are dealt with first.
constexpr int kMostMembers = 400'000;

class Explorer {
 public:
  Explorer(Situation& situation, std::vector<Watched> watched)
      : situation_(situation), draft_(situation.catalogue(), std::move(watched)) {}

  /// The best of several tries, as many as the size of the board allows.
  Row build(const Row& lead) {
    const int tries =
        std::clamp(kValuesTried / length(lead) / draft_.schema().values.size(), 1, kMostTries);
    Row best = lead;
    double most = 0;
    for (int tried = 0; tried < tries && (tried == 0 || risk() < kMostRisk / 2); ++tried) {
      draft_.become(lead);
      most_risk_ = std::max(kMostRisk, risk());
      add_likeliest(tried);
      Random random = situation_.random(mix(tried));
      polish(draft_, situation_.guard(), lead, {most_risk_, situation_.most_cells()}, random);
      if (draft_.stakes().gain <= most) continue;
      most = draft_.stakes().gain;
      best = draft_.row();
    }
    draft_.become(best);
    return best;
  }

  [[nodiscard]] double risk() const { return draft_.stakes().risk; }

 private:
  void add_likeliest(int tried) {
    int failures = 0;
    for (int index = 0; index < length(draft_.watched()) && failures < kMostFailures; ++index) {
      const Watched& watched = draft_.watched()[index];
      if (draft_.breaks(index) || draft_.stakes().risk + watched.stakes.risk > most_risk_) continue;
      if (situation_.witness(watched.candidate) && !add(watched.candidate, tried)) ++failures;
    }
  }

  bool add(int candidate, int tried) {
    Random random = situation_.random(mix(tried) + candidate + 1);
    const Row before = draft_.row();
    Row row = before;
    if (!situation_.guard().provoke_any(candidate, row, random, kMembersTried)) return false;
    draft_.become(row);
    if (draft_.stakes().risk <= most_risk_ && draft_.filled() <= situation_.most_cells())
      return true;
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
  const std::vector<Open> open = situation.open_candidates();
  std::vector<double> keys;
  for (const Open& one : open) keys.push_back(-one.odds * jitter(situation, one.candidate));

  std::optional<Row> lead;
  bool is_due = false;
  std::vector<Watched> watched;
  int members = 0;
  for (const int index : increasing_order(keys)) {
    const Open& one = open[index];
    if (!lead || (one.is_due && !is_due)) {
      std::optional<Row> witness = situation.witness(one.candidate);
      if (!witness || !situation.is_askable(*witness)) continue;
      if (!lead || watched.front().stakes.risk < kWorthAsking) lead = std::move(witness);
      is_due = one.is_due;
    }
    const double chance = one.odds / (1 + one.odds);
    if (members <= kMostMembers) {
      watched.push_back(
          {one.candidate,
           {.gain = (one.is_due ? 1 : 0) + (chance / kOddsAsGoodAsDue), .risk = chance}});
    }
    members += length(catalogue.scopes_of(one.candidate));
  }
  if (!lead) return std::nullopt;
  Explorer explorer(situation, std::move(watched));
  Row row = explorer.build(*lead);
  if (!is_due && explorer.risk() < kWorthAsking) return std::nullopt;
  return Question{
      .row = std::move(row), .purpose = Purpose::kExplore, .focus = filled_cells(*lead)};
}

}  // namespace ruleseer::interview
