#include "candidates/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/information.hpp"
#include "candidates/constants.hpp"

namespace ruleseer::candidates {
namespace {

// Up to so many values or symbols are each a kind of their own, and up to so many are counted.
constexpr int kFewKinds = 4;
constexpr int kMostCounted = 12;

constexpr int kMostLabels = 256;
constexpr int kDaysInAWeek = 7;

/// The labels of one round, if the lines go through them again and again or make up one week.
std::vector<Symbol> cycle_of(const Given& given) {
  const std::vector<Clue>& clues = given.clues;
  const auto again = std::find(clues.begin() + 1, clues.end(), clues[0]);
  const auto period = again - clues.begin();
  std::vector<Symbol> cycle;
  if (period > kMostCounted || std::ranges::count(clues, Clue{}) > 0 ||
      (again == clues.end() && period != kDaysInAWeek) ||
      !std::equal(again, clues.end(), clues.begin()))
    return cycle;
  for (const Clue& clue : std::span(clues).first(period)) cycle.push_back(*clue.single());
  return cycle;
}

}  // namespace

Vocabulary::Vocabulary(const Specimens& specimens) {
  const Schema& board = specimens.reference();
  is_bare = board.givens.empty() && board.width() <= kMostBareCells;
  add_values(specimens);
  for (const Given& given : board.givens) {
    const auto has_labels = [&](const Schema& each) {
      return is_labelling(each.given(given.name), each);
    };
    if (specimens.are_schedules() && std::ranges::all_of(specimens.boards(), has_labels)) {
      add_labels(specimens, given);
    } else {
      add_given(specimens, given);
    }
  }
  add_places(specimens);
}

std::vector<std::string> Vocabulary::givens(Given::Kind kind, bool numeric) const {
  std::vector<std::string> names;
  for (const Given& given : givens_) {
    if (given.kind == kind && (!numeric || std::ranges::count(numeric_, given.name) > 0))
      names.push_back(given.name);
  }
  return names;
}

bool Vocabulary::is_of(const Test& test, const std::vector<Given::Kind>& kinds) const {
  return std::ranges::count(kinds, std::ranges::find(givens_, test.given, &Given::name)->kind) > 0;
}

void Vocabulary::add_values(const Specimens& specimens) {
  const ValueTable& table = specimens.reference().values;
  const ValueSet all = all_values(table.size());
  const auto integers =
      std::ranges::count_if(all, [&](Value value) { return table.integer(value).has_value(); });
  has_integers = integers > 2 && !table.has_fractions();
  // Of two values, rules are about the rarer.
  std::vector<int> uses(all.size());
  for (int index = 0; index < specimens.valid_count(); ++index) {
    for (const Value value : specimens[index].row) {
      if (value != kBlank) ++uses[value];
    }
  }
  for (const Value value : all) {
    const bool is_name = !table.is_number(value) && length(all) - integers <= kMostCounted;
    const bool is_commoner = length(all) == 2 && uses[value] > uses[1 - value];
    double bits = is_name && has_integers ? choice_bits(length(all) - integers) + 1
                                          : choice_bits(length(all)) + (is_commoner ? 0.1 : 0);
    // A roster's commonest value is a day off, and most of its rules are about that or about work.
    const bool is_rest = specimens.are_schedules() && uses[value] == std::ranges::max(uses);
    if (is_rest) std::tie(rest, bits) = std::pair(value, std::min(bits, 1.0));
    if (length(all) > 1 && (length(all) <= kFewKinds || is_name ||
                            (specimens.are_schedules() && length(all) <= kMostCounted))) {
      kinds.push_back({{.values = {value}}, bits});
      if (length(all) > 2)
        kinds.push_back({{.negated = true, .values = {value}},
                         bits + (is_rest || (is_name && has_integers) ? 0 : 1)});
    } else if (length(all) <= kMostCounted && !specimens.have_clues()) {
      values.push_back({{.values = {value}}, bits});
    }
  }
  values.insert(values.begin(), kinds.begin(), kinds.end());
  relative = {{{.kind = Test::Kind::kOwn}, 1.5}, {{.kind = Test::Kind::kOwn, .op = Op::kNe}, 2}};
  if (!has_integers) return;
  for (const int remainder : {0, 1})
    parities.push_back({{.kind = Test::Kind::kRemainder, .number = remainder}, 2.5});
  values.insert(values.end(), parities.begin(), parities.end());
  if (is_bare && length(all) > kFewKinds + 1)
    values.push_back({{.kind = Test::Kind::kRemainder, .modulus = 3}, 4});
  for (const Op op : {Op::kLt, Op::kGt, Op::kLe, Op::kGe})
    relative.push_back({{.kind = Test::Kind::kOwn, .op = op}, 3.5});
  for (const int step : {-1, 1})
    relative.push_back({{.kind = Test::Kind::kOwn, .number = step}, 4});
}

void Vocabulary::add_places(const Specimens& specimens) {
  using Place = Test::Place;
  const Plane plane(specimens.reference().shape);
  const auto at = [](Place place) { return Test{.kind = Test::Kind::kPlace, .place = place}; };
  const auto add = [&](Place place, double bits) { places.push_back({{at(place)}, bits}); };
  if (pairs_rows_with_columns) places = {{{at(Place::kDiagonal)}, 1}, {{!at(Place::kDiagonal)}, 1}};
  if (specimens.are_schedules() || specimens.reference().shape.size() > 2) return;
  add(Place::kBorder, 4);
  if (plane.rows > 1) add(Place::kCorner, 4);
  add(Place::kCentre, is_bare ? 4 : 7);
  if (!is_bare || !specimens.reference().variables[0].name.empty()) return;
  for (const Place side : {Place::kLeft, Place::kRight}) {
    add(side, plane.rows > 1 ? 5 : 4);
    for (const Place end : {Place::kTop, Place::kBottom}) {
      if (plane.rows > 1) places.push_back({{at(end), at(side)}, 5.5});
    }
  }
  if (plane.rows == 1) return;
  for (const Place end : {Place::kTop, Place::kBottom}) add(end, 4.5);
  if (plane.rows == plane.columns) add(Place::kDiagonal, 5);
}

void Vocabulary::add_labels(const Specimens& specimens, const Given& given) {
  Labels found{given.kind};
  // The number of examples that have each label.
  std::map<Symbol, int> examples;
  for (int board = 0; board < length(specimens.boards()); ++board) {
    std::set<Symbol> own;
    for (const Clue& clue : specimens.boards()[board].given(given.name).clues)
      found.are_shared = (clue && !own.insert(*clue.single()).second) || found.are_shared;
    for (const Symbol& label : own) examples[label] += length(specimens.valid_on(board));
  }
  // A label that one example has, such as a date, has too little evidence for a rule of its own.
  std::erase_if(examples, [&](const auto& entry) { return entry.second < 2 && !found.are_shared; });
  const Test has{.kind = Test::Kind::kGiven, .given = given.name};
  const double which = choice_bits(length(examples));
  for (const auto& entry : examples) {
    if (length(examples) > kMostLabels) break;
    found.each.push_back({has, which});
    found.each.back().part.symbols = {entry.first};
  }
  const std::vector<Symbol> cycle = cycle_of(given);
  for (int first = 0; first < length(cycle); ++first) {
    Test span = has;
    for (int size = 1; size < length(cycle); ++size) {
      span.symbols.push_back(cycle[(first + size - 1) % length(cycle)]);
      // Of rules that say the same, the one about more days is wanted.
      if (size > 1) found.spans.push_back({span, which - (0.05 * size)});
    }
  }
  for (const Given& other : specimens.reference().givens) {
    pairs_rows_with_columns =
        pairs_rows_with_columns || (other.kind != given.kind && other.clues == given.clues);
  }
  labels.push_back(std::move(found));
}

void Vocabulary::add_given(const Specimens& specimens, const Given& given) {
  std::set<Symbol> names;
  std::set<Symbol> numbers;
  int places = 0;
  int filled = 0;
  bool has_lists = false;
  for (const Schema& board : specimens.boards()) {
    for (const Clue& clue : board.given(given.name).clues) {
      ++places;
      filled += clue ? 1 : 0;
      has_lists = has_lists || clue.is_list;
      for (const Symbol& symbol : clue.symbols)
        (std::holds_alternative<double>(symbol) ? numbers : names).insert(symbol);
    }
  }
  if (filled == 0 && given.kind != Given::Kind::kGroups) return;
  givens_.push_back({given.name, given.kind});
  const ValueTable& table = specimens.reference().values;
  const auto is_value = [&](const Symbol& symbol) { return table.find(symbol).has_value(); };
  if (!numbers.empty() || std::ranges::any_of(names, is_value)) numeric_.push_back(given.name);
  if (has_lists) lists.push_back(given.name);
  if (given.kind == Given::Kind::kRegions || given.kind == Given::Kind::kGroups || has_lists)
    return;
  if (given.kind == Given::Kind::kCells && 2 * filled > places && numbers.size() + names.size() > 2)
    fields.push_back(given.name);

  const Test has{.kind = Test::Kind::kGiven, .given = given.name};
  if (filled < places) clues.insert(clues.end(), {{has, 1}, {!has, 1.5}});
  if (length(numbers) <= 2) names.merge(numbers);
  if (length(names) > kMostCounted || (names.size() == 1 && numbers.empty())) return;
  for (const Symbol& symbol : names) {
    clues.push_back({has, 1 + choice_bits(length(names) + 1)});
    clues.back().part.symbols = {symbol};
  }
}

}  // namespace ruleseer::candidates
