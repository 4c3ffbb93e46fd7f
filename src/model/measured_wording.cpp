#include "model/measured_wording.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/forms.hpp"
#include "model/idioms.hpp"
#include "model/measured_words.hpp"
#include "rules/catalogue.hpp"
#include "rules/place.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;
using Base = Term::Base;

enum class Plurality : std::uint8_t { kOne, kMany, kClaim };

/// Whether a value reads as an English noun that takes an s, as "lamp" does and "x" does not.
bool is_common_noun(const std::string& name) {
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return name.size() >= 4 && std::ranges::all_of(name, is_letter) &&
         std::string_view("bgklmnprt").find(name.back()) != std::string_view::npos;
}

class Sentence : private Speaker {
 public:
  Sentence(const Measured& relation, const Family& family, const Speaker& speaker)
      : Speaker(speaker),
        rule_(relation),
        family_(family),
        at_cell_(std::holds_alternative<EachCell>(family) && !relation.each_value) {}

  [[nodiscard]] Phrase whole() const {
    Phrase claim = at_cell_ ? of_each_cell() : of_each_group();
    if (rule_.edge && !is_about_reaching_the_edge()) {
      claim = say(kBeyondEdge, {claim, values({&*rule_.edge, 1}, kOr)});
    }
    if (claim.text.ends_with(',')) claim.text.pop_back();
    return claim;
  }

 private:
  [[nodiscard]] Phrase of_each_cell() const {
    const Term& term = rule_.term;
    const Phrase anchor = cells_that(guards_with_clue(), Plurality::kOne);
    const Phrase named = name_of_cell(rule_.guards, *this);
    if (const std::optional<bool> yes = demanded_answer(rule_)) {
      const Test& test = rule_.of[0];
      if (named.empty() && !rule_.some)
        return say(kEveryOrNo[*yes ? 1 : 0], {anchor, qualified({}, test, Plurality::kClaim)});
      const Phrase claim = qualified({}, *yes ? test : !test, Plurality::kClaim);
      return named.empty() ? say(kSomeCell, {anchor, claim}) : say(kWords, {named, claim});
    }
    if (rule_.some) return say(kForSome, {anchor, statement()});
    if (!named.empty()) return say(kFor, {named, statement()});
    if (rule_.selection.kind == nullptr && rule_.modulus == 0) {
      if (rule_.measure == &kFirst && rule_.of.empty() && rule_.reading == Reading{}) {
        return say(kHolds, {anchor, bounded_term()});
      }
    }
    if (is_plain_count()) {
      const NamedMoves* const named = name_of(rule_.selection.moves);
      const bool touch = rule_.selection == Selection{&kNeighbourCells, rule_.selection.moves} &&
                         named != nullptr && named < &named_moves()[2];
      if (allows_none() && touch && rule_.guards == rule_.of && !rule_.edge) {
        return say(kNeverTouch[named - named_moves().data()],
                   {cells_that(rule_.of, Plurality::kMany)});
      }
      if (allows_none()) return say(kHasNone, {anchor, selected(rule_.of, Plurality::kOne)});
      return say(kHas, {anchor, amount(), selected(rule_.of, plurality())});
    }
    const bool clue_counts =
        rule_.measure == &kCount && rule_.op == Op::kEq && rule_.modulus == 0 &&
        guards_with_clue().size() == 1 && is_clue_of(Given::Kind::kCells) &&
        term == Term{Base::kGiven, 0, {term.givens[0]}} && rule_.guards.empty();
    if (clue_counts) return say(kCounts, {{term.givens[0]}, selected(rule_.of, Plurality::kMany)});
    return say(kForEach, {anchor, statement()});
  }

