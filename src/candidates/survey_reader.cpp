#include "candidates/survey_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/information.hpp"
#include "candidates/constants.hpp"

namespace ruleseer::candidates {
namespace {

using Base = Term::Base;

constexpr Work kWorkPerSite = 12;
constexpr Work kWorkPerCell = 3;
constexpr Work kWorkPerLaidCell = 25;
// Constants are fitted to so many examples. On a schedule, each of so many measures may be a bound.
constexpr int kFittedExamples = 32;
constexpr int kMostBounds = 64;

/// What each term that is a measure takes. Comparisons with the same one are listed together.
std::vector<const Tests*> other_tests(const Probe& probe) {
  std::vector<const Tests*> all;
  for (const auto& [op, term, bits] : probe.comparisons) {
    if (term.base == Base::kMeasure && (all.empty() || *all.back() != term.of))
      all.push_back(&term.of);
  }
  return all;
}

}  // namespace

SurveyReader::SurveyReader(Survey survey, const Specimens& specimens, double dearest,
                           Budget& budget)
    : survey_(std::move(survey)),
      specimens_(specimens),
      budget_(budget),
      layouts_(specimens.boards().size()),
      open_(survey_.probes.size()) {
  for (int guard = 0; guard < length(survey_.guards); ++guard) {
    if (!std::ranges::all_of(survey_.guards[guard].part, &Test::is_fixed))
      on_own_value_ |= Guards{1} << guard;
  }
  for (int index = 0; index < length(survey_.probes); ++index) {
    LiveProbe probe{index, {}};
    for (const Probe::Comparison& comparison : survey_.probes[index].comparisons)
      add_check(probe, comparison, dearest);
    Measured selecting = survey_.probes[index].relation;
    selecting.selection = survey_.selection;
    probe.reads_own_value = selecting.reads_own_value();
    if (survey_.probes[index].fits_constants) fit_constants(probe, dearest);
    if (probe.live != 0) probes_.push_back(std::move(probe));
  }
}

void SurveyReader::tidy() {
  for (LiveProbe& probe : probes_) {
    std::erase_if(probe.checks, [](const Check& check) { return check.live == 0; });
    probe.live = 0;
    for (const Check& check : probe.checks) probe.live |= check.live;
  }
  std::erase_if(probes_, [](const LiveProbe& probe) { return probe.live == 0; });
}

double SurveyReader::price(const LiveProbe& probe, const Check& check, int guard) const {
  const Probe& source = survey_.probes[probe.index];
  const auto& [tests, guard_bits] = survey_.guards[guard];
  // Many rules are about the same kind of cell at the anchor and round it.
  const bool repeats_filter = !tests.empty() && tests == source.relation.of;
  return kFee + survey_.bits + survey_.grid_bits + source.bits + check.comparison.bits +
         (repeats_filter ? 0.25 : guard_bits);
}

Candidate SurveyReader::candidate(const LiveProbe& probe, const Check& check, int guard) const {
  Measured relation = survey_.probes[probe.index].relation;
  relation.guards = survey_.guards[guard].part;
  relation.selection = survey_.selection;
  relation.each_value = survey_.each_value;
  relation.some = survey_.some;
  relation.op = check.comparison.op;
  relation.term = check.comparison.term;
  // Rules that take the same measure are cheaper after the first.
  const double shared = relation.measure->bits - 1;
  const int sharers =
      -1 - static_cast<int>(std::ranges::find(measures(), relation.measure) - measures().begin());
  const double own = price(probe, check, guard) - survey_.grid_bits - shared;
  return {{std::move(relation), survey_.family}, {own, shared, sharers, survey_.grid_bits}};
}

void SurveyReader::add_check(LiveProbe& probe, const Probe::Comparison& comparison,
                             double dearest) {
  Term base = comparison.term;
  base.offset = 0;
  auto found = std::ranges::find(bases_, base);
  if (found == bases_.end()) found = bases_.insert(found, base);
  Check check{comparison, static_cast<int>(found - bases_.begin())};
  if (base.base == Base::kMeasure) {
    const std::vector<const Tests*> others = other_tests(survey_.probes[probe.index]);
    while (*others[check.gauge++] != base.of) {
    }
  }
  for (int guard = 0; guard < length(survey_.guards); ++guard) {
    if (price(probe, check, guard) <= dearest) check.live |= Guards{1} << guard;
  }
  probe.live |= check.live;
  if (check.live != 0) probe.checks.push_back(std::move(check));
}

void SurveyReader::add_constant(LiveProbe& probe, Op op, Number number, double dearest) {
  const Term term{.offset = number};
  const auto is_same = [&](const Check& check) {
    return check.comparison.op == op && check.comparison.term == term;
  };
  const double bits = choice_bits(1.0 + static_cast<double>(std::abs(number))) +
                      (op == Op::kEq || specimens_.are_schedules() ? 3 : 5);
  if (std::ranges::none_of(probe.checks, is_same)) add_check(probe, {op, term, bits}, dearest);
}

std::vector<Number> SurveyReader::measures_in(const Specimen& specimen, int probe, bool all) {
  Layout& layout = layout_on(specimen.board);
  const Gauge& gauge = gauges_on(layout, specimen.board, probe)[0];
  std::vector<Number> numbers;
  for (const Site& site : layout.sites.all()) {
    const auto cells = layout.sites.select(site, specimen.row);
    const Number number = cells ? gauge.measure(site, *cells, specimen.row) : kNone;
    if (number >= kFirstCode) continue;
    budget_.spend(kWorkPerSite + (kWorkPerCell * length(*cells)));
    numbers.push_back(number);
    if (!all) break;
  }
  return numbers;
}

/// Adds the constants that the first examples show, and the bounds that they keep to.
void SurveyReader::fit_constants(LiveProbe& probe, double dearest) {
  const bool is_total = survey_.probes[probe.index].relation.measure->form == Measure::Form::kSum;
  const bool is_small = specimens_.reference().width() <= kMostBareCells;
  const bool bounds =
      specimens_.are_schedules() || (specimens_.has_one_board() && (is_total || is_small));
  const int examples =
      std::min(bounds ? kFittedExamples : kFirstExamples, specimens_.valid_count());
  std::set<Number> seen;
  for (int index = 0; index < examples; ++index) {
    const std::vector<Number> numbers = measures_in(specimens_[index], probe.index, bounds);
    for (int at = 0; at < length(numbers) && index < kFirstExamples; ++at) {
      if (at == 0 || (survey_.some && index == 0))
        add_constant(probe, Op::kEq, numbers[at], dearest);
    }
    seen.insert(numbers.begin(), numbers.end());
  }
  if (!bounds || seen.size() < 2 || survey_.some) return;
  // Each person and each day may have a number of their own.
  if (specimens_.are_schedules() && length(seen) <= kMostBounds) {
    for (const Number number : seen) {
      for (const Op op : {Op::kEq, Op::kLe, Op::kGe}) add_constant(probe, op, number, dearest);
    }
    return;
  }
  for (const int slack : {0, 1}) {
    add_constant(probe, Op::kLe, *seen.rbegin() + slack, dearest);
    add_constant(probe, Op::kGe, *seen.begin() - slack, dearest);
  }
}

SurveyReader::Layout& SurveyReader::layout_on(int board) {
  const Schema& schema = specimens_.boards()[board];
  if (!layouts_[board]) {
    const Family family =
        moved(survey_.family, specimens_.reference().shape, schema).value_or(Listed{});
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

void SurveyReader::lay_guards(Layout& layout, const Schema& board) const {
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
        if (std::ranges::count(survey_.guards[other].part, test) == 0) others |= Guards{1} << other;
      }
      const Filter filter(test.kind == Test::Kind::kGiven ? Tests() : Tests{test}, board);
      for (int at = 0; test.is_fixed() && at < length(sites); ++at) {
        if (!sites[at].passes(test, filter, board)) layout.of_site[at] &= others;
      }
      for (int value = kBlank; !test.is_fixed() && value < board.values.size(); ++value) {
        const bool passes = value == kBlank ? survey_.some : filter.passes(Value(value), Anchor{});
        if (!passes) layout.of_value[value + 1] &= others;
      }
    }
  }
  for (const Site& site : sites)
    budget_.spend(kWorkPerLaidCell * (length(laid) + 4 + length(site.arms.cells)));
}

