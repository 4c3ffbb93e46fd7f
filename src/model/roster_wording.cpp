#include <algorithm>
#include <bit>
#include <utility>

#include "model/forms.hpp"
#include "model/idioms.hpp"
#include "model/roster_words.hpp"
#include "model/schedule_wording.hpp"
#include "rules/catalogue.hpp"

namespace ruleseer {
namespace {

using namespace catalogue;

/// Weekdays as bits, from Monday.
using Days = unsigned;
constexpr Days kWholeWeek = (1U << kDaysInAWeek) - 1;

/// Tests, sorted by what they ask about.
struct Subject {
  const Test* people = nullptr;
  Days days = kWholeWeek;
  const Test* duty = nullptr;
  /// There is no test of another kind, and no second one of people or of duties.
  bool is_understood = true;

  void add(const Tests& tests, const Schema& board) {
    for (const Test& test : tests) is_understood = take(test, board) && is_understood;
  }

 private:
  bool take(const Test& test, const Schema& board) {
    if (test.kind == Test::Kind::kValues) return std::exchange(duty, &test) == nullptr;
    if (test.kind != Test::Kind::kGiven || test.symbols.empty()) return false;
    const Given& given = board.given(test.given);
    if (given.kind == Given::Kind::kRows) return std::exchange(people, &test) == nullptr;
    Days named = 0;
    for (const Symbol& symbol : test.symbols) {
      const std::optional<int> day = weekday_of(symbol);
      if (!day) return false;
      named |= 1U << static_cast<unsigned>(*day);
    }
    days &= test.negated ? ~named : named;
    return &given == weekdays_of(board) && days != 0;
  }
};

ValueSet values_among(const Schema& board, std::string_view words) {
  ValueSet values = all_values(board.values.size());
  std::erase_if(
      values, [&](Value value) { return !is_one_of(to_text(board.values.symbol(value)), words); });
  return values;
}

class RosterSentence : private Speaker {
 public:
  RosterSentence(const Rule& rule, const Speaker& speaker)
      : Speaker(speaker),
        rule_(std::get<Measured>(rule.relation)),
        family_(rule.family),
        is_soft_(rule.soft),
        rest_(values_among(schema(), kRestWords)),
        leave_(values_among(schema(), kLeaveWords)) {
    anchor_.add(rule_.guards, schema());
    counted_.add(rule_.of, schema());
    both_ = anchor_;
    both_.add(rule_.of, schema());
  }

  [[nodiscard]] Phrase whole() const {
    const bool is_roster =
        weekdays_of(schema()) != nullptr || (people_of(schema()) != nullptr && !rest_.empty());
    const bool is_plain = rule_.term.is_constant() && rule_.modulus == 0 && !rule_.some &&
                          !rule_.each_value && anchor_.is_understood && counted_.is_understood;
    if (!is_roster || !is_plain || counted_.duty == nullptr) return {};
    if (const std::optional<bool> demanded = demand_on_each_cell()) return of_each_cell(*demanded);
    const Phrase claim = rule_.selection.kind != nullptr ? of_successions() : of_groups();
    return is_soft_ && !claim.empty() ? say(kUsually, {claim}) : claim;
  }

 private:
  [[nodiscard]] bool on_lines(int axis) const {
    const bool has_guards_that_apply =
        axis == 1 ? anchor_.days == kWholeWeek : anchor_.people == nullptr;
    return are_lines(family_, schema().shape, axis) && has_guards_that_apply;
  }

  /// Whether some people's cells on some days all have the duty, or none has, if it says either.
  [[nodiscard]] std::optional<bool> demand_on_each_cell() const {
    if (!both_.is_understood || rule_.selection.kind != nullptr) return std::nullopt;
    const bool on_cells = std::holds_alternative<EachCell>(family_);
    if (allows_none(rule_) && (on_cells || on_lines(0) || on_lines(1))) return false;
    return on_cells ? demanded_answer(rule_) : std::nullopt;
  }

  [[nodiscard]] Phrase of_each_cell(bool demanded) const {
    const Test duty{.values = counted_.duty->values};
    demanded = demanded != counted_.duty->negated;
    const bool is_work = std::ranges::none_of(duty.values, [&](Value value) {
      return contains(rest_, value) || contains(leave_, value);
    });
    Phrase who = people(both_);
    int form = is_one_person(both_) ? 0 : 1;
    if (both_.people == nullptr && !is_soft_) {
      who = say(demanded ? kEveryone : kNobody);
      form = 2;
    }
    const Phrase claim =
        say((is_work ? kWorksShift : kIsOnDuty)[form],
            {who, say(kHowOften[is_soft_ ? 1 : 0][demanded ? 1 : 0]), as(&DutyWords::state, duty),
             values(duty.values, kOr),
             demanded || is_soft_ ? Phrase() : say(form == 1 ? kPluralNegation : kNegation)});
    return then_when(claim, both_.days, demanded ? kAnd : kOr);
  }

  [[nodiscard]] Phrase of_successions() const {
    const bool fits =
        bans_neighbours(rule_) && anchor_.duty != nullptr && anchor_.days == kWholeWeek;
    if (!fits) return {};
    return for_people(say_succession(*anchor_.duty, rule_.of[0], rule_.selection.moves, *this));
  }