  [[nodiscard]] Phrase of_each_group() const {
    Place place = place_of(family_, *this);
    if (rule_.some) place.group = alternatives(family_, *this);
    Phrase claim = statement();
    if (rule_.measure == &kCount && rule_.op != Op::kNe &&
        rule_.term == Term{.base = Base::kMeasure, .of = rule_.term.of}) {
      claim = say(kAsMany[static_cast<int>(rule_.op)], {selected(rule_.of, Plurality::kMany),
                                                        selected(rule_.term.of, Plurality::kMany)});
    }
    if (is_plain_count()) {
      claim = allows_none() ? say(kThereIsNone, {selected(rule_.of, Plurality::kOne)})
                            : say(kThereAre[plurality() == Plurality::kOne ? 0 : 1],
                                  {amount(), selected(rule_.of, plurality())});
    }
    Phrase value = say(kValueNoun);
    for (const Test& guard : rule_.guards) {
      if (place.group.empty() && guard.is_fixed()) {
        place.group = say(kSetOf, {place.subject.empty() ? say(kAllCells) : place.subject});
        place.subject = {};
      }
      Phrase& noun = guard.is_fixed() || !rule_.each_value ? place.group : value;
      const bool has_clue =
          guard.kind == Test::Kind::kGiven && guard.symbols.empty() && !guard.negated;
      noun = has_clue ? say(kGroupWithGiven, {noun, {guard.given}})
                      : qualified(noun, guard, Plurality::kOne, false);
    }
    if (rule_.each_value) {
      claim = counts_own_value()
                  ? say(rule_.some ? kSomeAppears : kEachAppears, {value, how_often()})
                  : say(rule_.some ? kForSome : kForEach, {value, claim});
    }
    if (!place.subject.empty())
      claim = say(rule_.some ? kAmongSome : kAmong, {place.subject, claim});
    return place.group.empty() ? claim : say(rule_.some ? kInSome : kInEach, {place.group, claim});
  }

  /// What is claimed of one anchor.
  [[nodiscard]] Phrase statement() const {
    const Measure& measure = *rule_.measure;
    const Phrase read = readings(rule_.of);
    if (is_about_reaching_the_edge()) return say(kReachEdge, {read});
    if (measure.idiom && compares_so(measure.idiom->op, measure.idiom->value)) {
      return say(measure.idiom->claim, {read});
    }
    if (&measure == &kAreas && compares_so(Op::kEq, 1)) return say(kOneArea, {read});
    const Phrase quantity = say(measure.words, {read});
    if (rule_.modulus == 2 && rule_.op == Op::kEq && rule_.term.is_constant() &&
        (rule_.term.offset == 0 || rule_.term.offset == 1)) {
      return say(kIsOfParity[rule_.term.offset], {quantity});
    }
    Phrase claim =
        say(kIs, {rule_.modulus == 0 ? quantity : say(kModulo, {quantity, number(rule_.modulus)}),
                  bounded_term()});
    if (!rule_.from) return claim;
    const bool numbers_all = rule_.op == Op::kLe && rule_.of.empty() && rule_.modulus == 0 &&
                             rule_.selection.kind == nullptr && rule_.reading == Reading{};
    return numbers_all ? say(kNumberedFrom, {number(*rule_.from), worth(rule_.term)})
                       : say(kNoneBelow, {claim, number(*rule_.from)});
  }

