#include "interview/rules/situation.hpp"

#include <algorithm>

namespace ruleseer::interview {
namespace {

// A candidate is tested until its odds fall to these.
constexpr double kFamilyTolerance = 0x1p-17;
constexpr double kJoinTolerance = 0x1p-8;
// For singles: all those of one relation together.
constexpr double kSinglesTolerance = 0.25;
constexpr int kMostUnsure = 3;

}  // namespace

void DeadEnds::keep_for(const std::vector<int>& adopted) {
  for (const int rule : adopted_) {
    if (std::ranges::find(adopted, rule) == adopted.end()) keys_.clear();
  }
  adopted_ = adopted;
}

Situation::Situation(const Catalogue& catalogue, const Beliefs& beliefs,
                     const Transcript& transcript, DeadEnds& dead_ends, std::uint64_t seed)
    : catalogue_(catalogue),
      beliefs_(beliefs),
      transcript_(transcript),
      dead_ends_(dead_ends),
      seed_(mix(seed) + transcript.size()),
      guard_(catalogue, beliefs.adopted()) {
  dead_ends.keep_for(beliefs.adopted());
}

Guard Situation::guard_without(int rule, std::vector<int> instead) const {
  for (const int other : beliefs_.adopted()) {
    if (other != rule) instead.push_back(other);
  }
  return {catalogue_, instead};
}

std::vector<int> Situation::to_rule_out(int rule) {
  std::vector<int> former = beliefs_.predecessors(rule);
  if (!former.empty() && !witness_against(rule, former)) former.clear();
  return former;
}

std::optional<Row> Situation::witness_against(int rule, const std::vector<int>& instead) {
  std::uint64_t key = mix(mix(rule + 1));
  for (const int kept : instead) key = mix(key + kept + 1);
  return search(
      key, [&](Random& numbers) { return guard_without(rule, instead).witness(rule, numbers); });
}

std::optional<Row> Situation::witness(int candidate) {
  return search(candidate, [&](Random& numbers) { return guard_.witness(candidate, numbers); });
}

std::vector<Open> Situation::open_candidates() const {
  std::vector<double> odds(catalogue_.size());
  for (const Rival& suspect : suspects_) odds[suspect.candidate] = suspect.odds;
  const double pair_tolerance = kSinglesTolerance / std::max(beliefs_.priors().pair_count(), 1);
  const double cell_tolerance = kSinglesTolerance / catalogue_.schema().width() / 4;
  std::vector<Open> open;
  for (int index = 0; index < catalogue_.size(); ++index) {
    const Candidate& candidate = catalogue_[index];
    double tolerance = candidate.remoteness >= 0 ? pair_tolerance : cell_tolerance;
    if (candidate.kind == Kind::kFamily) tolerance = kFamilyTolerance;
    if (candidate.kind == Kind::kJoin) tolerance = kJoinTolerance;
    const double own = beliefs_.odds_as_addition(index);
    const bool is_untried = candidate.essential && beliefs_.yes_count(index) == 0;
    const bool is_due =
        is_untried || odds[index] > 0 || (own > tolerance && candidate.kind != Kind::kFamily);
    if (is_due || own > tolerance) {
      open.push_back({index, std::max(own, odds[index]), is_due});
    }
  }
  return open;
}

bool Situation::is_askable(RowView row) const {
  const int cells = length(filled_cells(row));
  const auto is_alike = [&](const Exchange& exchange) {
    return exchange.answer == Answer::kUnsure && is_part_of(row, exchange.row) &&
           length(filled_cells(exchange.row)) <= cells + 1;
  };
  return std::ranges::count_if(transcript_, is_alike) < kMostUnsure;
}

bool Situation::was_asked(const Row& row) const {
  return std::ranges::any_of(transcript_,
                             [&](const Exchange& exchange) { return exchange.row == row; });
}

int Situation::most_cells() const {
  const int halvings = std::clamp(unsure_streak(transcript_) - 1, 0, 12);
  return std::max(catalogue_.schema().width() >> halvings, 2);
}

}  // namespace ruleseer::interview
