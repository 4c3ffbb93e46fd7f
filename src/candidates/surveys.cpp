#include "candidates/surveys.hpp"

#include <algorithm>
#include <utility>

#include "base/order.hpp"
#include "candidates/vocabulary.hpp"

namespace ruleseer::candidates {
namespace {

using Base = Term::Base;
using Form = Measure::Form;
using Kind = Given::Kind;
using Reads = Measure::Reads;
using Takes = SelectionKind::Takes;

constexpr int kMostGuards = 64;
constexpr int kLongestSequence = 32;
// Families dearer than this are only counted and summed, and dearer than that, not measured.
constexpr double kPlainFamilyBits = 5;
constexpr double kDearestFamilyBits = 9;
// A selection that spans the board from each cell takes quadratic time.
constexpr int kMostCellsForWideSelections = 1000;

/// What the anchors of a survey are, which decides the parts that suit it.
struct Anchors {
  bool are_cells = false;
  bool are_lines = false;
  bool are_regions = false;
  /// The kinds of given that have a clue for each.
  std::vector<Kind> clues = {};
  /// Whether only counts and sums are tried.
  bool is_unusual = false;
};

class Surveyor {
 public:
  explicit Surveyor(const Specimens& specimens)
      : specimens_(specimens), board_(specimens.reference()), words_(specimens) {}

  std::vector<Survey> list(const std::vector<grammar::PricedFamily>& families) && {
    if (board_.shape.size() <= 2) add_cells();
    add_given_anchors();
    for (const grammar::PricedFamily& priced : families) add_family(priced);
    return cheapest_first(std::move(surveys_));
  }

  Survey lone_cells() && {
    add({EachCell{}, {}, false, 1}, {.are_cells = true, .clues = {Kind::kCells}});
    return std::move(surveys_[0]);
  }

 private:
  [[nodiscard]] bool is_plane() const { return Plane(board_.shape).rows > 1; }

  void add_cells() {
    const Anchors cells{.are_cells = true, .clues = {Kind::kCells}};
    const auto add_from_cell = [&](Selection selection, double bits) {
      if (selection.kind != nullptr) bits += selection.kind->bits;
      add({EachCell{}, std::move(selection), false, 1 + bits}, cells);
    };

    // Named variables, and very many in no grid, have no neighbours to speak of.
    if (!is_plane() && (!board_.variables[0].name.empty() || board_.width() > kLongestSequence))
      return;
    for (const NamedMoves& named : named_moves()) {
      const auto is_level = [](Move move) { return move.down == 0; };
      if (!is_plane() && !std::ranges::all_of(named.moves, is_level)) continue;
      const double bits = is_plane() ? named.bits : 2;
      for (const bool self : {false, true}) {
        if (!self || bits <= 2)
          add_from_cell({.kind = &kNeighbourCells, .moves = named.moves, .self = self},
                        bits + (self ? 1.5 : 0));
      }
      if (bits <= 4 && (is_plane() || named.moves.size() == 1))
        add_rays(named.moves, is_plane() ? bits : 4, add_from_cell);
    }
    for (const Kind kind : {Kind::kRegions, Kind::kGroups}) {
      for (const std::string& name : words_.givens(kind))
        add_from_cell({.kind = &kRegionCells, .given = name, .self = true}, 0);
    }
    if (board_.width() > kMostCellsForWideSelections) return;
    if (!is_plane() || board_.givens.empty()) add_from_cell({.kind = &kOtherCells}, 0);
    PricedTests through = words_.kinds;
    through.push_back(words_.relative[0]);
    for (const auto& [test, bits] : through) {
      for (const bool self : {true, false}) {
        if (self || test.kind != Test::Kind::kOwn)
          add_from_cell({.kind = &kAreaCells, .marks = {test}, .self = self},
                        bits + (self ? 0 : 1));
      }
    }
  }