  [[nodiscard]] Phrase of_groups() const {
    if (!both_.is_understood) return {};
    const Number bound = rule_.term.offset;
    const bool counts = rule_.measure == &kCount;
    if (counts && on_lines(0) && counted_.days == kWholeWeek) {
      Phrase claim =
          say(kCover[bound == 1 ? 0 : 1], {amount(), as(&DutyWords::state, *both_.duty)});
      if (counted_.people != nullptr) claim = say(kAmong, {people(counted_), claim});
      return say(kComma,
                 {both_.days == kWholeWeek ? say(kEachDay) : when(both_.days, kAnd), claim});
    }
    if (counted_.people != nullptr) return {};
    if (counts && on_lines(1)) {
      const bool several = anchor_.people != nullptr && !is_one_person(anchor_);
      const Phrase who = anchor_.people != nullptr ? people(anchor_) : say(kEveryone);
      return then_when(say(kTotal[several ? 1 : 0], {who, so_many_days()}), both_.days, kOr);
    }
    if (counted_.days != kWholeWeek) return {};
    const bool bounds_runs = (rule_.measure == &kLongestRun && rule_.op == Op::kLe) ||
                             (rule_.measure == &kShortestRun && rule_.op == Op::kGe);
    if (bounds_runs && on_lines(1)) return for_people(say(kInARow, {so_many_days()}));
    const int run = counts ? run_along_rows(family_, schema().shape) : 0;
    // Only a run, and not a window, has the weekday of its first cell.
    const bool from_one_day =
        std::has_single_bit(anchor_.days) && std::holds_alternative<Runs>(family_);
    if (run == 2 && rule_.op == Op::kNe && bound == 1 && from_one_day)
      return for_people(of_two_days());
    if (run == 0 || anchor_.days != kWholeWeek) return {};
    return for_people(say(kInAnyDays, {so_many_days(), number(run)}));
  }

  [[nodiscard]] Phrase of_two_days() const {
    const int first = std::countr_zero(anchor_.days);
    const Test duty{.values = both_.duty->values};
    return say(&words_for(!duty) == &kWorking ? kWholeWeekends : kBothOrNeither,
               {say(kWeekdays[first]), say(kWeekdays[(first + 1) % kDaysInAWeek]),
                as(&DutyWords::state, duty)});
  }

  [[nodiscard]] const DutyWords& words_for(const Test& duty) const {
    if (!duty.negated) return duty.values == rest_ ? kResting : kOnShift;
    ValueSet idle = rest_;
    idle.insert(idle.end(), leave_.begin(), leave_.end());
    return !rest_.empty() && duty.values == make_set(idle) ? kWorking : kNotOnShift;
  }
  [[nodiscard]] Phrase as(Message DutyWords::* form, const Test& duty) const {
    return say(words_for(duty).*form, {values(duty.values, kOr)});
  }
  [[nodiscard]] Phrase amount() const {
    return say(kBounds[static_cast<int>(rule_.op)], {number(rule_.term.offset)});
  }
  [[nodiscard]] Phrase so_many_days() const {
    const auto form = rule_.term.offset == 1 ? &DutyWords::day : &DutyWords::days;
    return say(kWords, {amount(), as(form, *counted_.duty)});
  }

  [[nodiscard]] bool has_names(const Subject& subject) const {
    return subject.people != nullptr &&
           &schema().given(subject.people->given) == people_of(schema());
  }
  [[nodiscard]] bool is_one_person(const Subject& subject) const {
    return has_names(subject) && !subject.people->negated && subject.people->symbols.size() == 1;
  }
  [[nodiscard]] Phrase people(const Subject& subject) const {
    if (subject.people == nullptr) return say(kPeople);
    const Test& test = *subject.people;
    Phrases names;
    for (const Symbol& symbol : test.symbols) names.push_back({to_text(symbol)});
    if (!has_names(subject))
      return say(kPeopleWhose[test.negated ? 1 : 0], {{test.given}, list(names, kOr)});
    return test.negated ? say(kPeopleBut, {list(names, kAnd)}) : list(names, kAnd);
  }
  [[nodiscard]] Phrase for_people(const Phrase& claim) const {
    return anchor_.people == nullptr || claim.empty() ? claim : say(kFor, {people(anchor_), claim});
  }

  [[nodiscard]] Phrase when(Days days, const Message& joint) const {
    const int first = std::countr_zero(days);
    const int count = std::popcount(days);
    if (count > 2 && static_cast<int>(std::bit_width(days)) == first + count)
      return say(kFromDayToDay, {say(kWeekdays[first]), say(kWeekdays[first + count - 1])});
    Phrases names;
    for (; days != 0; days &= days - 1)
      names.push_back(say(kTheDay, {say(kWeekdays[std::countr_zero(days)])}));
    return say(kOnDays, {list(names, joint)});
  }
  [[nodiscard]] Phrase then_when(const Phrase& claim, Days days, const Message& joint) const {
    return days == kWholeWeek ? claim : say(kWords, {claim, when(days, joint)});
  }

  const Measured& rule_;
  const Family& family_;
  bool is_soft_;
  ValueSet rest_;
  ValueSet leave_;
  // The guards, the tests of the cells that are measured, and all of those together.
  Subject anchor_;
  Subject counted_;
  Subject both_;
};

}  // namespace

Phrase say_of_roster(const Rule& rule, const Speaker& speaker) {
  return RosterSentence(rule, speaker).whole();
}

}  // namespace ruleseer
