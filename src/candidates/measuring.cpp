#include "candidates/measuring.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/information.hpp"

namespace ruleseer::candidates {
namespace {

using Base = Term::Base;
using Form = Measure::Form;
using Kind = Given::Kind;
using Reads = Measure::Reads;
using Takes = SelectionKind::Takes;

// The dearest anchors on which a count or a sum may be odd or even.
constexpr double kDearestParityBits = 5;
// On a bare board, the cheapest may have any remainder by these.
constexpr double kDearestRemainderBits = 2.5;
constexpr std::array kModuli{3, 4, 5, 10};
constexpr double kDearestOfSchedules = 2;
constexpr double kOthersBits = 16;

class ProbeLister {
 public:
  ProbeLister(const Vocabulary& words, const Specimens& specimens)
      : specimens_(specimens), board_(specimens.reference()), words_(words) {}

  void add_all(Survey& survey, const Anchors& anchors) const {
    if (anchors.crossed_by) return add_crossings(survey, anchors);
    for (const Measure* measure : measures()) {
      if (suits(*measure, survey, anchors)) add_probes(*measure, survey, anchors);
    }
    if (words_.is_bare && std::holds_alternative<Everything>(survey.family) && !survey.each_value)
      add_places(survey, anchors);
  }

 private:
  [[nodiscard]] bool suits(const Measure& measure, const Survey& survey,
                           const Anchors& anchors) const {
    const SelectionKind* const kind = survey.selection.kind;
    if (survey.each_value) return &measure == &kCount;
    if (specimens_.are_schedules()) return suits_schedules(measure, survey, anchors);
    if (&measure == &kShortestRun || &measure == &kLongestSequence)
      return words_.is_bare && anchors.are_lines && kind == nullptr && !survey.some &&
             std::holds_alternative<Everything>(survey.family);
    if (anchors.are_cells && kind == nullptr) return &measure == &kCount || &measure == &kFirst;
    if (anchors.is_unusual) return measure.form == Form::kSum;
    if (survey.some)
      return &measure == &kCount ||
             (!anchors.are_cells && (&measure == &kSum || measure.form == Form::kRepeats ||
                                     measure.form == Form::kDistinct));
    // Of one neighbour, a count says the same more plainly.
    if (kind == &kNeighbourCells && !survey.selection.self && survey.selection.moves.size() == 1 &&
        words_.is_bare)
      return &measure == &kCount;
    if (measure.form == Form::kAreas) return anchors.are_regions && Plane(board_.shape).rows > 1;
    if (measure.takes_list) return anchors.are_lines && kind == nullptr;
    const bool is_one_ray = kind == &kRayCells && survey.selection.moves.size() == 1;
    if (measure.is_ordered)
      return (anchors.are_lines && kind != &kBetweenCells) || (is_one_ray && &measure == &kFirst);
    if (kind == &kBackwardCells) return false;
    return !anchors.are_cells || measure.form == Form::kSum ||
           (measure.reads == Reads::kAnything && kind != &kAreaCells);
  }

  [[nodiscard]] bool suits_schedules(const Measure& measure, const Survey& survey,
                                     const Anchors& anchors) const {
    if (survey.selection.kind == &kRayCells) return &measure == &kRepeats;
    if (std::holds_alternative<Mirrors>(survey.family))
      return &measure == &kRange || &measure == &kDistinct;
    if (!anchors.are_lines) return &measure == &kCount || (&measure == &kSum && !anchors.are_cells);
    if (&measure == &kLongestRun || &measure == &kShortestRun) return !anchors.is_unusual;
    return &measure == &kCount || &measure == &kRepeats ||
           &measure == (words_.pairs_rows_with_columns ? &kLongestSequence : &kSum);
  }

  void add_probe(Survey& survey, const Anchors& anchors, Measured relation, double bits) const {
    Probe probe{std::move(relation), bits};
    const Measure& measure = *probe.relation.measure;
    // Schedules have few measures to choose from.
    probe.bits +=
        specimens_.are_schedules() ? std::min(measure.bits, kDearestOfSchedules) : measure.bits;
    // Cover says how many are on each shift. How many are not depends on who else there is.
    const Tests& of = probe.relation.of;
    if (specimens_.are_schedules() && anchors.is_unusual && !of.empty() &&
        (of[0].negated || of[0].values == ValueSet{words_.rest}))
      probe.bits +=
          of[0].negated && of[0].values == ValueSet{words_.rest} ? kOthersBits / 2 : kOthersBits;
    add_comparisons(probe, survey, anchors);
    survey.probes.push_back(std::move(probe));
  }