  /// Whether the rule, whose measure is never negative, is this comparison with a constant.
  [[nodiscard]] bool compares_so(Op op, Number value) const {
    const bool alike = rule_.op == op || (value == 0 && op == Op::kEq && rule_.op == Op::kLe);
    return rule_.term.is_constant() && rule_.modulus == 0 && rule_.term.offset == value && alike;
  }
  [[nodiscard]] bool allows_none() const { return compares_so(Op::kEq, 0); }
  [[nodiscard]] bool counts_own_value() const {
    const bool is_share =
        rule_.term == Term{Base::kShare} && rule_.op == Op::kEq && rule_.guards.empty();
    return rule_.of == Tests{{.kind = Test::Kind::kOwn}} && rule_.selection.kind == nullptr &&
           rule_.measure == &kCount && rule_.modulus == 0 && (rule_.term.is_constant() || is_share);
  }
  [[nodiscard]] Phrase how_often() const {
    if (!rule_.term.is_constant()) return say(kEquallyOften);
    const Phrase times =
        say(kFrequency[std::clamp<Number>(rule_.term.offset, 0, 3)], {number(rule_.term.offset)});
    return say(kBounds[static_cast<int>(rule_.op)], {times});
  }
  [[nodiscard]] bool is_plain_count() const {
    return rule_.measure == &kCount && rule_.term.is_constant() && rule_.modulus == 0;
  }
  [[nodiscard]] bool is_about_reaching_the_edge() const {
    return rule_.measure == &kAreas && rule_.edge && compares_so(Op::kLe, 1) &&
           rule_.of == Tests{{.values = {*rule_.edge}}};
  }
  [[nodiscard]] bool is_clue_of(Given::Kind kind) const {
    return rule_.term.givens.size() == 1 && schema().given(rule_.term.givens[0]).kind == kind;
  }
  [[nodiscard]] Plurality plurality() const {
    return rule_.term.offset == 1 ? Plurality::kOne : Plurality::kMany;
  }
  [[nodiscard]] Phrase amount() const {
    return say(kBounds[static_cast<int>(rule_.op)], {number(rule_.term.offset)});
  }

  /// A rule about a cell's clue is only about the cells that have one.
  [[nodiscard]] Tests guards_with_clue() const {
    Tests guards = rule_.guards;
    const Term& term =
        rule_.selection.reach && rule_.term.givens.empty() ? *rule_.selection.reach : rule_.term;
    if (term.givens.size() != 1 || schema().given(term.givens[0]).kind != Given::Kind::kCells)
      return guards;
    if (std::ranges::count(guards, term.givens[0], &Test::given) == 0) {
      guards.insert(guards.begin(), {.kind = Test::Kind::kGiven, .given = term.givens[0]});
    }
    return guards;
  }

  [[nodiscard]] Phrase qualified(const Phrase& noun, const Test& test, Plurality form,
                                 bool of_cells = true) const {
    const auto use = [&](const Qualifier& words, const Phrase& first = {},
                         const Phrase& second = {}) {
      const Message& several = form == Plurality::kMany ? words.many : words.claim;
      return say(form == Plurality::kOne ? words.one : several, {noun, first, second});
    };
    const int negated = test.negated ? 1 : 0;
    switch (test.kind) {
      case Test::Kind::kValues: {
        const bool is_name =
            of_cells && test.values.size() == 1 && !schema().values.is_number(test.values[0]);
        return use(is_name && !test.negated ? kNamedValue : kWithValues[negated],
                   values(test.values, kOr));
      }
      case Test::Kind::kRemainder:
        if (test.modulus == 2 && !test.negated) return use(kParityWords[test.number]);
        return use(kWithValues[negated], say(kModulo, {number(test.number), number(test.modulus)}));
      case Test::Kind::kOwn:
        if (test.number == 0 && !test.negated) return use(kLikeAnchor[static_cast<int>(test.op)]);
        return use(kWithValues[negated], bounded(test.op, worth({Base::kOwn, test.number})));
      case Test::Kind::kGiven:
        if (test.symbols.empty()) return use(kWithGiven[negated], {test.given});
        return use(kWithSymbol[negated], {test.given}, symbols(test));
      case Test::Kind::kRegion:
        return use(kInRegion[negated], {test.given});
      case Test::Kind::kPlace:
        break;
    }
    const bool is_line = Plane(schema().shape).rows == 1;
    return use(kAtPlace[negated],
               say((is_line ? kPlacesInLine : kPlaces)[static_cast<int>(test.place)]));
  }

  [[nodiscard]] Phrase symbols(const Test& test) const {
    Phrases names;
    for (const Symbol& symbol : test.symbols) names.push_back({to_text(symbol)});
    return list(names, kOr);
  }

  [[nodiscard]] Phrase cells_that(const Tests& tests, Plurality form) const {
    const int many = form == Plurality::kMany ? 1 : 0;
    if (tests.size() == 1 && tests[0].values.size() == 1 && !tests[0].negated) {
      const Phrase name = values(tests[0].values, kOr);
      if (is_common_noun(name.text)) return say(kThings[many], {name});
    }
    Phrase noun = say(kCellNouns[many]);
    for (const Test& test : tests) noun = qualified(noun, test, form);
    return noun;
  }

