#pragma once

#include <array>

#include "rules/labels.hpp"

// The words for rosters.

namespace ruleseer::catalogue {

// clang-format off
/// Values that mean a day off, and others that are no work either.
inline constexpr std::string_view kRestWords = "|off|day off|rest|free|-|repos|libre|";
inline constexpr std::string_view kLeaveWords =
    "|leave|annual leave|al|a/l|holiday|hol|vacation|sick|absent|congé|congés|cp|rtt|maladie|";

inline constexpr std::array<Message, kDaysInAWeek> kWeekdays{{
    {"Monday", "lundi"}, {"Tuesday", "mardi"}, {"Wednesday", "mercredi"}, {"Thursday", "jeudi"},
    {"Friday", "vendredi"}, {"Saturday", "samedi"}, {"Sunday", "dimanche"}}};
inline constexpr Message kTheDay{"{0}", "le {0}"};
inline constexpr Message kOnDays{"on {0}", "{0}"};
inline constexpr Message kFromDayToDay{"from {0} to {1}", "du {0} au {1}"};
inline constexpr Message kEachDay{"each day", "chaque jour"};

/// What somebody is on such a day, and what one such day and several are. {0} is the values.
struct DutyWords {
  Message state;
  Message day;
  Message days;
};
inline constexpr DutyWords kResting{
    {"off", "en repos"}, {"day off", "jour de repos"}, {"days off", "jours de repos"}};
inline constexpr DutyWords kWorking{
    {"working", "au travail"}, {"working day", "jour de travail"},
    {"working days", "jours de travail"}};
inline constexpr DutyWords kOnShift{
    {"on {0}", "en {0}"}, {"day on {0}", "jour en {0}"}, {"days on {0}", "jours en {0}"}};
inline constexpr DutyWords kNotOnShift{
    {"on anything but {0}", "hors {0}"}, {"day that is not {0}", "jour hors {0}"},
    {"days that are not {0}", "jours hors {0}"}};

inline constexpr Message kEveryone{"everyone", "tout le monde"};
inline constexpr Message kNobody{"nobody", "personne"};
inline constexpr Message kPeople{"people", "les personnes"};
inline constexpr Message kPeopleBut{"people other than {0}", "les personnes autres que {0}"};
inline constexpr std::array<Message, 2> kPeopleWhose{{
    {"people whose {0} is {1}", "les personnes dont « {0} » vaut {1}"},
    {"people whose {0} is not {1}", "les personnes dont « {0} » ne vaut pas {1}"}}};

/// By whether the rule is soft, and whether it demands the duty.
inline constexpr std::array<std::array<Message, 2>, 2> kHowOften{{
    {{{"never", "jamais"}, {"always", "toujours"}}},
    {{{"rarely", "rarement"}, {"usually", "en général"}}}}};
inline constexpr Message kNegation{"", "n’"};
inline constexpr Message kPluralNegation{"", "ne "};
/// For one person, several, and with no adverb. The parts are the people, the adverb, the state, the
/// values and the negation.
inline constexpr std::array<Message, 3> kIsOnDuty{{
    {"{0} is {1} {2}", "{0} {4}est {1} {2}"}, {"{0} are {1} {2}", "{0} {4}sont {1} {2}"},
    {"{0} is {2}", "{0} {4}est {2}"}}};
inline constexpr std::array<Message, 3> kWorksShift{{
    {"{0} {1} works {3}", "{0} {4}est {1} {2}"}, {"{0} {1} work {3}", "{0} {4}sont {1} {2}"},
    {"{0} works {3}", "{0} {4}est {2}"}}};

inline constexpr std::array<Message, 2> kCover{{
    {"{0} person is {1}", "{0} personne est {1}"}, {"{0} people are {1}", "{0} personnes sont {1}"}}};
inline constexpr std::array<Message, 2> kTotal{{
    {"{0} has {1}", "{0} a {1}"}, {"{0} each have {1}", "{0} ont, par personne, {1}"}}};
inline constexpr Message kInARow{"{0} in a row", "{0} de suite"};
inline constexpr Message kInAnyDays{"{0} in any {1} days in a row", "{0} sur {1} jours de suite"};
inline constexpr Message kBothOrNeither{"{0} and {1} are both {2}, or neither is",
                                        "le {0} et le {1} sont tous deux {2}, ou aucun ne l’est"};
inline constexpr Message kWholeWeekends{"{0} and {1} are both worked or both off",
                                        "le {0} et le {1} sont tous deux travaillés ou tous deux en repos"};
// clang-format on

}  // namespace ruleseer::catalogue