  /// Counts and sums in one part of the board, and the same against another part.
  void add_places(Survey& survey, const Anchors& anchors) const {
    std::vector<Priced<Measured>> totals;
    if (words_.has_integers) totals.push_back({{.measure = &kSum}, 0});
    for (const auto& [test, bits] : words_.kinds) {
      if (!test.negated) totals.push_back({{.of = {test}}, bits});
    }
    for (const auto& [total, total_bits] : totals) {
      for (auto place = words_.places.begin(); place != words_.places.end(); ++place) {
        if (place->part.size() > 1) continue;
        Measured part = total;
        part.of.push_back(place->part[0]);
        add_probe(survey, anchors, part, total_bits + place->bits - 1);
        for (auto other = place + 1; other != words_.places.end(); ++other) {
          if (other->part.size() > 1) continue;
          part.of.back() = other->part[0];
          for (const Op op : {Op::kEq, Op::kLt, Op::kGt, Op::kLe, Op::kGe}) {
            survey.probes.back().comparisons.push_back({op,
                                                        {.base = Base::kMeasure, .of = part.of},
                                                        other->bits - (op == Op::kEq ? 1 : -0.5)});
          }
        }
      }
    }
  }

  /// Counts along a line, of the cells that lie in some of the lines across it: the nights that
  /// seniors work, or the Saturdays that one person does.
  void add_crossings(Survey& survey, const Anchors& anchors) const {
    for (const Vocabulary::Labels& labels : words_.labels) {
      if (labels.kind != anchors.crossed_by || !labels.are_shared) continue;
      PricedTests crossing = labels.each;
      std::ranges::copy_if(labels.spans, std::back_inserter(crossing),
                           [](const auto& span) { return span.part.symbols.size() == 2; });
      for (const auto& [label, label_bits] : crossing) {
        for (const auto& [kind, bits] : words_.kinds)
          add_probe(survey, anchors, {.of = {kind, label}}, bits + label_bits + 2);
      }
    }
  }

  /// The sets of tests that choose the cells which a measure of this kind may take.
  [[nodiscard]] std::vector<Priced<Tests>> filters(const Measure& measure, const Survey& survey,
                                                   const Anchors& anchors) const {
    if (survey.each_value) return {{{words_.relative[0].part}, 0}};
    std::vector<Priced<Tests>> all;
    const auto add_each = [&](const PricedTests& tests) {
      for (const auto& [test, bits] : tests) all.push_back({{test}, bits});
    };
    const Selection& selection = survey.selection;
    if (measure.reads != Reads::kPresence) {
      all.push_back({{}, 0});
      for (const auto& [test, bits] : words_.kinds) {
        if (measure.reads == Reads::kAnything && test.negated && selection.marks != Tests{!test})
          all.push_back({{test}, bits});
      }
      return all;
    }
    const bool is_self = anchors.are_cells && selection.kind == nullptr;
    const bool counts_any_value =
        &measure == &kCount && (anchors.are_regions || is_self || anchors.takes_any_value);
    add_each(counts_any_value ? words_.values : words_.kinds);
    if (&measure != &kCount || is_self || specimens_.are_schedules()) return all;
    if (!counts_any_value && !anchors.is_unusual && selection.kind != &kAreaCells)
      add_each(words_.parities);
    if (selection.kind != nullptr && selection.kind->takes != Takes::kAll) all.push_back({{}, 0.5});
    if (!anchors.are_cells) return all;
    if (selection.kind == &kAreaCells) {
      std::erase_if(all, [&](const auto& filter) {
        return !filter.part.empty() &&
               (board_.values.size() == 2 || filter.part == selection.marks);
      });
    } else {
      const bool is_far = !selection.moves.empty() && selection.kind != &kNeighbourCells;
      add_each(
          {words_.relative.begin(), is_far ? words_.relative.begin() + 2 : words_.relative.end()});
    }
    if (selection.kind == &kNeighbourCells && !selection.self) add_region_tests(all);
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && words_.is_of(test, {Kind::kCells})) all.push_back({{test}, bits + 1});
    }
    return all;
  }

  /// Each filter again, within the anchor's region and beyond it.
  void add_region_tests(std::vector<Priced<Tests>>& filters) const {
    const std::vector<Priced<Tests>> plain = filters;
    for (const std::string& name : words_.givens(Kind::kRegions)) {
      const Test same{.kind = Test::Kind::kRegion, .given = name};
      for (const auto& [tests, bits] : plain)
        filters.insert(filters.end(),
                       {{{tests[0], same}, bits + 2}, {{tests[0], !same}, bits + 2}});
    }
  }

  [[nodiscard]] std::vector<Priced<int>> moduli(const Measure& measure, const Survey& survey,
                                                const Anchors& anchors) const {
    std::vector<Priced<int>> all;
    const auto* const regions = std::get_if<Regions>(&survey.family.form());
    if ((regions != nullptr && regions->touching) || measure.form != Form::kSum ||
        anchors.are_cells || survey.each_value || survey.bits > kDearestParityBits ||
        specimens_.are_schedules())
      return all;
    all.push_back({2, 2});
    for (const int modulus : kModuli) {
      if (words_.is_bare && survey.bits <= kDearestRemainderBits)
        all.push_back({modulus, modulus == 3 ? 3.5 : 4.5});
    }
    return all;
  }

