#include "candidates/surveys.hpp"

#include <algorithm>
#include <utility>

#include "base/order.hpp"
#include "candidates/guarding.hpp"

namespace ruleseer::candidates {
namespace {

using Base = Term::Base;
using Kind = Given::Kind;

constexpr int kLongestSequence = 32;
// Families much dearer than the first are only counted and summed, and beyond the second, not
// measured.
constexpr double kPlainFamilyBits = 5;
constexpr double kDearestFamilyBits = 9;
// A selection that spans the board from each cell takes quadratic time.
constexpr int kMostCellsForWideSelections = 1600;
// A rule about some anchor is so much dearer than one about each, and is tried up to this price.
constexpr double kSomeBits = 2;
constexpr double kDearestForSome = 6.5;
constexpr int kLongestWindow = 7;

class Surveyor {
 public:
  explicit Surveyor(const Specimens& specimens)
      : specimens_(specimens), board_(specimens.reference()), words_(specimens) {}

  std::vector<Survey> list(const std::vector<grammar::PricedFamily>& families) && {
    if (specimens_.are_schedules()) {
      add_schedule_anchors();
    } else {
      if (board_.shape.size() <= 2) add_cells();
      add_given_anchors();
      for (const grammar::PricedFamily& priced : families) add_family(priced);
    }
    return cheapest_first(std::move(surveys_));
  }

  std::vector<Survey> lone_cells() && {
    add({EachCell{}, {}, false, 1}, {.are_cells = true, .clues = {Kind::kCells}});
    return std::move(surveys_);
  }

 private:
  [[nodiscard]] bool is_plane() const { return Plane(board_.shape).rows > 1; }

  void add_cells() {
    const auto add_from_cell = [&](Selection selection, double bits) {
      const bool is_near = selection.kind == &kNeighbourCells && !selection.self && bits <= 2;
      const Anchors cells{
          .are_cells = true, .clues = {Kind::kCells}, .takes_any_value = is_near && words_.is_bare};
      bits += 1 + selection.kind->bits;
      const Survey survey{EachCell{}, std::move(selection), false, bits};
      add(survey, cells);
      if (is_near) add_some(survey, cells);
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
      if (bits <= 4 && board_.width() <= kMostCellsForWideSelections &&
          (is_plane() || named.moves.size() == 1))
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
      return !clue.part.negated && words_.is_of(clue.part, {Kind::kCells});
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
    if (board_.shape[0] != board_.shape[1]) return;
    add_some({Union{{rows, columns, Diagonals{board_.shape}}}, {}, false, 2.5},
             {.is_unusual = true});
  }

  /// What follows what, and each line and each stretch of one. A league has also each team's row
  /// with its column, and each match with its return.
  void add_schedule_anchors() {
    const Shape& shape = board_.shape;
    const Anchors cells{.are_cells = true, .clues = {Kind::kCells}};
    const std::vector<Family> lines{Blocks::lines(shape, 0), Blocks::lines(shape, 1)};
    for (const int axis : {1, 0}) {
      const Kind kind = axis == 1 ? Kind::kRows : Kind::kColumns;
      // People and teams are in no order.
      const auto is_people = [&](const Vocabulary::Labels& labels) {
        return labels.kind != kind && !labels.are_shared && labels.spans.empty() &&
               !labels.each.empty();
      };
      const bool is_ordered =
          !words_.pairs_rows_with_columns && std::ranges::none_of(words_.labels, is_people);
      add({.family = lines[axis], .bits = 1.5, .are_people = is_ordered && axis == 1},
          {.are_lines = true, .clues = {kind}, .is_unusual = !is_ordered});
      const Kind across = axis == 1 ? Kind::kColumns : Kind::kRows;
      add({lines[axis], {}, false, 1.5}, {.are_lines = true, .crossed_by = across});
      if (!is_ordered) continue;
      for (const int step : {1, 2}) {
        const Move move{axis == 0 ? step : 0, axis == 1 ? step : 0};
        add({EachCell{}, {.kind = &kNeighbourCells, .moves = {move}}, false, (3.0 * step) - 2},
            cells);
      }
      for (int size = 2; size <= std::min(kLongestWindow, shape[axis] - 1); ++size) {
        const bool is_guarded = size == 2 || size == kLongestWindow;
        add({Runs{.of = {lines[axis]}, .length = size}, {}, false, size == 2 ? 2.5 : 9.5},
            {.clues = is_guarded ? std::vector{across} : std::vector<Kind>()});
      }
    }
    if (!words_.pairs_rows_with_columns) return;
    add({Union{{lines[1], lines[0]}}, {}, false, 1}, {.are_lines = true, .is_unusual = true});
    add({EachCell{}, {.kind = &kRayCells, .moves = named_moves()[0].moves}, false, 1}, cells);
    surveys_.back().guards = {words_.places[0]};
    add({Mirrors{shape, Mirrors::Flip::kDiagonal}, {}, false, 1}, {});
  }

  void add_lines(const Survey& lines, std::vector<Kind> clues) {
    const Anchors anchors{
        .are_lines = true, .clues = std::move(clues), .takes_any_value = words_.is_bare};
    const auto add_along = [&](const SelectionKind& kind, Tests marks, double bits) {
      add({lines.family,
           {.kind = &kind, .marks = std::move(marks)},
           false,
           lines.bits + kind.bits + bits},
          anchors);
    };
    add(lines, anchors);
    add_some(lines, anchors);
    add({lines.family, {}, true, lines.bits + 2}, anchors);
    add_along(kBackwardCells, {}, 0);
    for (const auto& [test, bits] : words_.kinds) add_along(kBetweenCells, {test}, bits);
    for (const auto& [test, bits] : words_.clues) {
      if (!test.negated && words_.is_of(test, {Kind::kCells}))
        add_along(kStretchCells, {test}, bits);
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
    const Survey survey{family,
                        {},
                        false,
                        priced.bits - priced.shape_bits + (first[0].size() == 2 ? 1 : 0),
                        priced.shape_bits};
    add(survey, anchors);
    if (!is_all) add_some(survey, anchors);
    if (priced.bits <= kPlainFamilyBits && length(first[0]) > board_.values.size()) {
      add({family, {}, true, survey.bits + 2, survey.grid_bits}, anchors);
    }
  }

  void add_some(Survey survey, const Anchors& anchors) {
    if (!words_.is_bare || survey.bits > kDearestForSome || survey.grid_bits > 0) return;
    survey.some = true;
    survey.bits += kSomeBits;
    add(std::move(survey), anchors);
  }

  /// Only a schedule's guards are so many that they need several surveys.
  void add(Survey survey, const Anchors& anchors) {
    add_probes(survey, anchors, words_, specimens_);
    const std::vector<Priced<Tests>> guards = guards_for(survey, anchors, words_);
    for (int first = 0; first < length(guards); first += Survey::kMostGuards) {
      const int end = std::min(first + Survey::kMostGuards, length(guards));
      surveys_.push_back(survey);
      surveys_.back().guards.assign(guards.begin() + first, guards.begin() + end);
      if (!specimens_.are_schedules()) break;
    }
  }

  const Specimens& specimens_;
  const Schema& board_;
  Vocabulary words_;
  std::vector<Survey> surveys_;
};

}  // namespace

std::vector<Survey> lone_cells(const Specimens& specimens) {
  return Surveyor(specimens).lone_cells();
}

std::vector<Survey> surveys(const Specimens& specimens,
                            const std::vector<grammar::PricedFamily>& families) {
  return Surveyor(specimens).list(families);
}

}  // namespace ruleseer::candidates
