#include "candidates/probes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/information.hpp"
#include "candidates/constants.hpp"
#include "model/gauge.hpp"

namespace ruleseer::candidates {
namespace {

using Base = Term::Base;
/// A bit for each guard of a survey.
using Guards = std::uint64_t;

constexpr Work kWorkPerSite = 12;
constexpr Work kWorkPerCell = 3;
constexpr Work kWorkPerLaidCell = 25;
// Constants are fitted to this many examples.
constexpr int kFittedExamples = 32;

template <class Visit>
void for_each_guard(Guards guards, const Visit& visit) {
  bits::for_each({&guards, 1}, visit);
}

/// A comparison of a probe, under each guard that is still in question.
struct Check {
  Probe::Comparison comparison;
  /// Its term without the offset, as an index into the survey's.
  int base = 0;
  Guards live = 0;
  /// Those that the last row broke.
  Guards broken = 0;
  /// For each guard, the number of foils that broke it, once they have been judged.
  std::vector<int> foils = {};
  /// The guards that each valid example broke, where it broke any.
  std::vector<std::pair<int, Guards>> exceptions = {};
  /// In the end, the candidate of its first live guard. Those of the others follow it.
  int first_candidate = 0;

  [[nodiscard]] int exceptions_of(int guard) const {
    return static_cast<int>(std::ranges::count_if(
        exceptions, [&](const auto& each) { return (each.second >> guard & 1U) != 0; }));
  }
};

struct LiveProbe {
  int index = 0;
  std::vector<Check> checks;
  Guards live = 0;
};

/// A survey on one board.
struct Layout {
  Sites sites;
  /// The guards that each site passes as far as is known beforehand, and that each own value does.
  std::vector<Guards> of_site = {};
  std::vector<Guards> of_value = {};
  /// For each base, its worth at each site.
  std::vector<std::vector<Number>> worths = {};
  /// For each probe, once it is needed: its gauge, then that of each term that is a measure.
  std::vector<std::vector<Gauge>> gauges = {};
};

class SurveyJudge : public Judge {
 public:
  SurveyJudge(Survey survey, const Pool& pool)
      : survey_(std::move(survey)), pool_(pool), layouts_(pool.specimens().boards().size()) {}

  /// Returns the candidates, which are to have these indexes in the pool from `first` on.
  std::vector<Candidate> sift(std::span<const Specimen> foils, double dearest, int first) {
    const Specimens& specimens = pool_.specimens();
    dearest_ = dearest;
    for (int index = 0; index < length(survey_.probes); ++index) start_probe(index);
    for (int index = 0; index <= specimens.valid_count() && !probes_.empty(); ++index) {
      if (index == std::min(kFirstExamples, specimens.valid_count())) keep_useful(foils);
      if (index < specimens.valid_count()) hear_example(index);
      if (pool_.budget().exhausted()) return {};
    }
    for (LiveProbe& probe : probes_) drop_implied(probe);
    tidy();
    return list_candidates(first);
  }

  void judge(const Specimens& specimens, int index, std::vector<Candidate>& candidates,
             Budget& /*budget*/) override {
    const Specimen& specimen = specimens[index];
    const std::vector<int>& examples = specimens.valid_on(specimen.board);
    // On a board with one example, only the sites where a row differs from it can be broken.
    // Where the example itself breaks a rule, that is an exception which rivals may share.
    measure(specimen, examples.size() == 1 ? specimens[examples[0]].row : RowView());
    for (const LiveProbe& probe : probes_) {
      for (const Check& check : probe.checks) {
        for_each_guard(check.broken, [&](int guard) {
          candidates[check.first_candidate + std::popcount(check.live & ((Guards{1} << guard) - 1))]
              .rejected.add(index);
        });
      }
    }
  }

 private:
  [[nodiscard]] double price(const LiveProbe& probe, const Check& check, int guard) const {
    const Probe& source = survey_.probes[probe.index];
    // Many rules are about the same kind of cell at the anchor and round it.
    const bool repeats_filter = guard > 0 && survey_.guards[guard].part == source.relation.of;
    return kFee + survey_.bits + survey_.grid_bits + source.bits + check.comparison.bits +
           (repeats_filter ? 0.25 : survey_.guards[guard].bits);
  }

  void add_check(LiveProbe& probe, const Probe::Comparison& comparison) {
    Term base = comparison.term;
    base.offset = 0;
    auto found = std::ranges::find(bases_, base);
    if (found == bases_.end()) found = bases_.insert(found, base);
    Check check{comparison, static_cast<int>(found - bases_.begin())};
    for (int guard = 0; guard < length(survey_.guards); ++guard) {
      if (price(probe, check, guard) <= dearest_) check.live |= Guards{1} << guard;
    }
    probe.live |= check.live;
    if (check.live != 0) probe.checks.push_back(std::move(check));
  }