  void add_probes(const Measure& measure, Survey& survey, const Anchors& anchors) const {
    const auto add = [&](Measured relation, double bits) {
      relation.measure = &measure;
      add_probe(survey, anchors, std::move(relation), bits);
    };
    const SelectionKind* const kind = survey.selection.kind;
    const bool reads_values = measure.reads == Reads::kPresence || words_.has_integers ||
                              (measure.reads == Reads::kAnything &&
                               (board_.values.size() > 2 || !anchors.are_cells || kind == nullptr));
    const bool has_edge =
        board_.values.size() == 2 &&
        ((kind == &kNeighbourCells && survey.bits <= 3) ||
         (&measure == &kAreas && std::holds_alternative<Everything>(survey.family)));
    for (const auto& [tests, bits] :
         reads_values ? filters(measure, survey, anchors) : std::vector<Priced<Tests>>()) {
      add({.of = tests}, bits);
      for (const auto& [modulus, modulus_bits] : moduli(measure, survey, anchors))
        add({.of = tests, .modulus = modulus}, bits + modulus_bits);
      if (!has_edge || measure.reads != Reads::kPresence || tests.size() != 1) continue;
      for (const Value edge : all_values(2)) {
        if (tests[0].kind == Test::Kind::kOwn || tests[0].values == ValueSet{edge})
          add({.of = tests, .edge = edge}, bits + 2);
      }
    }
    if ((&measure == &kSum || (&measure == &kRepeats && words_.is_bare)) && words_.has_integers &&
        kind == &kNeighbourCells)
      add({.reading = {Reading::Kind::kDistance}}, 3);
    if (anchors.is_unusual ||
        (&measure != &kSum && measure.form != Form::kRepeats && measure.form != Form::kDistinct))
      return;
    // Rather than their values, the measure may read the places or the clues of some kind of cell.
    std::vector<Reading> readings(&measure == &kSum && anchors.are_lines && kind == nullptr ? 1 : 0,
                                  {Reading::Kind::kPosition});
    for (const std::string& name : words_.fields) readings.push_back({Reading::Kind::kGiven, name});
    const bool may_cross =
        measure.form == Form::kDistinct && kind != nullptr && kind->takes != Takes::kAll;
    for (const std::string& name : words_.givens(Kind::kRegions)) {
      if (may_cross) add({.reading = {Reading::Kind::kGiven, name}}, 1);
    }
    for (const Reading& reading : readings) {
      for (const auto& [test, bits] : words_.kinds)
        add({.of = {test}, .reading = reading}, bits + 1.5);
    }
  }