const std::vector<Gauge>& SurveyReader::gauges_on(Layout& layout, int board, int probe) const {
  std::vector<Gauge>& gauges = layout.gauges[probe];
  if (!gauges.empty()) return gauges;
  const Schema& schema = specimens_.boards()[board];
  const Probe& source = survey_.probes[probe];
  gauges.emplace_back(source.relation, source.relation.of, schema);
  for (const Tests* const of : other_tests(source))
    gauges.emplace_back(source.relation, *of, schema);
  return gauges;
}

void SurveyReader::count(const Specimen& specimen, RowView like) {
  for_each_check([&](LiveProbe&, Check& check) { check.tallies.resize(survey_.guards.size()); });
  counts_ = true;
  read(specimen, like);
  counts_ = false;
}

// With `some`, `broken` first gathers the guards under which a site may satisfy the check.
void SurveyReader::read(const Specimen& specimen, RowView like) {
  const RowView row = specimen.row;
  Layout& layout = layout_on(specimen.board);
  Guards live = 0;
  for (LiveProbe& probe : probes_) {
    for (Check& check : probe.checks) check.broken = 0;
    live |= open_[probe.index] = probe.live;
  }
  const auto is_alike = [&](Variable cell) { return cell == kNoCell || row[cell] == like[cell]; };
  const bool skips =
      !like.empty() && !survey_.some && layout.sites.takes() != SelectionKind::Takes::kJoined;
  Work work = 0;
  for (int at = 0; at < length(layout.sites.all()) && live != 0; ++at) {
    const Site& site = layout.sites.all()[at];
    const Guards passed = layout.of_site[at] & layout.of_value[site.anchor_in(row).value + 1];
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
        open = read_site(probe, {specimen, layout, at, *cells, passed});
      }
      live |= open;
    }
  }
  if (survey_.some) for_each_check([](LiveProbe&, Check& check) { check.broken ^= check.live; });
  budget_.spend(work);
}

