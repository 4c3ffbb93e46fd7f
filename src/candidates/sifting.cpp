#include "candidates/sifting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "candidates/constants.hpp"
#include "candidates/survey_reader.hpp"

namespace ruleseer::candidates {
namespace {

/// The valid examples that broke a check under a guard; on schedules, the sites that did.
int exceptions_of(const Check& check, int guard) {
  if (!check.tallies.empty()) return check.tallies[guard].breaches;
  return static_cast<int>(std::ranges::count_if(
      check.exceptions, [&](const auto& each) { return (each.second >> guard & 1U) != 0; }));
}

/// Whether every measure that passes one comparison passes another with the same base.
bool implies(const Check& strong, const Check& weak) {
  const Number gap = weak.comparison.term.offset - strong.comparison.term.offset;
  const auto follows = [&](Number number) {
    return !holds<Number>(number, strong.comparison.op, 0) ||
           holds(number, weak.comparison.op, gap);
  };
  return strong.base == weak.base &&
         std::ranges::all_of(std::array<Number, 6>{-1, 0, 1, gap - 1, gap, gap + 1}, follows);
}

/// Whether an anchor that passes the narrow guard passes the wide one.
bool is_wider(const Tests& wide, const Tests& narrow) {
  return std::ranges::all_of(wide, [&](const Test& test) {
    const auto is_admitted = [&](const Symbol& symbol) {
      return std::ranges::count(test.symbols, symbol) > 0;
    };
    return std::ranges::any_of(narrow, [&](const Test& other) {
      return other == test || (!other.symbols.empty() && other.given == test.given &&
                               std::ranges::all_of(other.symbols, is_admitted));
    });
  });
}

class SurveyJudge : public Judge {
 public:
  SurveyJudge(Survey survey, double dearest, const Pool& pool)
      : pool_(pool),
        specimens_(pool.specimens()),
        reader_(std::move(survey), specimens_, dearest, pool.budget()) {}

  /// Returns the candidates, which are to be the next in the pool.
  std::vector<Candidate> sift(std::span<const Specimen> foils) {
    const int examples = specimens_.valid_count();
    for (int index = 0; index <= examples && !reader_.probes().empty(); ++index) {
      if (index == std::min(kFirstExamples, examples)) keep_useful(foils);
      if (index < examples) hear_example(index);
      if (pool_.budget().exhausted()) return {};
    }
    if (specimens_.are_schedules() && examples > 0) {
      keep_supported();
      for (LiveProbe& probe : reader_.probes()) drop_blurred(probe);
    }
    for (LiveProbe& probe : reader_.probes()) drop_implied(probe);
    reader_.tidy();
    first_candidate_ = pool_.size();
    std::vector<Candidate> candidates;
    reader_.for_each_check([&](const LiveProbe& probe, const Check& check) {
      for_each_guard(check.live,
                     [&](int guard) { candidates.push_back(candidate(probe, check, guard)); });
    });
    return candidates;
  }

  void judge(const Specimens& specimens, int index, std::vector<Candidate>& candidates,
             Budget& /*budget*/) override {
    const Specimen& specimen = specimens[index];
    const std::vector<int>& examples = specimens.valid_on(specimen.board);
    // On a board with one example, only the sites where a row differs from it can be broken.
    // Where the example itself breaks a rule, that is an exception which rivals may share.
    const RowView like = examples.size() == 1 ? specimens[examples[0]].row : RowView();
    if (specimens.are_schedules()) {
      reader_.for_each_check([](const LiveProbe&, Check& check) { check.tallies.clear(); });
      reader_.count(specimen, like);
    } else {
      reader_.read(specimen, like);
    }
    // One fault breaks several runs that overlap.
    const auto* const runs = std::get_if<Runs>(&reader_.survey().family);
    const int overlap = runs != nullptr ? runs->length - 1 : 1;
    int first = first_candidate_;
    reader_.for_each_check([&](const LiveProbe&, const Check& check) {
      for_each_guard(check.broken, [&](int guard) {
        const Guards before = check.live & ((Guards{1} << guard) - 1);
        Candidate& broken = candidates[first + std::popcount(before)];
        broken.rejected.add(index);
        if (check.tallies.empty()) return;
        broken.breaches.resize(index + 1);
        broken.breaches[index] = static_cast<std::uint8_t>(
            std::min(1 + ((check.tallies[guard].breaches - 1) / overlap), 255));
      });
      first += std::popcount(check.live);
    });
  }

 private:
  /// A schedule's exceptions are paid for where they happen, and leave the rest of it valid.
  [[nodiscard]] Candidate candidate(const LiveProbe& probe, const Check& check, int guard) const {
    Candidate found = reader_.candidate(probe, check, guard);
    if (!check.tallies.empty())
      found.price.exceptions = kBreachBits * check.tallies[guard].breaches;
    for (const auto& [example, guards] : check.exceptions) {
      if ((guards >> guard & 1U) != 0) found.rejected.add(example);
    }
    return found;
  }

