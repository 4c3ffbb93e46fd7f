#include "model/forms.hpp"
#include "model/schedule_wording.hpp"
#include "rules/catalogue.hpp"
#include "rules/labels.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;

// clang-format off
constexpr Message kPlaysOnce{"no team plays twice in a round",
                             "aucune équipe ne joue deux fois dans une journée"};
constexpr Message kReturnMatch{"the two matches between two teams are {0} rounds apart",
                               "les deux matchs entre deux équipes ont pour écart {0} journées"};
constexpr Message kHalfASeason{
    "the return match comes half a season later (the number of teams minus 1, in rounds)",
    "le match retour a lieu une demi-saison plus tard (le nombre d’équipes moins 1, en journées)"};
constexpr Message kNoStreak{"no team {0} in {1} consecutive rounds",
                            "aucune équipe {0} {1} journées de suite"};
constexpr Message kNotTwice{"no team {0} twice in a round", "aucune équipe {0} deux fois par journée"};
// For columns, rows and both.
constexpr std::array<Message, 3> kVenues{{
    {"is away", "ne se déplace"}, {"is at home", "ne reçoit"},
    {"is at home, or away,", "ne reçoit, ni ne se déplace,"}}};
constexpr Message kNotItself{"no team plays itself", "aucune équipe ne joue contre elle-même"};
constexpr Message kAllMeet{"each team receives every other",
                           "chaque équipe reçoit toutes les autres"};
// clang-format on

/// An index into kVenues, or -1.
int venue_of(const Family& family, const Shape& shape) {
  if (are_lines(family, shape, 0)) return 0;
  if (are_lines(family, shape, 1)) return 1;
  const Family rows = Blocks::lines(shape, 1);
  const Family columns = Blocks::lines(shape, 0);
  return family == Family(Union{{rows, columns}}) || family == Family(Union{{columns, rows}}) ? 2
                                                                                              : -1;
}

}  // namespace

Phrase say_of_league(const Rule& rule, const Speaker& speaker) {
  const Schema& board = speaker.schema();
  const auto& relation = std::get<Measured>(rule.relation);
  // The one value that is no round stands where there is no match.
  const auto last = Value(board.values.size() - 1);
  const bool has_rounds =
      last > 0 && !board.values.is_number(last) && board.values.is_number(Value(last - 1));
  if (!is_league(board) || !has_rounds) return {};
  const Test no_match{.values = {last}};
  const Test diagonal{.kind = Test::Kind::kPlace, .place = Test::Place::kDiagonal};
  const Number bound = relation.term.offset;
  const auto is = [&](Measured form) {
    form.op = relation.op;
    form.term = relation.term;
    if (form.of.empty() && relation.of == Tests{!no_match}) form.of = relation.of;
    return relation == form;
  };
  const bool is_gap = rule.family == Family(Mirrors{board.shape, Mirrors::Flip::kDiagonal}) &&
                      is({.measure = &kRange});
  const bool is_half = relation.term == Term{Term::Base::kColumns, -1} ||
                       relation.term == Term{Term::Base::kRows, -1};
  if (is_gap && is_half && relation.op == Op::kEq) return speaker.say(kHalfASeason);
  if (!relation.term.is_constant()) return {};
  const bool is_zero = bound == 0 && (relation.op == Op::kEq || relation.op == Op::kLe);

  const Selection cross{&kRayCells, named_moves()[0].moves};
  for (const Test& guard : {no_match, diagonal}) {
    if (is_zero && is({.guards = {guard}, .selection = cross, .measure = &kRepeats}))
      return speaker.say(kPlaysOnce);
  }
  if (is_gap) {
    const Message& amount = kBounds[static_cast<int>(relation.op)];
    return speaker.say(kReturnMatch, {speaker.say(amount, {Speaker::number(bound)})});
  }
  if (const int venue = venue_of(rule.family, board.shape); venue >= 0) {
    const Phrase verb = speaker.say(kVenues[venue]);
    if (is_zero && is({.measure = &kRepeats})) return speaker.say(kNotTwice, {verb});
    if (relation.op == Op::kLe && bound > 0 && is({.measure = &kLongestSequence}))
      return speaker.say(kNoStreak, {verb, Speaker::number(bound + 1)});
  }
  for (const bool on_diagonal : {true, false}) {
    for (const bool negated : {true, false}) {
      const Measured form{.guards = {on_diagonal ? diagonal : !diagonal},
                          .of = {negated ? !no_match : no_match}};
      if (is(form) && demanded_answer(relation) == (on_diagonal != negated))
        return speaker.say(on_diagonal ? kNotItself : kAllMeet);
    }
  }
  return {};
}

}  // namespace ruleseer