  template <class Add>
  void add_rays(const std::vector<Move>& moves, double bits, const Add& add_from_cell) const {
    // Two rays are tried one at a time, and more are pooled.
    const Selection rays{
        .kind = &kRayCells, .moves = moves, .apart = moves.size() == 2 && is_plane()};
    add_from_cell(rays, bits + 1);
    // What is known beforehand is likelier to stop a ray than what is filled in.
    PricedTests blockers = words_.kinds;
    for (auto& blocker : blockers) blocker.bits += 0.5;
    std::ranges::copy_if(words_.clues, std::back_inserter(blockers), [&](const auto& clue) {
      return !clue.part.negated && is_of(clue.part, {Kind::kCells});
    });
    for (const auto& [test, test_bits] : blockers) {
      Selection blocked = rays;
      blocked.marks = {test};
      add_from_cell(blocked, bits + test_bits);
      blocked.self = true;
      if (bits <= 1 || rays.apart) add_from_cell(blocked, bits + test_bits + 1);
    }
    std::vector<Term> reaches(words_.has_integers ? 1 : 0, {Base::kOwn});
    for (const std::string& name : words_.givens(Kind::kCells, true))
      reaches.push_back({Base::kGiven, 0, {name}});
    for (const Term& reach : bits <= 2 ? reaches : std::vector<Term>()) {
      for (const SelectionKind* kind : {&kRayCells, &kDistantCells})
        add_from_cell({.kind = kind, .moves = moves, .reach = reach}, bits + 2);
    }
  }

  void add_given_anchors() {
    for (const Kind kind : {Kind::kRegions, Kind::kGroups}) {
      for (const std::string& name : words_.givens(kind)) {
        const Anchors regions{
            .are_lines = kind == Kind::kGroups, .are_regions = true, .clues = {Kind::kCells}};
        add({Regions::on(board_, name), {}, false, 1.5}, regions);
        add({Regions::on(board_, name), {}, true, 3.5}, regions);
        if (kind == Kind::kRegions)
          add({Regions::on(board_, name, true), {}, false, 4}, {.is_unusual = true});
      }
    }
    if (!words_.givens(Kind::kCorners).empty() && board_.shape.size() == 2) {
      add({Corners{board_.shape}, {}, false, 1.5}, {.clues = {Kind::kCorners}});
    }
    if (board_.shape.size() != 2 || !is_plane()) return;
    const Family rows = Blocks::lines(board_.shape, 1);
    const Family columns = Blocks::lines(board_.shape, 0);
    add_lines({Union{{rows, columns}}, {}, false, 2}, {Kind::kRows, Kind::kColumns});
    add_lines({rows, {}, false, 2.5}, {Kind::kRows});
    add_lines({columns, {}, false, 2.5}, {Kind::kColumns});
  }

  void add_lines(const Survey& lines, std::vector<Kind> clues) {
    const Anchors anchors{.are_lines = true, .clues = std::move(clues)};
    const auto add_along = [&](const SelectionKind& kind, Tests marks, double bits) {
      add({lines.family,
           {.kind = &kind, .marks = std::move(marks)},
           false,
           lines.bits + kind.bits + bits},
          anchors);
    };
    add(lines, anchors);
    add({lines.family, {}, true, lines.bits + 2}, anchors);
    add_along(kBackwardCells, {}, 0);
    for (const auto& [test, bits] : words_.kinds) add_along(kBetweenCells, {test}, bits);
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && is_of(test, {Kind::kCells})) add_along(kStretchCells, {test}, bits);
    }
  }

  void add_family(const grammar::PricedFamily& priced) {
    const Family& family = priced.family;
    const Scopes first = first_scopes(family, board_.width(), 1);
    const bool is_line = board_.shape.size() == 2 && is_plane() &&
                         (family == Family(Blocks::lines(board_.shape, 0)) ||
                          family == Family(Blocks::lines(board_.shape, 1)));
    if (priced.bits > kDearestFamilyBits || is_line || std::holds_alternative<PairsOf>(family) ||
        first.empty())
      return;
    const bool is_all = std::holds_alternative<Everything>(family);
    const Anchors anchors{
        .are_lines = (is_all && !is_plane()) || std::holds_alternative<Diagonals>(family),
        .are_regions = is_all,
        .is_unusual =
            priced.bits > kPlainFamilyBits + 1 || priced.shape_bits > 0 || first[0].size() == 2};
    // What is measured of a pair is usually better said of one of its cells.
    const Survey survey{family, {}, false, priced.bits - priced.shape_bits + (first[0].size() == 2 ? 1 : 0), priced.shape_bits};
    add(survey, anchors);
    if (priced.bits <= kPlainFamilyBits && length(first[0]) > board_.values.size()) {
      add({family, {}, true, survey.bits + 2, survey.grid_bits}, anchors);
    }
  }