  void start_probe(int index) {
    LiveProbe probe{index, {}};
    for (const Probe::Comparison& comparison : survey_.probes[index].comparisons)
      add_check(probe, comparison);
    if (survey_.probes[index].fits_constants) fit_constants(probe);
    if (probe.live != 0) probes_.push_back(std::move(probe));
  }

  /// Adds the constants that the first examples show, and the bounds that they keep to.
  void fit_constants(LiveProbe& probe) {
    const Specimens& specimens = pool_.specimens();
    const bool bounds = specimens.has_one_board() &&
                        survey_.probes[probe.index].relation.measure->form == Measure::Form::kSum;
    std::vector<Number> firsts;
    Number low = kNone;
    Number high = -kNone;
    for (int index = 0;
         index < std::min(bounds ? kFittedExamples : kFirstExamples, specimens.valid_count());
         ++index) {
      const auto& [board, row, sure] = specimens[index];
      Layout& layout = layout_on(board);
      for (const Site& site : layout.sites.all()) {
        const auto cells = layout.sites.select(site, row);
        const Number number =
            cells ? gauges_on(layout, board, probe.index)[0].measure(site, *cells, row) : kNone;
        if (number >= kFirstCode) continue;
        pool_.budget().spend(kWorkPerSite + (kWorkPerCell * length(*cells)));
        if (length(firsts) <= index && index < kFirstExamples) firsts.push_back(number);
        low = std::min(low, number);
        high = std::max(high, number);
        if (!bounds) break;
      }
    }
    const auto add = [&](Op op, Number number, double bits) {
      const auto is_same = [&](const Check& check) {
        return check.comparison.op == op && check.comparison.term == Term{.offset = number};
      };
      if (std::ranges::none_of(probe.checks, is_same))
        add_check(probe, {op,
                          {.offset = number},
                          bits + 2 + choice_bits(1.0 + static_cast<double>(std::abs(number)))});
    };
    for (const Number number : firsts) add(Op::kEq, number, 1);
    for (const int slack : {0, 1}) {
      if (bounds && low < high) add(Op::kLe, high + slack, 3);
      if (bounds && low < high) add(Op::kGe, low - slack, 3);
    }
  }

  Layout& layout_on(int board) {
    const Schema& schema = pool_.specimens().boards()[board];
    if (!layouts_[board]) {
      const Family family =
          moved(survey_.family, pool_.specimens().reference().shape, schema).value_or(Listed{});
      layouts_[board] = std::make_unique<Layout>(
          Layout{Sites(family, survey_.selection, survey_.each_value, schema)});
      lay_guards(*layouts_[board], schema);
    }
    Layout& layout = *layouts_[board];
    while (layout.worths.size() < bases_.size()) {
      const Term& base = bases_[layout.worths.size()];
      std::vector<Number>& worths = layout.worths.emplace_back();
      for (const Site& site : layout.sites.all()) worths.push_back(site.worth(base, schema));
    }
    return layout;
  }

  void lay_guards(Layout& layout, const Schema& board) const {
    const std::vector<Site>& sites = layout.sites.all();
    layout.of_site.assign(sites.size(), ~Guards{0});
    // A blank comes first.
    layout.of_value.assign(board.values.size() + 1, ~Guards{0});
    layout.gauges.resize(survey_.probes.size());
    Tests laid;
    for (const Priced<Tests>& guard : survey_.guards) {
      for (const Test& test : guard.part) {
        if (std::ranges::count(laid, test) > 0) continue;
        laid.push_back(test);
        Guards others = 0;
        for (int other = 0; other < length(survey_.guards); ++other) {
          if (std::ranges::count(survey_.guards[other].part, test) == 0)
            others |= Guards{1} << other;
        }
        const Filter filter(test.kind == Test::Kind::kGiven ? Tests() : Tests{test}, board);
        for (int at = 0; test.is_fixed() && at < length(sites); ++at) {
          if (!sites[at].passes(test, filter, board)) layout.of_site[at] &= others;
        }
        for (int value = kBlank; !test.is_fixed() && value < board.values.size(); ++value) {
          if (value == kBlank || !filter.passes(Value(value), Anchor{}))
            layout.of_value[value + 1] &= others;
        }
      }
    }
    for (const Site& site : sites)
      pool_.budget().spend(kWorkPerLaidCell * (length(laid) + 4 + length(site.arms.cells)));
  }

  const std::vector<Gauge>& gauges_on(Layout& layout, int board, int probe) const {
    std::vector<Gauge>& gauges = layout.gauges[probe];
    if (!gauges.empty()) return gauges;
    const Schema& schema = pool_.specimens().boards()[board];
    const Probe& source = survey_.probes[probe];
    gauges.emplace_back(source.relation, source.relation.of, schema);
    for (const Probe::Comparison& comparison : source.comparisons) {
      if (comparison.term.base == Base::kMeasure)
        gauges.emplace_back(source.relation, comparison.term.of, schema);
    }
    return gauges;
  }

