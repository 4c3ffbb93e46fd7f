#include "candidates/tendencies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/information.hpp"
#include "base/order.hpp"
#include "candidates/constants.hpp"
#include "candidates/survey_reader.hpp"
#include "candidates/surveys.hpp"

namespace ruleseer::candidates {
namespace {

struct Tendency {
  Candidate candidate;
  Tally seen;
  /// The share of the sites where it would hold if it were no rule.
  double expected = 0;

  [[nodiscard]] double profit() const {
    const double held = seen.sites - seen.breaches;
    // A small difference from the sample proves nothing, on any number of sites.
    if (2 * seen.breaches > (1 - expected) * seen.sites) return 0;
    return (held * log2_of(held / seen.sites / expected)) +
           (seen.breaches * log2_of(1.0 * seen.breaches / seen.sites / (1 - expected))) -
           (candidate.price.total() - kSoftDiscount);
  }
};

/// By Laplace's rule, so never 0 or 1.
double share_held(const Tally& tally) {
  return (tally.sites - tally.breaches + 1.0) / (tally.sites + 2.0);
}

bool is_about_lone_cells(const Family& family, const Selection& selection) {
  return std::holds_alternative<EachCell>(family) && selection.kind == nullptr;
}

void count_examples(SurveyReader& reader, const Specimens& specimens) {
  for (int index = 0; index < specimens.valid_count(); ++index) reader.count(specimens[index]);
}

/// The highest share held with one label fewer in the guard. What everyone does on Wednesdays, or
/// Cara on any day, is no habit of Cara's on Wednesdays.
double share_elsewhere(const Tendency& tendency, const Specimens& specimens, Budget& budget) {
  const auto& relation = std::get<Measured>(tendency.candidate.rule.relation);
  Survey wider{tendency.candidate.rule.family, relation.selection};
  wider.probes = {{relation, 0, {{relation.op, relation.term}}}};
  for (const Test& test : relation.guards) {
    if (test.is_fixed()) std::erase(wider.guards.emplace_back(relation.guards).part, test);
  }
  SurveyReader reader(std::move(wider), specimens, kDearestTendency, budget);
  count_examples(reader, specimens);
  double highest = 0;
  reader.for_each_check([&](const LiveProbe&, const Check& check) {
    for (const Tally& tally : check.tallies) {
      const Tally others{tally.sites - tendency.seen.sites,
                         tally.breaches - tendency.seen.breaches};
      highest = std::max(highest, share_held(others));
    }
  });
  return highest;
}

void add_tendencies(Survey survey, const Specimens& specimens, const Sample& sample, Budget& budget,
                    std::vector<Tendency>& found) {
  // A count of Saturdays varies more with the month than with anyone's habits.
  std::erase_if(survey.probes, [](const Probe& probe) { return probe.relation.of.size() > 1; });
  // Samples are only roughly uniform, which matters most where many cells are involved.
  const bool is_lone = is_about_lone_cells(survey.family, survey.selection);
  const double least_share = is_lone ? kUsualShare : kNearlyAlways;
  const double least_profit = is_lone ? 0 : kStrongBits;
  SurveyReader reader(std::move(survey), specimens, kDearestTendency, budget);
  count_examples(reader, specimens);

  reader.for_each_check([&](const LiveProbe&, Check& check) {
    for_each_guard(check.live, [&](int guard) {
      const Tally& tally = check.tallies[guard];
      if (tally.breaches == 0 || share_held(tally) < least_share) check.drop(guard);
    });
  });
  reader.tidy();
  std::vector<std::vector<Tally>> seen;
  reader.for_each_check(
      [&](const LiveProbe&, Check& check) { seen.push_back(std::exchange(check.tallies, {})); });
  for (const int rival : sample.rivals()) reader.count(specimens[rival]);
  auto tallies = seen.begin();
  reader.for_each_check([&](const LiveProbe& probe, const Check& check) {
    for_each_guard(check.live, [&](int guard) {
      // Walks wear off a habit of one person on one day too slowly to be its measure.
      const bool is_personal = is_lone && reader.survey().guards[guard].part.size() > 1;
      const Tally by_chance = check.tallies.empty() ? Tally{} : check.tallies[guard];
      Tendency tendency{{{}, {reader.price(probe, check, guard)}},
                        (*tallies)[guard],
                        is_personal ? 1 - kUsualShare : share_held(by_chance)};
      if ((!is_personal && 2 * by_chance.sites < tendency.seen.sites) ||
          tendency.profit() <= least_profit)
        return;
      tendency.candidate = reader.candidate(probe, check, guard);
      tendency.expected = std::max(tendency.expected, share_elsewhere(tendency, specimens, budget));
      if (tendency.profit() > least_profit) found.push_back(std::move(tendency));
    });
    ++tallies;
  });
}

/// Whether two rules are about the same people and days, in the same way.
bool overlap(const Rule& first, const Rule& second) {
  const auto labels = [](const Rule& rule) {
    Tests tests = std::get<Measured>(rule.relation).guards;
    std::erase_if(tests, [](const Test& test) { return !test.is_fixed(); });
    return tests;
  };
  const auto is_lone = [](const Rule& rule) {
    return is_about_lone_cells(rule.family, std::get<Measured>(rule.relation).selection);
  };
  const Tests mine = labels(first);
  const Tests theirs = labels(second);
  if (is_lone(first) && is_lone(second)) return mine == theirs;
  const auto shares_values = [&](const Test& test) {
    return std::ranges::any_of(std::get<Measured>(second.relation).of,
                               [&](const Test& other) { return other.values == test.values; });
  };
  return first.relation == second.relation || std::ranges::find_first_of(mine, theirs) != mine.end() ||
         (mine.empty() &&
          std::ranges::any_of(std::get<Measured>(first.relation).of, shares_values));
}

}  // namespace

std::vector<Rule> find_tendencies(const Specimens& specimens, const Sample& sample,
                                  Budget& budget) {
  if (!specimens.are_schedules()) return {};
  std::vector<Tendency> found;
  for (std::vector<Survey> some : {lone_cells(specimens), surveys(specimens, {})}) {
    for (Survey& survey : some) {
      if (!budget.exhausted()) add_tendencies(std::move(survey), specimens, sample, budget, found);
    }
  }
  std::vector<double> losses;
  for (const Tendency& tendency : found) losses.push_back(-tendency.profit());
  std::vector<Rule> rules;
  for (const int index : increasing_order(losses)) {
    const auto& [candidate, seen, expected] = found[index];
    if (std::ranges::any_of(rules, [&](const Rule& rule) { return overlap(rule, candidate.rule); }))
      continue;
    const double share = share_held(seen);
    Rule& rule = rules.emplace_back(candidate.rule);
    rule.soft = {log2_of(share / (1 - share) * (1 - expected) / expected),
                 seen.sites - seen.breaches, seen.sites};
    rule.evidence = {.bits = -losses[index]};
  }
  return rules;
}

}  // namespace ruleseer::candidates