Guards SurveyReader::read_site(LiveProbe& probe, const Place& place) {
  const auto& [specimen, layout, at, cells, passed] = place;
  const Site& site = layout.sites.all()[at];
  const RowView row = specimen.row;
  const Measure& measure = *survey_.probes[probe.index].relation.measure;
  const Gauge& gauge = gauges_on(layout, specimen.board, probe.index)[0];
  const bool own_is_blank = site.anchor_in(row).value == kBlank && probe.reads_own_value;
  Number measured =
      measure.takes_list || own_is_blank
          ? kNone
          : gauge.measure(site, site.split > 0 ? cells.first(site.split) : cells, row);
  const auto is_blank = [&](Variable cell) { return row[cell] == kBlank; };
  const bool may_satisfy = survey_.some && (own_is_blank || std::ranges::any_of(cells, is_blank));
  // A blank anchor may yet pass a guard on its value, or give the term its worth.
  const bool anchor_is_blank =
      survey_.some && site.anchor.cell != kNoCell && is_blank(site.anchor.cell);
  Guards open = 0;
  int last_base = -1;
  Number last_worth = 0;
  for (Check& check : probe.checks) {
    const Term& term = check.comparison.term;
    const Guards undecided = counts_ ? check.live : check.live & ~check.broken;
    if ((undecided & passed) != 0) {
      Number worth = layout.worths[check.base][at];
      if (measure.takes_list) {
        const auto list = site.list(term, specimens_.boards()[specimen.board]);
        measured = list ? gauge.measure(site, cells, row, *list) : kNone;
        worth = 0;
      } else if (term.base >= Base::kOwn) {
        if (std::exchange(last_base, check.base) != check.base)
          last_worth = worth_in_row(probe, check, place, worth);
        worth = last_worth;
      }
      if (worth < kFirstCode) worth += term.offset;
      const bool applies =
          measured != kNone &&
          (worth < kFirstCode || (worth != kNone && term.offset == 0 && &measure == &kFirst));
      const bool holds = applies && compares(measured, check.comparison.op, worth);
      if (may_satisfy || (applies && holds == survey_.some) ||
          (anchor_is_blank && term.base == Base::kOwn))
        check.broken |= check.live & passed;
      if (anchor_is_blank) check.broken |= check.live & passed & on_own_value_;
      for_each_guard(counts_ && applies ? undecided & passed : 0, [&](int guard) {
        Tally& tally = check.tallies[guard];
        ++tally.sites;
        tally.breaches += holds ? 0 : 1;
        tally.attained += measured == worth ? 1 : 0;
      });
    }
    open |= counts_ ? check.live : check.live & ~check.broken;
  }
  return open;
}

Number SurveyReader::worth_in_row(const LiveProbe& probe, const Check& check, const Place& place,
                                  Number fixed) const {
  const Term& term = check.comparison.term;
  const Site& site = place.layout.sites.all()[place.site];
  const std::vector<Gauge>& gauges = place.layout.gauges[probe.index];
  const RowView row = place.specimen.row;
  if (term.base == Base::kOther)
    return gauges[0].measure(site, place.cells.subspan(site.split), row);
  if (term.base == Base::kOwn) {
    const Value own = site.anchor_in(row).value;
    return own == kBlank ? kNone : code_of(own, specimens_.reference().values);
  }
  return term.base == Base::kMeasure ? gauges[check.gauge].measure(site, place.cells, row) : fixed;
}

}  // namespace ruleseer::candidates