  /// Sets `broken` of every check. Sites whose cells are as in `like`, if given, are skipped.
  void measure(const Specimen& specimen, RowView like = {}) {
    const RowView row = specimen.row;
    Layout& layout = layout_on(specimen.board);
    Guards live = 0;
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) check.broken = 0;
      live |= open_[probe.index] = probe.live;
    }
    const auto is_alike = [&](Variable cell) { return cell == kNoCell || row[cell] == like[cell]; };
    const bool skips = !like.empty() && layout.sites.takes() != SelectionKind::Takes::kJoined;
    Work work = 0;
    for (int at = 0; at < length(layout.sites.all()) && live != 0; ++at) {
      const Site& site = layout.sites.all()[at];
      const Value own = site.anchor_in(row).value;
      const Guards passed = layout.of_site[at] & layout.of_value[own + 1];
      work += kWorkPerCell;
      if ((passed & live) == 0 ||
          (skips && is_alike(site.anchor.cell) && std::ranges::all_of(site.arms.cells, is_alike)))
        continue;
      const std::optional<ScopeView> cells = layout.sites.select(site, row);
      if (!cells) continue;
      live = 0;
      for (LiveProbe& probe : probes_) {
        Guards& open = open_[probe.index];
        if ((open & passed) != 0) {
          work += kWorkPerSite + (kWorkPerCell * (length(*cells) + length(probe.checks)));
          open = measure_site(probe, layout, specimen, at, *cells, passed);
        }
        live |= open;
      }
    }
    pool_.budget().spend(work);
  }

  /// Returns the guards under which some check of the probe is still unbroken.
  Guards measure_site(LiveProbe& probe, Layout& layout, const Specimen& specimen, int at,
                      ScopeView cells, Guards passed) {
    const Schema& board = pool_.specimens().boards()[specimen.board];
    const Site& site = layout.sites.all()[at];
    const RowView row = specimen.row;
    const Probe& source = survey_.probes[probe.index];
    const std::vector<Gauge>& gauges = gauges_on(layout, specimen.board, probe.index);
    const Value own = site.anchor_in(row).value;
    const bool takes_list = source.relation.measure->takes_list;
    const bool unknown = own == kBlank && site.anchor.cell != kNoCell;
    Number measured =
        takes_list || unknown
            ? kNone
            : gauges[0].measure(site, site.split > 0 ? cells.first(site.split) : cells, row);
    Guards open = 0;
    for (Check& check : probe.checks) {
      const Term& term = check.comparison.term;
      if ((check.live & ~check.broken & passed) != 0) {
        Number worth = layout.worths[check.base][at];
        if (takes_list) {
          const auto list = site.list(term, board);
          measured = list ? gauges[0].measure(site, cells, row, *list) : kNone;
          worth = 0;
        } else if (term.base >= Base::kOwn) {
          worth = worth_in_row(source, gauges, term, site, cells, row, worth);
        }
        if (worth < kFirstCode) worth += term.offset;
        const bool applies = worth < kFirstCode || (worth != kNone && term.offset == 0 &&
                                                    source.relation.measure == &kFirst);
        if (applies && measured != kNone && !compares(measured, check.comparison.op, worth))
          check.broken |= check.live & passed;
      }
      open |= check.live & ~check.broken;
    }
    return open;
  }

  /// The worth of a term without its offset, which is `fixed` unless the row matters.
  [[nodiscard]] Number worth_in_row(const Probe& probe, const std::vector<Gauge>& gauges,
                                    const Term& term, const Site& site, ScopeView cells,
                                    RowView row, Number fixed) const {
    if (term.base == Base::kOther) return gauges[0].measure(site, cells.subspan(site.split), row);
    if (term.base == Base::kOwn) {
      const Value own = site.anchor_in(row).value;
      return own == kBlank ? kNone : code_of(own, pool_.specimens().reference().values);
    }
    if (term.base != Base::kMeasure) return fixed;
    int gauge = 0;
    for (const Probe::Comparison& comparison : probe.comparisons) {
      gauge += comparison.term.base == Base::kMeasure ? 1 : 0;
      if (comparison.term.base == Base::kMeasure && comparison.term.of == term.of) break;
    }
    return gauges[gauge].measure(site, cells, row);
  }