  /// The cells that pass these tests, and where they are.
  [[nodiscard]] Phrase selected(const Tests& tests, Plurality form) const {
    const Selection& selection = rule_.selection;
    Phrase noun = cells_that(tests, form);
    if (selection.kind == nullptr) return noun;
    const bool one_mark = selection.kind->takes == SelectionKind::Takes::kUpToMark;
    Phrase where = say(selection.kind->words(selection),
                       {moves(),
                        cells_that(selection.marks, one_mark ? Plurality::kOne : Plurality::kMany),
                        selection.reach ? worth(*selection.reach) : Phrase(),
                        {selection.given}});
    const bool asides = (selection.self && !selection.moves.empty()) || selection.apart;
    if (asides && where.text.ends_with(',')) where.text.pop_back();
    if (selection.self && !selection.moves.empty()) where = say(kWithItself, {where});
    if (selection.apart) where = say(kEachWay, {where});
    const bool apart_from_it = selection.kind == &kRegionCells && !selection.self;
    return say(kWords,
               {noun, apart_from_it ? say(kWords, {say(kOtherCells.words({})), where}) : where});
  }

  [[nodiscard]] Phrase moves() const {
    const Selection& selection = rule_.selection;
    if (const NamedMoves* named = name_of(selection.moves)) {
      return say(selection.kind == &kNeighbourCells ? named->near : named->far);
    }
    Phrases each;
    for (const Move move : selection.moves)
      each.push_back(say(kBrackets, {numbers({move.down, move.right}, ", ")}));
    return say(kMovesAway, {list(each, kAnd)});
  }

  [[nodiscard]] Phrase readings(const Tests& tests) const {
    return say(kReadings[static_cast<int>(rule_.reading.kind)],
               {selected(tests, Plurality::kMany), {rule_.reading.given}});
  }

  [[nodiscard]] Phrase base_of(const Term& term) const {
    if (term.base == Base::kMeasure) return say(rule_.measure->words, {readings(term.of)});
    if (term.base == Base::kSize && rule_.selection.kind == nullptr) return say(kItsSize);
    if (term.base != Base::kGiven) return say(kBases[static_cast<int>(term.base)]);
    Phrases names;
    for (const std::string& name : term.givens) names.push_back({name});
    const Given::Kind kind = schema().given(term.givens[0]).kind;
    if (kind == Given::Kind::kBoard) return say(kBoardClue, {list(names, kOr)});
    const bool of_line = kind == Given::Kind::kRows || kind == Given::Kind::kColumns;
    return say(of_line && names[0].text != "clue" ? kLineClue : kBases[1], {list(names, kOr)});
  }

  [[nodiscard]] Phrase worth(const Term& term) const {
    if (term.is_constant()) return number(term.offset);
    Phrase phrase = base_of(term);
    if (term.factor != 1) phrase = say(kScaled, {number(term.factor), phrase});
    if (term.divisor != 1)
      phrase = say(term.divisor == 2 ? kHalf : kDivided, {phrase, number(term.divisor)});
    if (term.offset == 0) return phrase;
    return say(kShifted[term.offset < 0 ? 1 : 0], {phrase, number(std::abs(term.offset))});
  }

  [[nodiscard]] Phrase bounded(Op op, const Phrase& amount) const {
    if (op == Op::kEq) return amount;
    return say(op == Op::kNe ? kOtherThan : kBounds[static_cast<int>(op)], {amount});
  }
  [[nodiscard]] Phrase bounded_term() const { return bounded(rule_.op, worth(rule_.term)); }

  const Measured& rule_;
  const Family& family_;
  bool at_cell_;
};

}  // namespace

Phrase say_measured(const Measured& relation, const Family& family, const Speaker& speaker) {
  return Sentence(relation, family, speaker).whole();
}

}  // namespace ruleseer
