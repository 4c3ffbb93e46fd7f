#pragma once

#include <array>

#include "rules/phrase.hpp"

// Every word of a rule's sentence, in English and French. {0}, {1}, … stand for other phrases. A
// sentence gets its capital afterwards. The French avoids agreeing with a user's names, whose
// gender is unknown.

namespace ruleseer::catalogue {

// Joining.
inline constexpr Message kAnd{"{0} and {1}", "{0} et {1}"};
inline constexpr Message kOr{"{0} or {1}", "{0} ou {1}"};
inline constexpr Message kComma{"{0}, {1}", "{0}, {1}"};
inline constexpr Message kSemicolon{"{0}; {1}", "{0} ; {1}"};
inline constexpr Message kSuchAs{"{0}, such as {1},", "{0}, comme {1},"};
inline constexpr Message kNamely{"{0}, {1},", "{0}, à savoir {1},"};
inline constexpr Message kBrackets{"({0})", "({0})"};
inline constexpr Message kWords{"{0} {1}", "{0} {1}"};
inline constexpr Message kOthers{"{0} others", "{0} autres"};
inline constexpr Message kNothing{"nothing", "rien"};

// A bound on a number, in the order of Op.
inline constexpr std::array<Message, 6> kBounds{{{"exactly {0}", "exactement {0}"},
                                                 {"anything but {0}", "tout sauf {0}"},
                                                 {"less than {0}", "moins de {0}"},
                                                 {"at most {0}", "au plus {0}"},
                                                 {"more than {0}", "plus de {0}"},
                                                 {"at least {0}", "au moins {0}"}}};
inline constexpr std::array<Message, 6> kFormulas{{{"{0} = {1}", "{0} = {1}"},
                                                   {"{0} ≠ {1}", "{0} ≠ {1}"},
                                                   {"{0} < {1}", "{0} < {1}"},
                                                   {"{0} ≤ {1}", "{0} ≤ {1}"},
                                                   {"{0} > {1}", "{0} > {1}"},
                                                   {"{0} ≥ {1}", "{0} ≥ {1}"}}};

// Single cells, and axes.
inline constexpr Message kCell{"cell {0}", "la case {0}"};
inline constexpr Message kGridCell{"r{0}c{1}", "l{0}c{1}"};
inline constexpr std::array<Message, 3> kAxesFromLast{
    {{"column", "colonne"}, {"row", "ligne"}, {"layer", "couche"}}};
inline constexpr Message kNumberedAxis{"slice of axis {0}", "tranche de l’axe {0}"};

// Groups of cells: nouns that follow "each".
inline constexpr Message kInEach{"in each {0}, {1}", "dans chaque {0}, {1}"};
inline constexpr Message kOfEach{"{0} of each {1}", "{0} de chaque {1}"};
inline constexpr Message kBox{"{0} box", "bloc {0}"};
inline constexpr Message kAnyBox{"box", "bloc"};
inline constexpr Message kCellNoun{"cell", "case"};
inline constexpr Message kCornerNoun{"corner’s block of cells", "groupe de cases autour d’un coin"};
inline constexpr Message kGivenRegion{"{0}", "groupe « {0} »"};
inline constexpr Message kTouchingRegions{"pair of a {0} and one that touches it",
                                          "paire de groupes « {0} » qui se touchent"};
inline constexpr Message kWindow{"{0} window", "fenêtre {0}"};
inline constexpr Message kStretch{"block of {0} cells", "bloc de {0} cases"};
inline constexpr Message kSpaced{"{0} with cells {1} apart", "{0} aux cases espacées de {1}"};
inline constexpr Message kPlaced{"{0} (from {1}, in steps of {2})",
                                 "{0} (depuis {1}, par pas de {2})"};
inline constexpr std::array<Message, 3> kDiagonals{{{"main diagonal", "grande diagonale"},
                                                    {"diagonal", "diagonale"},
                                                    {"broken diagonal", "diagonale brisée"}}};
inline constexpr std::array<Message, 3> kSlopes{
    {{"{0}", "{0}"}, {"falling {0}", "{0} descendante"}, {"rising {0}", "{0} montante"}}};
inline constexpr Message kRegion{"of the {0} regions", "région ({0} en tout)"};
inline constexpr Message kGroup{"of {0} groups", "groupe ({0} en tout)"};
inline constexpr Message kPair{"of {0} pairs", "paire ({0} en tout)"};
inline constexpr Message kSetOf{"set of {0}", "ensemble formé par {0}"};
inline constexpr Message kWrapping{"{0} (wrapping round)", "{0} (en bouclant)"};
inline constexpr Message kOnGrid{"{0} (with the cells as a {1} grid)",
                                 "{0} (les cases formant une grille {1})"};

// Subjects: plural noun phrases.
inline constexpr Message kAllCells{"all cells", "toutes les cases"};
inline constexpr Message kTheCells{"the cells", "les cases"};
inline constexpr Message kAnyTwoCells{"any two cells", "deux cases quelconques"};
inline constexpr Message kAnyTwoOf{"any two of {0}", "deux quelconques parmi {0}"};
inline constexpr Message kAnyCells{"any {0} cells", "{0} cases quelconques"};
inline constexpr Message kConsecutive{"{0} consecutive cells", "{0} cases consécutives"};
inline constexpr Message kNeighbours{"neighbouring cells", "deux cases voisines"};
inline constexpr Message kSideBySide{"cells side by side", "deux cases côte à côte"};
inline constexpr Message kStacked{"cells one above the other", "deux cases superposées"};
inline constexpr Message kSharingASide{"cells that share a side",
                                       "deux cases ayant un côté commun"};
inline constexpr Message kDiagonalNeighbours{"diagonal neighbours",
                                             "deux cases voisines en diagonale"};
inline constexpr Message kTouching{"cells that touch, even at a corner,",
                                   "deux cases qui se touchent, même par un coin,"};
inline constexpr Message kKnight{"cells a knight’s move apart", "deux cases à un saut de cavalier"};
// In the order of Mirrors::Flip.
inline constexpr std::array<Message, 5> kImages{
    {{"cells that mirror each other left to right", "deux cases symétriques de gauche à droite"},
     {"cells that mirror each other top to bottom", "deux cases symétriques de haut en bas"},
     {"cells a half turn of the grid apart", "deux cases qu’échange un demi-tour de la grille"},
     {"cells that mirror each other in the diagonal", "deux cases symétriques par la diagonale"},
     {"cells a quarter turn of the grid apart", "deux cases à un quart de tour de la grille"}}};
inline constexpr Message kApart{"cells {0} apart", "deux cases décalées de {0}"};
inline constexpr Message kLinkedCells{"cells {0}", "deux cases {0}"};
// In the order of AxisLink::Kind.
inline constexpr std::array<Message, 5> kLinks{
    {{"in any {0}", "de {0} quelconque"},
     {"in the same {0}", "de même {0}"},
     {"not in the same {0}", "pas de même {0}"},
     {"in one {0} and the next", "de {0} n puis n + 1"},
     {"in one {0} and the next, wrapping round", "de {0} n puis n + 1, en bouclant"}}};
inline constexpr Message kFromTo{"in {0} then {1}", "de {0} puis de {1}"};
inline constexpr Message kAny{"any {0}", "{0} quelconque"};
inline constexpr Message kHandover{"{0} of each {2} and {1} of the next",
                                   "les cases ({2} n, {0}) et ({2} n + 1, {1})"};
inline constexpr Message kAtPositions{"cells at positions {0} with {1}",
                                      "les cases aux positions {0} avec {1}"};
inline constexpr Message kCellsWith{"cells {0} with {1}", "les cases {0} avec {1}"};
inline constexpr Message kAttribute{"cell by cell, {0} is {1}", "case par case, {0} vaut {1}"};
inline constexpr Message kInReadingOrder{"{0} in reading order", "{0} dans l’ordre de lecture"};
inline constexpr Message kJoined{"the cells of any two of them, joined,",
                                 "les cases de deux d’entre eux, mises bout à bout,"};
inline constexpr Message kAmong{"among {0}, {1}", "parmi {0}, {1}"};
inline constexpr Message kFor{"for {0}, {1}", "pour {0}, {1}"};
inline constexpr std::array<Message, 2> kOrdinals{
    {{"the first", "la première"}, {"the second", "la seconde"}}};
inline constexpr Message kNumbered{"no. {0}", "la n° {0}"};
inline constexpr Message kEachCell{"each cell", "chaque case"};
inline constexpr Message kEachOf{"each of {0}", "chaque case parmi {0}"};

// What is said of the cells. Those of kComparisons are in the order of Op.
inline constexpr Message kDiffer{"{0} differ", "{0} diffèrent"};
inline constexpr Message kEqual{"{0} are equal", "{0} ont la même valeur"};
inline constexpr std::array<Message, 6> kComparisons{
    {{"{0} equals {1}", "{0} vaut autant que {1}"},
     {"{0} differs from {1}", "{0} diffère de {1}"},
     {"{0} is less than {1}", "{0} vaut moins que {1}"},
     {"{0} is at most {1}", "{0} vaut au plus {1}"},
     {"{0} is greater than {1}", "{0} vaut plus que {1}"},
     {"{0} is at least {1}", "{0} vaut au moins {1}"}}};
inline constexpr std::array<Message, 6> kTrends{
    {kEqual,
     kDiffer,
     {"{0} increase", "{0} vont en croissant"},
     {"{0} never decrease", "{0} ne décroissent jamais"},
     {"{0} decrease", "{0} vont en décroissant"},
     {"{0} never increase", "{0} ne croissent jamais"}}};
inline constexpr Message kDifferBy{"{0} differ by {1}", "{0} ont pour écart {1}"};
inline constexpr Message kNeverDifferBy{"{0} never differ by exactly {1}",
                                        "{0} n’ont jamais pour écart {1}"};
inline constexpr Message kNoTwoDifferBy{"no two cells differ by exactly {1}",
                                        "deux cases n’ont jamais pour écart {1}"};
inline constexpr Message kGap{"the distance between their positions",
                              "la distance entre leurs positions"};
inline constexpr Message kMinus{"{0} minus {1} is {2}", "{0} moins {1} vaut {2}"};
// Indexed by whether the class is the same.
inline constexpr std::array<Message, 2> kClasses{
    {{"{0} fall in different groups of values {1}",
      "{0} tombent dans des groupes de valeurs différents {1}"},
     {"{0} fall in the same group of values {1}",
      "{0} tombent dans le même groupe de valeurs {1}"}}};
inline constexpr std::array<Message, 2> kParities{
    {{"{0} are one odd and one even", "{0} sont de parités opposées"},
     {"{0} are both odd or both even", "{0} sont de même parité"}}};
inline constexpr std::array<Message, 2> kRemainders{
    {{"{0} differ modulo {1}", "{0} diffèrent modulo {1}"},
     {"{0} are equal modulo {1}", "{0} ont le même reste modulo {1}"}}};
inline constexpr Message kRanges{"({0} to {1}, {2} to {3} and so on)",
                                 "({0} à {1}, {2} à {3}, etc.)"};
inline constexpr Message kNotAllEqual{"{0} are never all equal", "{0} ne sont jamais identiques"};
inline constexpr Message kAddUp{"{0} add up to {1}", "{0} ont pour somme {1}"};
inline constexpr Message kSatisfy{"{0}, called {1}, satisfy {2}", "{0}, soit {1}, vérifient {2}"};
inline constexpr Message kAppears{"{0} appears {1}", "{0} apparaît {1}"};
inline constexpr Message kAppearTogether{"{0} together appear {1}", "{0} apparaissent en tout {1}"};
inline constexpr Message kAbsent{"no cell is {0}", "aucune case ne vaut {0}"};
inline constexpr Message kEachValue{"each value", "chaque valeur"};
inline constexpr Message kEachValueOf{"each of {0}", "chaque valeur parmi {0}"};
// For 0 or less, 1, 2 and more.
inline constexpr std::array<Message, 4> kFrequency{{{"{0} times", "{0} fois"},
                                                    {"once", "1 fois"},
                                                    {"twice", "2 fois"},
                                                    {"{0} times", "{0} fois"}}};
inline constexpr Message kFewerThan{"fewer than {0}", "moins de {0}"};
// Indexed by whether the differences are absolute.
inline constexpr std::array<Message, 2> kGapsBetween{
    {{"the differences between {0}", "les différences entre {0}"},
     {"the distances between {0}", "les écarts entre {0}"}}};
inline constexpr Message kNeverRepeat{"{0} never repeat", "{0} ne se répètent jamais"};
inline constexpr Message kUnique{"each {0} is unique", "chaque {0} est unique"};
inline constexpr Message kHalvesDiffer{"the first half differs from the second",
                                       "la première moitié diffère de la seconde"};
inline constexpr Message kIs{"{0} is {1}", "{0} vaut {1}"};
inline constexpr Message kIsNot{"{0} is not {1}", "{0} ne vaut pas {1}"};
inline constexpr Message kIsNever{"{0} is never {1}", "{0} ne vaut jamais {1}"};
inline constexpr Message kIfThen{"if {0}, then {1}", "si {0}, alors {1}"};
// Indexed by whether the tuples are allowed.
inline constexpr std::array<Message, 2> kTuples{
    {{"{0} are never {1}", "{0} ne valent jamais {1}"},
     {"{0} are always {1}", "{0} valent toujours {1}"}}};
inline constexpr Message kUnrestricted{"{0} may be anything", "{0} peuvent tout valoir"};
inline constexpr Message kUsually{"usually, {0}", "en général, {0}"};
inline constexpr Message kHeld{"{0} ({1} of {2})", "{0} ({1} fois sur {2})"};
inline constexpr Message kNoCells{"this rule applies to no cells",
                                  "cette règle ne porte sur aucune case"};
inline constexpr Message kFromToPlace{"{0} to {1}", "{0} à {1}"};
inline constexpr Message kOutsideDomain{"a value is outside the domain of {0}",
                                        "une valeur sort du domaine pour {0}"};

}  // namespace ruleseer::catalogue
