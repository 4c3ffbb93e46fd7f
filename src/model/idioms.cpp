#include "model/idioms.hpp"

#include <algorithm>

#include "model/forms.hpp"
#include "model/measured_wording.hpp"
#include "rules/catalogue.hpp"
#include "rules/place.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;
using Spot = Test::Place;

// clang-format off
// In the order of Mirrors::Flip.
constexpr std::array<Message, 5> kSymmetries{{
    {"the grid is the same mirrored left to right", "la grille est symétrique de gauche à droite"},
    {"the grid is the same mirrored top to bottom", "la grille est symétrique de haut en bas"},
    {"the grid is the same after a half turn", "la grille reste la même après un demi-tour"},
    {"the grid is the same mirrored in its diagonal", "la grille est symétrique par sa diagonale"},
    {"the grid is the same after a quarter turn",
     "la grille reste la même après un quart de tour"}}};
constexpr Message kPalindrome{"the cells read the same backwards",
                              "les cases se lisent de même dans les deux sens"};
constexpr Message kAlternate{"odd and even numbers alternate", "pairs et impairs alternent"};
constexpr Message kNeverFollows{"{1} never follows {0}", "{1} ne suit jamais {0}"};
constexpr Message kOnlyFollows{"only {1} may follow {0}", "après {0} ne peut venir que {1}"};
constexpr Message kOnlyPrecedes{"only {0} may come just before {1}",
                                "juste avant {1} ne peut venir que {0}"};
constexpr Message kNeverBeside{"{0} is never beside {1}", "{0} n’est jamais à côté de {1}"};
constexpr Message kAtLeastOne{"there is at least one {0}", "il y a au moins un {0}"};
constexpr Message kSomeRepeat{"some value appears at least twice",
                              "une valeur apparaît au moins deux fois"};
constexpr std::array<Message, 2> kSumParity{{
    {"the sum is even", "la somme est paire"}, {"the sum is odd", "la somme est impaire"}}};
constexpr Message kSomeIsAll{"some {0} is all {1}", "il y a au moins 1 {0} où tout vaut {1}"};
constexpr Message kMajority{"more than half of the cells are {0}",
                            "plus de la moitié des cases valent {0}"};
// For <, ≤, > and ≥ between the other cells and this one.
constexpr std::array<Message, 4> kExtremes{{
    {"{0} is the largest", "{0} est la plus grande"},
    {"{0} is the largest, or tied for it", "{0} est la plus grande, ou à égalité"},
    {"{0} is the smallest", "{0} est la plus petite"},
    {"{0} is the smallest, or tied for it", "{0} est la plus petite, ou à égalité"}}};
constexpr std::array<Message, 2> kCornersMake{{
    {"the corners add up to {0}", "les coins ont pour somme {0}"},
    {"the two ends add up to {0}", "les deux extrémités ont pour somme {0}"}}};
// In the order of Test::Place.
constexpr std::array<Message, 8> kSums{{
    {"the sum of the border", "la somme du bord"}, {"the sum of the corners", "la somme des coins"},
    {"the sum of the middle cells", "la somme des cases du milieu"},
    {"the sum of the top row", "la somme de la première ligne"},
    {"the sum of the bottom row", "la somme de la dernière ligne"},
    {"the sum of the first column", "la somme de la première colonne"},
    {"the sum of the last column", "la somme de la dernière colonne"},
    {"the sum of the diagonal", "la somme de la diagonale"}}};
constexpr Message kSumOfEnds{"the sum of the two ends", "la somme des deux extrémités"};
constexpr Message kMiddleCell{"the middle cell", "la case du milieu"};
constexpr std::array<Message, 2> kEndCells{{
    {"the first cell", "la première case"}, {"the last cell", "la dernière case"}}};
constexpr std::array<Message, 4> kCornerCells{{
    {"the top left cell", "la case en haut à gauche"},
    {"the top right cell", "la case en haut à droite"},
    {"the bottom left cell", "la case en bas à gauche"},
    {"the bottom right cell", "la case en bas à droite"}}};
// clang-format on

Test at(Spot place) { return {.kind = Test::Kind::kPlace, .place = place}; }

bool is_line(const Schema& board) { return Plane(board.shape).rows == 1; }

bool names_values(const Tests& tests) {
  return tests.size() == 1 && tests[0].kind == Test::Kind::kValues && !tests[0].negated;
}

class Idioms : private Speaker {
 public:
  explicit Idioms(const Speaker& speaker) : Speaker(speaker), shape_(schema().shape) {}

