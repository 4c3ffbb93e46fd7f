#include "candidates/tendencies.hpp"

#include <algorithm>
#include <map>
#include <tuple>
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

class TendencyFinder {
 public:
  TendencyFinder(const Specimens& specimens, const Sample& sample, Budget& budget)
      : specimens_(specimens), rivals_(sample.rivals()), budget_(budget) {}

  /// Surveys that differ only in their guards must come together, the wider guards first.
  void read(Survey survey, std::vector<Tendency>& found) {
    if (survey.guards[0].part.empty()) tallies_.clear();
    // A count of Saturdays varies more with the month than with anyone's habits.
    std::erase_if(survey.probes, [](const Probe& probe) { return probe.relation.of.size() > 1; });
    // Samples are only roughly uniform, which matters most where many cells are involved.
    const bool is_lone = is_about_lone_cells(survey.family, survey.selection);
    const double least_profit = is_lone ? 0 : kStrongBits;
    SurveyReader reader(std::move(survey), specimens_, kDearestTendency, budget_);
    const std::vector<std::vector<Tally>> seen = keep_usual(reader, is_lone ? kUsualShare : kNearlyAlways);
    for (const int rival : rivals_) reader.count(specimens_[rival]);
    auto tallies = seen.begin();
    reader.for_each_check([&](const LiveProbe& probe, const Check& check) {
      for_each_guard(check.live, [&](int guard) {
        const Tests& tests = reader.survey().guards[guard].part;
        const Tally by_chance = check.tallies.empty() ? Tally{} : check.tallies[guard];
        Tendency tendency{{{}, {reader.price(probe, check, guard)}}, (*tallies)[guard]};
        // Walks wear off a habit of one person on one day too slowly to be its measure.
        const bool is_personal = is_lone && tests.size() > 1;
        tendency.expected = is_personal ? 1 - kUsualShare : share_held(by_chance);
        if ((!is_personal && 2 * by_chance.sites < tendency.seen.sites) || tendency.profit() <= least_profit) return;
        tendency.expected = std::max(tendency.expected, share_elsewhere(key_of(probe, check), tests, tendency.seen));
        if (tendency.profit() <= least_profit) return;
        tendency.candidate = reader.candidate(probe, check, guard);
        found.push_back(std::move(tendency));
      });
      ++tallies;
    });
  }

 private:
  using Key = std::tuple<int, Op, int, Number>;

  static Key key_of(const LiveProbe& probe, const Check& check) {
    return {probe.index, check.comparison.op, static_cast<int>(check.comparison.term.base), check.comparison.term.offset};
  }

  /// Drops the rules that hold at fewer of the examples' sites, or at all of them. Returns the
  /// tallies of each check that is left, which starts again from none.
  std::vector<std::vector<Tally>> keep_usual(SurveyReader& reader, double least_share) {
    for (int index = 0; index < specimens_.valid_count(); ++index) reader.count(specimens_[index]);
    reader.for_each_check([&](const LiveProbe& probe, Check& check) {
      for_each_guard(check.live, [&](int guard) {
        const Tests& tests = reader.survey().guards[guard].part;
        const Tally& tally = check.tallies[guard];
        if (std::ranges::count_if(tests, &Test::is_fixed) < 2) tallies_[key_of(probe, check)].emplace_back(tests, tally);
        if (tally.breaches == 0 || share_held(tally) < least_share) check.drop(guard);
      });
    });
    reader.tidy();
    std::vector<std::vector<Tally>> seen;
    reader.for_each_check([&](const LiveProbe&, Check& check) { seen.push_back(std::exchange(check.tallies, {})); });
    return seen;
  }

  /// The highest share held at the other sites of a guard with one label fewer. What everyone does
  /// on Wednesdays, or Cara on any day, is no habit of Cara's on Wednesdays.
  double share_elsewhere(const Key& key, const Tests& guard, const Tally& own) {
    double highest = 0;
    for (const Test& label : guard) {
      Tests wider = guard;
      std::erase(wider, label);
      for (const auto& [tests, tally] : tallies_[key]) {
        if (label.is_fixed() && tests == wider)
          highest = std::max(highest, share_held({tally.sites - own.sites, tally.breaches - own.breaches}));
      }
    }
    return highest;
  }

  const Specimens& specimens_;
  std::vector<int> rivals_;
  Budget& budget_;
  // How each check fared on the examples, under the guards with at most one label.
  std::map<Key, std::vector<std::pair<Tests, Tally>>> tallies_;
};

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
  return first.relation == second.relation ||
         std::ranges::find_first_of(mine, theirs) != mine.end() ||
         (mine.empty() &&
          std::ranges::any_of(std::get<Measured>(first.relation).of, shares_values));
}

}  // namespace

std::vector<Rule> find_tendencies(const Specimens& specimens, const Sample& sample,
                                  Budget& budget) {
  if (!specimens.are_schedules() || specimens.valid_count() == 0) return {};
  std::vector<Tendency> found;
 TendencyFinder finder(specimens, sample, budget);
 for (std::vector<Survey> some : {lone_cells(specimens), surveys(specimens, {})}) {
    for (Survey& survey : some) {
      if (!budget.exhausted()) finder.read(std::move(survey), found);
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