  void add_comparisons(Probe& probe, const Survey& survey, const Anchors& anchors) const {
    const Measure& measure = *probe.relation.measure;
    const auto add_term = [&](Term term, double bits, int slack = 0) {
      probe.comparisons.push_back({Op::kEq, term, bits});
      if (measure.takes_list) return;
      if (&measure != &kFirst)
        probe.comparisons.insert(probe.comparisons.end(),
                                 {{Op::kLe, term, bits + 3}, {Op::kGe, term, bits + 3}});
      if (&measure == &kFirst) probe.comparisons.push_back({Op::kNe, term, bits + 3});
      for (term.offset = -slack; term.offset <= slack; ++term.offset) {
        if (term.offset != 0) probe.comparisons.push_back({Op::kEq, term, bits + 3});
      }
    };
    const bool is_self = anchors.are_cells && survey.selection.kind == nullptr;
    // Of a schedule, "anything but" is only said of two days, which then go together.
    const auto* const runs = std::get_if<Runs>(&survey.family);
    const bool may_differ = !specimens_.are_schedules() || (runs != nullptr && runs->length == 2);
    if (!measure.takes_list) add_constants(probe, is_self, may_differ);
    if (probe.relation.modulus != 0 || (is_self && &measure == &kCount)) return;
    for (const Term& clue : clue_terms(anchors, measure.takes_list))
      add_term(clue, clue.givens.size() > 1 || anchors.clues.size() == 1 ? 1 : 2, 1);
    if (measure.takes_list || is_self) return;
    probe.fits_constants = !anchors.are_cells && measure.reads != Reads::kAnything &&
                           (measure.reads == Reads::kIntegers || specimens_.has_one_board() ||
                            specimens_.are_schedules());
    if (&measure == &kRange && words_.pairs_rows_with_columns) add_term({Base::kColumns}, 0, 1);
    if (specimens_.are_schedules()) return;
    for (const std::string& name : words_.givens(Kind::kBoard, true))
      add_term({Base::kGiven, 0, {name}}, 1.5);
    if (words_.has_integers && (anchors.are_cells || survey.each_value))
      add_term({Base::kOwn}, 1.5, 1);
    if (const auto* regions = std::get_if<Regions>(&survey.family.form());
        regions != nullptr && regions->touching) {
      probe.comparisons = {{Op::kNe, {Base::kOther}, 1}, {Op::kEq, {Base::kOther}, 2}};
      probe.fits_constants = false;
      return;
    }
    const SelectionKind* const kind = survey.selection.kind;
    if (anchors.are_cells || (kind != nullptr && kind->takes != Takes::kAll) || measure.is_ordered)
      return;
    if (survey.each_value) return add_term({Base::kShare}, 2.5);
    if (&measure == &kSum && probe.relation.reading == Reading{}) add_term({Base::kAverage}, 2);
    if (!specimens_.has_one_board() || anchors.are_regions) add_term({Base::kSize}, 2.5, 1);
    if (survey.some && &measure == &kCount)
      probe.comparisons.push_back({Op::kEq, {Base::kSize}, 0.5});
    if (&measure != &kCount || anchors.is_unusual) return;
    add_term({.base = Base::kSize, .divisor = 2}, 2.5);
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && words_.is_of(test, {Kind::kCells}))
        add_term({.base = Base::kMeasure, .of = {test}}, bits + 2);
    }
    const Tests& counted = probe.relation.of;
    if (!anchors.are_regions || board_.values.size() <= 2 || counted.size() != 1 ||
        counted[0].negated)
      return;
    for (const auto& [test, bits] : words_.kinds) {
      if (test.negated || test == counted[0]) continue;
      add_term({.base = Base::kMeasure, .of = {test}}, bits + 2);
      probe.comparisons.push_back({Op::kGt, {.base = Base::kMeasure, .of = {test}}, bits + 4});
    }
  }

  /// Small constants, which mean the same on a board of any size.
  static void add_constants(Probe& probe, bool is_self, bool may_differ) {
    const Measure& measure = *probe.relation.measure;
    const auto add_constant = [&](Op op, Number number, double bits) {
      probe.comparisons.push_back({op, {.offset = number}, bits});
    };
    if (const int modulus = probe.relation.modulus; modulus > 2) {
      for (int remainder = 0; remainder < modulus; ++remainder)
        add_constant(Op::kEq, remainder, remainder == 0 ? 0.5 : 2 + choice_bits(modulus));
      add_constant(Op::kNe, 0, 2.5);
    } else if (is_self || modulus != 0) {
      for (const Number number : {0, 1}) {
        if (&measure != &kFirst) add_constant(Op::kEq, number, number == 1 ? 0.9 : 1);
      }
    } else if (measure.form == Form::kRepeats) {
      add_constant(Op::kEq, 0, 0);
      add_constant(Op::kGe, 1, 3);
    } else if (measure.form == Form::kAreas) {
      add_constant(Op::kLe, 1, 0);
      if (!probe.relation.edge) add_constant(Op::kEq, 1, 1.5);
    } else if (&measure != &kFirst) {
      add_constant(Op::kEq, 0, 1.5);
      for (const Number number : {1, 2, 3, 4}) {
        const double bits = 1 + integer_bits(static_cast<double>(number));
        add_constant(Op::kEq, number, bits);
        add_constant(Op::kLe, number, bits + 1);
        add_constant(Op::kGe, number, bits + (number == 1 ? -0.1 : 1));
        if (may_differ) add_constant(Op::kNe, number, bits + 2);
      }
    }
  }

  /// Each given that has a clue at the anchors; and for all lines, one for rows with one for
  /// columns.
  [[nodiscard]] std::vector<Term> clue_terms(const Anchors& anchors, bool lists) const {
    const auto names = [&](Kind kind) {
      std::vector<std::string> found = words_.givens(kind, true);
      if (!lists)
        std::erase_if(found, [&](const std::string& name) {
          return std::ranges::count(words_.lists, name) > 0;
        });
      return found;
    };
    std::vector<Term> terms;
    if (anchors.clues.empty()) return terms;
    for (const std::string& name : names(anchors.clues[0])) {
      if (anchors.clues.size() == 1) {
        terms.push_back({Base::kGiven, 0, {name}});
        continue;
      }
      for (const std::string& other : names(anchors.clues[1]))
        terms.push_back({Base::kGiven, 0, {name, other}});
    }
    return terms;
  }

  const Specimens& specimens_;
  const Schema& board_;
  const Vocabulary& words_;
};

}  // namespace

void add_probes(Survey& survey, const Anchors& anchors, const Vocabulary& words,
                const Specimens& specimens) {
  ProbeLister(words, specimens).add_all(survey, anchors);
}

}  // namespace ruleseer::candidates