  [[nodiscard]] Phrase of_pairs(const Relation& relation, const Family& family) const {
    const auto* const compare = std::get_if<Compare>(&relation);
    const auto* const mirrors = std::get_if<Mirrors>(&family.form());
    if (relation == Relation(Compare{Op::kEq}) && mirrors != nullptr && mirrors->shape == shape_) {
      const bool is_palindrome = is_line(schema()) && mirrors->flip != Mirrors::Flip::kUpDown;
      return say(is_palindrome ? kPalindrome : kSymmetries[static_cast<int>(mirrors->flip)]);
    }
    const std::vector<Move> steps = steps_of(family, shape_);
    if (steps.empty()) return {};
    const auto* const classes = std::get_if<SameClass>(&relation);
    if (classes != nullptr && classes->by == SameClass::By::kRemainder && classes->divisor == 2 &&
        !classes->same) {
      return along(steps, say(kAlternate));
    }
    if (compare == nullptr || !is_order(compare->op)) return {};
    return along(steps, say(kTrends[static_cast<int>(compare->op)], {say(kTheCells)}));
  }

  [[nodiscard]] Phrase of_cells(const Measured& relation) const {
    if (relation.some || relation.each_value) return {};
    if (bans_neighbours(relation) && relation.guards.size() == 1 &&
        relation.guards[0].kind == Test::Kind::kValues) {
      return of_neighbours(relation);
    }
    const Phrase cell = name_of_cell(relation.guards, *this);
    if (cell.empty() || relation.selection != Selection{&kOtherCells}) return {};
    // How every other cell compares with this one.
    Op op = Op::kEq;
    if (allows_none(relation) && relation.of.size() == 1) {
      const Test& test = relation.of[0];
      if (test.kind == Test::Kind::kOwn && test.number == 0)
        op = test.negated ? test.op : opposite(test.op);
    } else if (relation.term == Term{Term::Base::kOwn} && relation.of.empty() && !relation.from &&
               relation.reading == Reading{} &&
               relation.measure == (holds(0, relation.op, 1) ? &kLargest : &kSmallest)) {
      op = relation.op;
    }
    if (!is_order(op)) return {};
    return say(kExtremes[static_cast<int>(op) - static_cast<int>(Op::kLt)], {cell});
  }

  [[nodiscard]] Phrase of_groups(const Measured& relation, const Family& family) const {
    if (!relation.guards.empty() || relation.each_value || relation.selection.kind != nullptr ||
        relation.reading != Reading{} || relation.edge) {
      return {};
    }
    const bool is_whole = std::holds_alternative<Everything>(family);
    const Place place = place_of(family, *this);
    if (!place.subject.empty()) return {};
    if (!relation.some) {
      const Phrase claim = of_one_group(relation, is_whole);
      return claim.empty() || place.group.empty() ? claim : say(kInEach, {place.group, claim});
    }
    const bool is_all = relation.measure == &kCount && relation.modulus == 0 &&
                        relation.op == Op::kEq && relation.term == Term{Term::Base::kSize};
    if (!is_all || place.group.empty() || !names_values(relation.of) ||
        relation.of[0].values.size() > 1) {
      return {};
    }
    return say(kSomeIsAll, {alternatives(family, *this), values(relation.of[0].values, kOr)});
  }

 private:
  [[nodiscard]] Phrase along(const std::vector<Move>& steps, const Phrase& claim) const {
    if (is_line(schema())) return steps[0].down == 0 ? claim : Phrase();
    Phrases lines;
    for (const Move step : steps) lines.push_back(axis(shape_, step.down));
    return say(kInEach, {list(lines, kAnd), claim});
  }

  [[nodiscard]] Phrase of_neighbours(const Measured& relation) const {
    const std::vector<Move>& moves = relation.selection.moves;
    const bool on_all_sides = moves == named_moves()[0].moves;
    if (on_all_sides && relation.guards == relation.of)
      return say_measured(relation, EachCell{}, *this);
    if (on_all_sides && names_values(relation.guards) && names_values(relation.of)) {
      return say(kNeverBeside,
                 {values(relation.guards[0].values, kOr), values(relation.of[0].values, kOr)});
    }
    const Phrase claim = say_succession(relation.guards[0], relation.of[0], moves, *this);
    return claim.empty() ? claim : along({{0, 1}}, claim);
  }