  void hear_example(int index) {
    const Specimen& example = specimens_[index];
    if (specimens_.are_schedules()) {
      reader_.count(example);
    } else {
      reader_.read(example);
    }
    reader_.for_each_check([&](const LiveProbe&, Check& check) {
      if (check.broken != 0 && check.tallies.empty())
        check.exceptions.emplace_back(index, check.broken);
      for_each_guard(check.broken, [&](int guard) {
        if (example.sure || is_refuted(check, guard, index + 1)) check.drop(guard);
      });
    });
    reader_.tidy();
  }

  [[nodiscard]] bool is_refuted(const Check& check, int guard, int seen) const {
    if (!check.tallies.empty()) return exceptions_of(check, guard) > specimens_.most_overruled();
    const double share = check.foils.empty() ? 1 : 1.0 * check.foils[guard] / foil_count_;
    return pool_.refutes(exceptions_of(check, guard), seen, share);
  }

  /// Drops what no foil breaks, which is true of nearly any row.
  void keep_useful(std::span<const Specimen> foils) {
    foil_count_ = length(foils);
    const std::size_t guards = reader_.survey().guards.size();
    reader_.for_each_check([&](const LiveProbe&, Check& check) { check.foils.resize(guards); });
    for (const Specimen& foil : foils) {
      reader_.read(foil);
      reader_.for_each_check([](const LiveProbe&, Check& check) {
        for_each_guard(check.broken, [&](int guard) { ++check.foils[guard]; });
      });
    }
    reader_.for_each_check([&](const LiveProbe&, Check& check) {
      for_each_guard(check.live, [&](int guard) {
        if (check.foils[guard] == 0 || is_refuted(check, guard, kFirstExamples)) check.drop(guard);
      });
    });
    reader_.tidy();
  }

  void keep_supported() {
    reader_.for_each_check([&](const LiveProbe& probe, Check& check) {
      for_each_guard(check.live, [&](int guard) {
        if (!is_supported(*reader_.survey().probes[probe.index].relation.measure, check, guard))
          check.drop(guard);
      });
    });
  }

  /// The most that some schedules happen to show is no bound: next month may pass it. One that
  /// binds is reached again and again.
  [[nodiscard]] bool is_supported(const Measure& measure, const Check& check, int guard) const {
    const auto [sites, breaches, attained] = check.tallies[guard];
    const Op op = check.comparison.op;
    const int plenty = std::max(kFirstExamples, specimens_.valid_count() / 2);
    if (breaches * kSitesPerBreach > sites ||
        (op != Op::kNe && attained < std::clamp(sites / 4, kFirstExamples, plenty)))
      return false;
    if (&measure == &kLongestRun) return op == Op::kLe;
    if (&measure == &kShortestRun) return op == Op::kGe;
    const Survey& survey = reader_.survey();
    if (op != Op::kEq || survey.guards[guard].part.empty() ||
        std::holds_alternative<EachCell>(survey.family))
      return true;
    // Someone who may work ten days mostly does, so each side of "exactly" must pay for itself. And
    // covers that are all 1 on some days are plainer one by one.
    return &measure != &kRepeats && (!survey.are_people || check.comparison.term == Term{});
  }

  /// "At least 2 each day" only blurs "exactly 2 at weekends", and would take its evidence.
  void drop_blurred(LiveProbe& probe) const {
    const std::vector<Priced<Tests>>& guards = reader_.survey().guards;
    for (Check& bound : probe.checks) {
      for (const Check& exact : probe.checks) {
        if (!is_order(bound.comparison.op) || exact.comparison.op != Op::kEq ||
            exact.comparison.term != bound.comparison.term)
          continue;
        for_each_guard(bound.live, [&](int wide) {
          for_each_guard(exact.live, [&](int narrow) {
            const bool is_much = 8 * exact.tallies[narrow].sites >= bound.tallies[wide].sites;
            if (is_much && is_wider(guards[wide].part, guards[narrow].part)) bound.drop(wide);
          });
        });
      }
    }
  }

  /// Drops what a wider guard or a tighter comparison implies, at no higher price.
  void drop_implied(LiveProbe& probe) const {
    const Survey& survey = reader_.survey();
    const auto covers = [&](int wide, int narrow) {
      return survey.some ? wide == narrow
                         : is_wider(survey.guards[wide].part, survey.guards[narrow].part);
    };
    for (Check& weak : probe.checks) {
      for (const Check& strong : probe.checks) {
        if (!implies(strong, weak)) continue;
        for_each_guard(weak.live, [&](int narrow) {
          for_each_guard(strong.live, [&](int wide) {
            if ((&strong != &weak || wide != narrow) && covers(wide, narrow) &&
                reader_.price(probe, strong, wide) <= reader_.price(probe, weak, narrow) + 1 &&
                exceptions_of(strong, wide) <= exceptions_of(weak, narrow)) {
              weak.drop(narrow);
            }
          });
        });
      }
    }
  }

  const Pool& pool_;
  const Specimens& specimens_;
  SurveyReader reader_;
  int foil_count_ = 0;
  int first_candidate_ = 0;
};

}  // namespace

void offer_survey(Survey survey, std::span<const Specimen> foils, double dearest, Pool& pool) {
  auto judge = std::make_unique<SurveyJudge>(std::move(survey), dearest, pool);
  std::vector<Candidate> found = judge->sift(foils);
  if (!found.empty()) pool.add(std::move(found), std::move(judge));
}

}  // namespace ruleseer::candidates