  [[nodiscard]] bool is_of(const Test& test, const std::vector<Kind>& kinds) const {
    return std::ranges::count(kinds, board_.given(test.given).kind) > 0;
  }

  void add(Survey survey, const Anchors& anchors) {
    add_guards(survey, anchors);
    for (const Measure* measure : measures()) {
      if (suits(*measure, survey, anchors)) add_probes(*measure, survey, anchors);
    }
    surveys_.push_back(std::move(survey));
  }

  void add_guards(Survey& survey, const Anchors& anchors) const {
    std::vector<Priced<Tests>> fixed{{{}, 0}};
    for (const auto& [test, bits] : words_.clues) {
      if (is_of(test, anchors.clues)) fixed.push_back({{test}, bits + 1});
    }
    const bool is_short = survey.selection.moves.empty() && survey.selection.marks.empty();
    for (const Test::Place place :
         {Test::Place::kBorder, Test::Place::kCorner, Test::Place::kCentre}) {
      if (anchors.are_cells && is_short && (is_plane() || place != Test::Place::kCorner))
        fixed.push_back({{{.kind = Test::Kind::kPlace, .place = place}}, 4});
    }
    PricedTests on_own = anchors.are_cells || survey.each_value ? words_.kinds : PricedTests();
    if (anchors.are_cells && survey.selection.kind == nullptr) on_own.clear();
    if (anchors.are_cells && words_.has_integers && on_own.empty() &&
        survey.selection.kind != nullptr) {
      on_own.push_back({{.negated = true, .values = {Value(0)}}, 3});
    }
    survey.guards = fixed;
    for (const auto& [tests, fixed_bits] : fixed) {
      for (const auto& [test, bits] : on_own) {
        survey.guards.push_back({tests, fixed_bits + bits + 1});
        survey.guards.back().part.push_back(test);
      }
    }
    survey.guards = cheapest_first(std::move(survey.guards));
    survey.guards.resize(std::min(length(survey.guards), kMostGuards));
  }

