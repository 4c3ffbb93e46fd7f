#pragma once

#include <array>

#include "rules/phrase.hpp"

// The words for guards, tests and terms. Measures and selections keep their own. In French every
// noun for cells or readings is feminine, so that what follows agrees with any of them.

namespace ruleseer::catalogue {

/// How a test qualifies one cell and several, and what it says of one. {0} is the noun so far.
struct Qualifier {
  Message one;
  Message many;
  Message claim;
};
/// For a test, and for its negation.
using Qualifiers = std::array<Qualifier, 2>;

// clang-format off
inline constexpr std::array<Message, 2> kCellNouns{{{"cell", "case"}, {"cells", "cases"}}};
inline constexpr Qualifier kNamedValue{
    {"{1} {0}", "{0} {1}"}, {"{1} {0}", "{0} {1}"}, {"is {1}", "vaut {1}"}};
/// For a value that is a common noun, when it is all that is said of the cells.
inline constexpr std::array<Message, 2> kThings{{{"{0}", "case {0}"}, {"{0}s", "cases {0}"}}};
inline constexpr Qualifiers kWithValues{{
    {{"{0} that is {1}", "{0} qui vaut {1}"}, {"{0} that are {1}", "{0} qui valent {1}"},
     {"is {1}", "vaut {1}"}},
    {{"{0} other than {1}", "{0} autre que {1}"}, {"{0} other than {1}", "{0} autres que {1}"},
     {"is other than {1}", "vaut autre chose que {1}"}}}};
inline constexpr std::array<Qualifier, 2> kParityWords{{
    {{"even {0}", "{0} paire"}, {"even {0}", "{0} paires"}, {"is even", "est paire"}},
    {{"odd {0}", "{0} impaire"}, {"odd {0}", "{0} impaires"}, {"is odd", "est impaire"}}}};
inline constexpr Message kModulo{"{0} modulo {1}", "{0} modulo {1}"};
inline constexpr Qualifiers kWithGiven{{
    {{"{1} {0}", "{0} avec « {1} »"}, {"{1} {0}", "{0} avec « {1} »"},
     {"has a {1}", "porte « {1} »"}},
    {{"{0} with no {1}", "{0} sans « {1} »"}, {"{0} with no {1}", "{0} sans « {1} »"},
     {"has no {1}", "est sans « {1} »"}}}};
inline constexpr Message kGroupWithGiven{"{0} with a {1}", "{0} avec « {1} »"};
inline constexpr Qualifiers kWithSymbol{{
    {{"{0} whose {1} is {2}", "{0} dont « {1} » vaut {2}"},
     {"{0} whose {1} is {2}", "{0} dont « {1} » vaut {2}"},
     {"has the {1} {2}", "a {2} pour « {1} »"}},
    {{"{0} whose {1} is not {2}", "{0} dont « {1} » ne vaut pas {2}"},
     {"{0} whose {1} is not {2}", "{0} dont « {1} » ne vaut pas {2}"},
     {"is without the {1} {2}", "est sans {2} pour « {1} »"}}}};
inline constexpr Qualifiers kInRegion{{
    {{"{0} of the same {1}", "{0} du même groupe « {1} »"},
     {"{0} of the same {1}", "{0} du même groupe « {1} »"},
     {"is in a {1}", "est dans un groupe « {1} »"}},
    {{"{0} of another {1}", "{0} d’un autre groupe « {1} »"},
     {"{0} of another {1}", "{0} d’un autre groupe « {1} »"},
     {"is outside every {1}", "est hors des groupes « {1} »"}}}};
inline constexpr Qualifiers kAtPlace{{
    {{"{0} {1}", "{0} {1}"}, {"{0} {1}", "{0} {1}"}, {"is {1}", "est {1}"}},
    {{"{0} not {1}", "{0} non située {1}"}, {"{0} not {1}", "{0} non situées {1}"},
     {"is elsewhere than {1}", "est ailleurs que {1}"}}}};
// In the order of Test::Place.
inline constexpr std::array<Message, 8> kPlaces{{
    {"on the border", "sur le bord"}, {"in a corner", "dans un coin"},
    {"in the centre", "dans le centre"}, {"in the top row", "sur la première ligne"},
    {"in the bottom row", "sur la dernière ligne"}, {"in the first column", "sur la première colonne"},
    {"in the last column", "sur la dernière colonne"}, {"on the diagonal", "sur la diagonale"}}};
inline constexpr std::array<Message, 8> kPlacesInLine{{
    {"at either end", "à une extrémité"}, {"at either end", "à une extrémité"},
    {"in the middle", "au milieu"}, kPlaces[3], kPlaces[4], {"at the start", "au début"},
    {"at the end", "à la fin"}, {"at the start", "au début"}}};
// In the order of Op.
inline constexpr std::array<Qualifier, 6> kLikeAnchor{{
    {{"equal {0}", "{0} égale"}, {"equal {0}", "{0} égales"}, {}},
    {{"different {0}", "{0} différente"}, {"different {0}", "{0} différentes"}, {}},
    {{"smaller {0}", "{0} plus petite"}, {"smaller {0}", "{0} plus petites"}, {}},
    {{"smaller or equal {0}", "{0} plus petite ou égale"},
     {"smaller or equal {0}", "{0} plus petites ou égales"}, {}},
    {{"larger {0}", "{0} plus grande"}, {"larger {0}", "{0} plus grandes"}, {}},
    {{"larger or equal {0}", "{0} plus grande ou égale"},
     {"larger or equal {0}", "{0} plus grandes ou égales"}, {}}}};

// What is read, in the order of Reading::Kind. {0} is the cells.
inline constexpr std::array<Message, 4> kReadings{{
    {"{0}", "{0}"}, {"{1}s of the {0}", "données « {1} » des {0}"},
    {"positions of the {0}", "positions des {0}"},
    {"differences between it and the {0}", "différences entre elle et les {0}"}}};
inline constexpr Message kWithItself{"{0} (itself included)", "{0} (elle comprise)"};
inline constexpr Message kEachWay{"{0} (each direction apart)", "{0} (chaque direction à part)"};
inline constexpr Message kMovesAway{"at the moves {0}", "aux déplacements {0}"};
inline constexpr Message kBeyondEdge{"{0}, if all beyond the edge is {1}",
                                     "{0}, si tout vaut {1} au-delà du bord"};

// Terms, in the order of Term::Base.
inline constexpr std::array<Message, 11> kBases{{
    {"0", "0"}, {"its {0}", "sa donnée « {0} »"}, {"its value", "sa valeur"},
    {"the number of those cells", "le nombre de ces cases"},
    {"an equal share", "une part égale"},
    {"the average value times the number of cells", "la valeur moyenne fois le nombre de cases"},
    {"the number of rows", "le nombre de lignes"},
    {"the number of columns", "le nombre de colonnes"},
    {"the number of cells on the board", "le nombre de cases de la grille"}, {"{0}", "{0}"},
    {"that in the other", "ce qu’on trouve dans l’autre"}}};
inline constexpr Message kItsSize{"its number of cells", "son nombre de cases"};
inline constexpr Message kLineClue{"its {0} clue", "sa donnée « {0} »"};
inline constexpr Message kBoardClue{"the board’s “{0}”", "la donnée « {0} » de la grille"};
inline constexpr Message kHalf{"half {0}", "{0} divisé par 2"};
inline constexpr Message kScaled{"{0} times {1}", "{0} fois {1}"};
inline constexpr Message kDivided{"{0} divided by {1}", "{0} divisé par {1}"};
inline constexpr std::array<Message, 2> kShifted{{
    {"{0} plus {1}", "{0} plus {1}"}, {"{0} minus {1}", "{0} moins {1}"}}};
inline constexpr Message kOtherThan{"other than {0}", "autre chose que {0}"};

// Claims.
inline constexpr Message kForEach{"for each {0}, {1}", "pour chaque {0}, {1}"};
inline constexpr Message kForSome{"for some {0}, {1}", "pour au moins une {0}, {1}"};
inline constexpr Message kInSome{"in some {0}, {1}", "dans au moins 1 {0}, {1}"};
inline constexpr Message kSomeCell{"some {0} {1}", "au moins une {0} {1}"};
// In the order of Op.
inline constexpr std::array<Message, 6> kAsMany{{
    {"there are as many {0} as {1}", "il y a autant de {0} que de {1}"}, {},
    {"there are fewer {0} than {1}", "il y a moins de {0} que de {1}"},
    {"there are no more {0} than {1}", "il n’y a pas plus de {0} que de {1}"},
    {"there are more {0} than {1}", "il y a plus de {0} que de {1}"},
    {"there are at least as many {0} as {1}", "il y a au moins autant de {0} que de {1}"}}};
inline constexpr Message kAmongSome{"somewhere among {0}, {1}", "quelque part parmi {0}, {1}"};
inline constexpr Message kSomeAppears{"some {0} appears {1}", "au moins une {0} apparaît {1}"};
inline constexpr Message kEachAppears{"each {0} appears {1}", "chaque {0} apparaît {1}"};
inline constexpr Message kEquallyOften{"equally often", "aussi souvent que les autres"};
inline constexpr std::array<Message, 2> kNeverTouch{{
    {"no two {0} share a side", "deux {0} n’ont jamais de côté commun"},
    {"no two {0} touch, even at a corner", "deux {0} ne se touchent jamais, même par un coin"}}};
inline constexpr Message kValueNoun{"value", "valeur"};
inline constexpr std::array<Message, 2> kEveryOrNo{{
    {"no {0} {1}", "il n’existe aucune {0} qui {1}"}, {"every {0} {1}", "chaque {0} {1}"}}};
inline constexpr Message kHolds{"each {0} holds {1}", "chaque {0} vaut {1}"};
inline constexpr Message kHas{"each {0} has {1} {2}", "chaque {0} a {1} {2}"};
inline constexpr Message kHasNone{"no {0} has any {1}", "aucune {0} n’a de {1}"};
inline constexpr Message kCounts{"each {0} counts the {1}", "chaque donnée « {0} » compte les {1}"};
inline constexpr std::array<Message, 2> kThereAre{{
    {"there is {0} {1}", "il y a {0} {1}"}, {"there are {0} {1}", "il y a {0} {1}"}}};
inline constexpr Message kThereIsNone{"there is no {0}", "il n’y a aucune {0}"};
inline constexpr Message kOneArea{"the {0} form one connected area",
                                  "les {0} forment une seule zone"};
inline constexpr Message kReachEdge{"the {0} are all connected to the edge",
                                    "les {0} sont toutes reliées au bord"};
inline constexpr Message kNumberedFrom{"the numbers run from {0} to {1}",
                                       "les nombres vont de {0} jusqu’à la limite que fixe {1}"};
inline constexpr Message kNoneBelow{"{0}, and none is below {1}",
                                    "{0}, et aucune ne vaut moins de {1}"};
inline constexpr std::array<Message, 2> kIsOfParity{{
    {"{0} is even", "{0} donne un nombre pair"}, {"{0} is odd", "{0} donne un nombre impair"}}};
// clang-format on

}  // namespace ruleseer::catalogue