  [[nodiscard]] Phrase of_one_group(const Measured& relation, bool is_whole) const {
    const Term& term = relation.term;
    const bool has_some = (relation.op == Op::kGe && term == Term{.offset = 1}) ||
                          ((relation.op == Op::kGt || relation.op == Op::kNe) && term == Term{});
    if (relation.measure == &kSum && relation.of.empty() && relation.modulus == 2 &&
        relation.op == Op::kEq && (term == Term{} || term == Term{.offset = 1})) {
      return say(kSumParity[term.offset]);
    }
    if (relation.modulus != 0) return {};
    if (relation.measure == &kRepeats && relation.of.empty() && has_some) return say(kSomeRepeat);
    if (relation.measure == &kSum && is_whole) return of_sums(relation);
    if (relation.measure != &kCount || !names_values(relation.of)) return {};
    const ValueSet& counted = relation.of[0].values;
    if (has_some && schema().values.is_number(counted.back()))
      return say(kAtLeastOne, {values(counted, kOr)});
    if (relation.op == Op::kGt && term == Term{.base = Term::Base::kSize, .divisor = 2})
      return say(kMajority, {values(counted, kOr)});
    return {};
  }

  /// The sum of the cells at a place, if that has a name.
  [[nodiscard]] Phrase sum_at(const Tests& tests) const {
    Phrase cell = name_of_cell(tests, *this);
    if (!cell.empty() || tests.size() != 1 || tests[0] != at(tests[0].place)) return cell;
    if (is_line(schema()) && tests[0].place <= Spot::kCorner) return say(kSumOfEnds);
    return say(kSums[static_cast<int>(tests[0].place)]);
  }

  [[nodiscard]] Phrase of_sums(const Measured& relation) const {
    const Term& term = relation.term;
    Phrase right = term.is_constant() ? number(term.offset) : Phrase();
    if (term == Term{.base = Term::Base::kMeasure, .of = term.of}) right = sum_at(term.of);
    const Phrase left = sum_at(relation.of);
    if (left.empty() || right.empty()) return {};
    if (relation.op == Op::kEq && relation.of == Tests{at(Spot::kCorner)})
      return say(kCornersMake[is_line(schema()) ? 1 : 0], {right});
    if (relation.op == Op::kEq && term.is_constant()) return say(kIs, {left, right});
    return say(kComparisons[static_cast<int>(relation.op)], {left, right});
  }

  const Shape& shape_;
};

}  // namespace

Phrase say_idiom(const Rule& rule, const Speaker& speaker) {
  const Idioms idioms(speaker);
  const auto* const measured = std::get_if<Measured>(&rule.relation);
  if (measured == nullptr) return idioms.of_pairs(rule.relation, rule.family);
  return std::holds_alternative<EachCell>(rule.family) ? idioms.of_cells(*measured)
                                                       : idioms.of_groups(*measured, rule.family);
}

Phrase say_succession(const Test& first, const Test& second, const std::vector<Move>& moves,
                      const Speaker& speaker) {
  if (moves == std::vector<Move>{{0, -1}}) return say_succession(second, first, {{0, 1}}, speaker);
  const auto say = [&](const Message& message) {
    return speaker.say(message,
                       {speaker.values(first.values, kOr), speaker.values(second.values, kOr)});
  };
  if (moves == std::vector<Move>{{0, -1}, {0, 1}} && !first.negated && !second.negated)
    return say(first == second && first.values.size() == 1 ? kNeverFollows : kNeverBeside);
  if (moves != std::vector<Move>{{0, 1}} || (first.negated && second.negated)) return {};
  if (first.negated) return say(kOnlyPrecedes);
  return say(second.negated ? kOnlyFollows : kNeverFollows);
}

Phrase name_of_cell(const Tests& tests, const Speaker& speaker) {
  const Schema& board = speaker.schema();
  const auto has = [&](Spot place) { return std::ranges::count(tests, at(place)) > 0; };
  const auto is_odd = [](int extent) { return extent % 2 == 1; };
  if (tests == Tests{at(Spot::kCentre)} && !board.is_placeholder &&
      std::ranges::all_of(board.shape, is_odd)) {
    return speaker.say(kMiddleCell);
  }
  if (!has(Spot::kLeft) && !has(Spot::kRight)) return {};
  const int side = has(Spot::kLeft) ? 0 : 1;
  const bool in_one_row = tests.size() == 2 && (has(Spot::kTop) || has(Spot::kBottom));
  if (is_line(board) && (tests.size() == 1 || in_one_row)) return speaker.say(kEndCells[side]);
  return in_one_row ? speaker.say(kCornerCells[side + (has(Spot::kTop) ? 0 : 2)]) : Phrase();
}

Phrase alternatives(const Family& family, const Speaker& speaker) {
  Phrases groups;
  for (const Family& part : operands(family)) {
    const Place place = place_of(part, speaker);
    if (!place.group.empty() && place.subject.empty()) groups.push_back(place.group);
  }
  const bool are_alike =
      std::holds_alternative<Union>(family) && groups.size() == operands(family).size();
  return are_alike ? speaker.list(groups, kOr) : place_of(family, speaker).group;
}

}  // namespace ruleseer