  [[nodiscard]] bool suits(const Measure& measure, const Survey& survey,
                           const Anchors& anchors) const {
    const SelectionKind* const kind = survey.selection.kind;
    if (survey.each_value) return &measure == &kCount;
    if (anchors.are_cells && kind == nullptr) return &measure == &kCount || &measure == &kFirst;
    if (anchors.is_unusual) return measure.form == Form::kSum;
    if (measure.form == Form::kAreas) return anchors.are_regions && is_plane();
    if (measure.takes_list) return anchors.are_lines && kind == nullptr;
    const bool is_one_ray = kind == &kRayCells && survey.selection.moves.size() == 1;
    if (measure.is_ordered)
      return (anchors.are_lines && kind != &kBetweenCells) || (is_one_ray && &measure == &kFirst);
    if (kind == &kBackwardCells) return false;
    return !anchors.are_cells || measure.form == Form::kSum ||
           (measure.reads == Reads::kAnything && kind != &kAreaCells);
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
    add_each(&measure == &kCount &&
                     (anchors.are_regions || (anchors.are_cells && selection.kind == nullptr))
                 ? words_.values
                 : words_.kinds);
    if (&measure == &kCount && !anchors.is_unusual && !anchors.are_regions &&
        selection.kind != &kAreaCells && !(anchors.are_cells && selection.kind == nullptr))
      add_each(words_.parities);
    if (&measure != &kCount || (anchors.are_cells && selection.kind == nullptr)) return all;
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
    const std::vector<Priced<Tests>> by_value = all;
    for (const std::string& name : selection.kind == &kNeighbourCells && !selection.self
                                       ? words_.givens(Kind::kRegions)
                                       : std::vector<std::string>()) {
      for (const auto& [tests, bits] : by_value) {
        for (const bool other : {false, true})
          all.push_back({{tests[0], {.kind = Test::Kind::kRegion, .negated = other, .given = name}},
                         bits + 2});
      }
    }
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && is_of(test, {Kind::kCells})) all.push_back({{test}, bits + 1});
    }
    return all;
  }

  void add_probes(const Measure& measure, Survey& survey, const Anchors& anchors) const {
    const auto add_probe = [&](Measured relation, double bits) {
      relation.measure = &measure;
      Probe probe{std::move(relation), measure.bits + bits};
      add_comparisons(probe, survey, anchors);
      survey.probes.push_back(std::move(probe));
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
      add_probe({.of = tests}, bits);
      if (measure.form == Form::kSum && !anchors.are_cells && !survey.each_value &&
          survey.bits <= kPlainFamilyBits)
        add_probe({.of = tests, .modulus = 2}, bits + 2);
      for (const Value edge :
           has_edge&& measure.reads == Reads::kPresence ? all_values(2) : ValueSet()) {
        if (tests.size() == 1 &&
            (tests[0].kind == Test::Kind::kOwn || tests[0].values == ValueSet{edge}))
          add_probe({.of = tests, .edge = edge}, bits + 2);
      }
    }
    if (&measure == &kSum && words_.has_integers && kind == &kNeighbourCells)
      add_probe({.reading = {Reading::Kind::kDistance}}, 3);
    if (anchors.is_unusual ||
        (&measure != &kSum && measure.form != Form::kRepeats && measure.form != Form::kDistinct))
      return;
    // Rather than their values, the measure may read the places or the clues of some kind of cell.
    std::vector<Reading> readings(&measure == &kSum && anchors.are_lines && kind == nullptr ? 1 : 0,
                                  {Reading::Kind::kPosition});
    for (const std::string& name : words_.fields) readings.push_back({Reading::Kind::kGiven, name});
    for (const std::string& name :
         measure.form == Form::kDistinct && kind != nullptr && kind->takes != Takes::kAll
             ? words_.givens(Kind::kRegions)
             : std::vector<std::string>()) {
      add_probe({.reading = {Reading::Kind::kGiven, name}}, 1);
    }
    for (const Reading& reading : readings) {
      for (const auto& [test, bits] : words_.kinds)
        add_probe({.of = {test}, .reading = reading}, bits + 1.5);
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
    if (!measure.takes_list) add_constants(probe, is_self);
    if (probe.relation.modulus != 0 || (is_self && &measure == &kCount)) return;
    for (const Term& clue : clue_terms(anchors, measure.takes_list))
      add_term(clue, clue.givens.size() > 1 || anchors.clues.size() == 1 ? 1 : 2, 1);
    if (measure.takes_list || is_self) return;
    probe.fits_constants = !anchors.are_cells && measure.reads != Reads::kAnything &&
                           (measure.reads == Reads::kIntegers || specimens_.has_one_board());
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
    if (&measure != &kCount || anchors.is_unusual) return;
    add_term({.base = Base::kSize, .divisor = 2}, 2.5);
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && is_of(test, {Kind::kCells}))
        add_term({.base = Base::kMeasure, .of = {test}}, bits + 2);
    }
    for (const auto& [test, bits] :
         anchors.are_regions&& board_.values.size() > 2 ? words_.kinds : PricedTests()) {
      if (test.negated || Tests{test} == probe.relation.of || probe.relation.of.empty() ||
          probe.relation.of[0].negated)
        continue;
      add_term({.base = Base::kMeasure, .of = {test}}, bits + 2);
      probe.comparisons.push_back({Op::kGt, {.base = Base::kMeasure, .of = {test}}, bits + 4});
    }
  }

  /// Small constants, which mean the same on a board of any size.
  static void add_constants(Probe& probe, bool is_self) {
    const Measure& measure = *probe.relation.measure;
    const auto add_constant = [&](Op op, Number number, double bits) {
      probe.comparisons.push_back({op, {.offset = number}, bits});
    };
    if (is_self || probe.relation.modulus != 0) {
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
        add_constant(Op::kNe, number, bits + 2);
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
    for (const std::string& name :
         anchors.clues.empty() ? std::vector<std::string>() : names(anchors.clues[0])) {
      if (anchors.clues.size() == 1) terms.push_back({Base::kGiven, 0, {name}});
      for (const std::string& other :
           anchors.clues.size() == 2 ? names(anchors.clues[1]) : std::vector<std::string>()) {
        terms.push_back({Base::kGiven, 0, {name, other}});
      }
    }
    return terms;
  }

  const Specimens& specimens_;
  const Schema& board_;
  Vocabulary words_;
  std::vector<Survey> surveys_;
};

}  // namespace

Survey lone_cells(const Specimens& specimens) { return Surveyor(specimens).lone_cells(); }

std::vector<Survey> surveys(const Specimens& specimens,
                            const std::vector<grammar::PricedFamily>& families) {
  return Surveyor(specimens).list(families);
}

}  // namespace ruleseer::candidates