  void hear_example(int index) {
    const Specimen& example = pool_.specimens()[index];
    measure(example);
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) {
        if (check.broken == 0) continue;
        check.exceptions.emplace_back(index, check.broken);
        for_each_guard(check.broken, [&](int guard) {
          const double share = check.foils.empty() ? 1 : 1.0 * check.foils[guard] / foil_count_;
          if (example.sure || pool_.refutes(check.exceptions_of(guard), index + 1, share))
            check.live &= ~(Guards{1} << guard);
        });
      }
    }
    tidy();
  }

  /// Drops what no foil breaks, which is true of nearly any row.
  void keep_useful(std::span<const Specimen> foils) {
    foil_count_ = length(foils);
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) check.foils.resize(survey_.guards.size());
    }
    for (const Specimen& foil : foils) {
      measure(foil);
      for (LiveProbe& probe : probes_) {
        for (Check& check : probe.checks)
          for_each_guard(check.broken, [&](int guard) { ++check.foils[guard]; });
      }
    }
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) {
        for_each_guard(check.live, [&](int guard) {
          const double share = 1.0 * check.foils[guard] / foil_count_;
          if (share == 0 || pool_.refutes(check.exceptions_of(guard), kFirstExamples, share))
            check.live &= ~(Guards{1} << guard);
        });
      }
    }
    tidy();
  }

  void tidy() {
    for (LiveProbe& probe : probes_) {
      std::erase_if(probe.checks, [](const Check& check) { return check.live == 0; });
      probe.live = 0;
      for (const Check& check : probe.checks) probe.live |= check.live;
    }
    std::erase_if(probes_, [](const LiveProbe& probe) { return probe.live == 0; });
  }

  /// Whether every measure that passes one comparison passes another with the same base.
  static bool implies(const Check& strong, const Check& weak) {
    const Number gap = weak.comparison.term.offset - strong.comparison.term.offset;
    const auto follows = [&](Number number) {
      return !holds<Number>(number, strong.comparison.op, 0) ||
             holds(number, weak.comparison.op, gap);
    };
    return strong.base == weak.base &&
           std::ranges::all_of(std::array<Number, 6>{-1, 0, 1, gap - 1, gap, gap + 1}, follows);
  }

  /// Drops what a wider guard or a tighter comparison implies, at no higher price.
  void drop_implied(LiveProbe& probe) const {
    const auto is_wider = [&](int wide, int narrow) {
      return std::ranges::all_of(survey_.guards[wide].part, [&](const Test& test) {
        return std::ranges::count(survey_.guards[narrow].part, test) > 0;
      });
    };
    for (Check& weak : probe.checks) {
      for (const Check& strong : probe.checks) {
        if (!implies(strong, weak)) continue;
        for_each_guard(weak.live, [&](int narrow) {
          for_each_guard(strong.live, [&](int wide) {
            if ((&strong != &weak || wide != narrow) && is_wider(wide, narrow) &&
                price(probe, strong, wide) <= price(probe, weak, narrow) + 1 &&
                strong.exceptions_of(wide) <= weak.exceptions_of(narrow)) {
              weak.live &= ~(Guards{1} << narrow);
            }
          });
        });
      }
    }
  }

  std::vector<Candidate> list_candidates(int first) {
    std::vector<Candidate> candidates;
    for (LiveProbe& probe : probes_) {
      for (Check& check : probe.checks) {
        check.first_candidate = first + length(candidates);
        for_each_guard(check.live, [&](int guard) {
          Measured relation = survey_.probes[probe.index].relation;
          relation.guards = survey_.guards[guard].part;
          relation.selection = survey_.selection;
          relation.each_value = survey_.each_value;
          relation.op = check.comparison.op;
          relation.term = check.comparison.term;
          // Rules that take the same measure are cheaper after the first.
          const double shared = relation.measure->bits - 1;
          const int sharers =
              -1 - static_cast<int>(std::ranges::find(measures(), relation.measure) -
                                    measures().begin());
          Candidate& added = candidates.emplace_back(
              Candidate{{std::move(relation), survey_.family},
                        {price(probe, check, guard) - survey_.grid_bits - shared, shared, sharers,
                         survey_.grid_bits}});
          for (const auto& [example, guards] : check.exceptions) {
            if ((guards >> guard & 1U) != 0) added.rejected.add(example);
          }
        });
      }
    }
    return candidates;
  }

  Survey survey_;
  const Pool& pool_;
  double dearest_ = 0;
  int foil_count_ = 0;
  std::vector<Term> bases_;
  std::vector<LiveProbe> probes_;
  std::vector<std::unique_ptr<Layout>> layouts_;
  // For each probe, the guards under which the row being measured has yet to break some check.
  std::vector<Guards> open_ = std::vector<Guards>(survey_.probes.size());
};

}  // namespace

void offer_survey(Survey survey, std::span<const Specimen> foils, double dearest, Pool& pool) {
  auto judge = std::make_unique<SurveyJudge>(std::move(survey), pool);
  std::vector<Candidate> found = judge->sift(foils, dearest, pool.size());
  if (!found.empty()) pool.add(std::move(found), std::move(judge));
}

}  // namespace ruleseer::candidates
