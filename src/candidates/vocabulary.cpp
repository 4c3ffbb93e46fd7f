#include "candidates/vocabulary.hpp"

#include <algorithm>
#include <set>

#include "base/information.hpp"

namespace ruleseer::candidates {
namespace {

// Up to so many values or symbols are each a kind of their own, and up to so many are counted.
constexpr int kFewKinds = 4;
constexpr int kMostCounted = 12;

}  // namespace

Vocabulary::Vocabulary(const Specimens& specimens) {
  add_values(specimens);
  for (const Given& given : specimens.reference().givens) add_given(specimens, given);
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
    const double bits = is_name && has_integers
                            ? choice_bits(length(all) - integers) + 1
                            : choice_bits(length(all)) + (is_commoner ? 0.1 : 0);
    if (length(all) > 1 && (length(all) <= kFewKinds || is_name)) {
      kinds.push_back({{.values = {value}}, bits});
      if (length(all) > 2)
        kinds.push_back(
            {{.negated = true, .values = {value}}, bits + (is_name && has_integers ? 0 : 1)});
    } else if (length(all) <= kMostCounted && specimens.reference().givens.empty()) {
      values.push_back({{.values = {value}}, bits});
    }
  }
  values.insert(values.begin(), kinds.begin(), kinds.end());
  relative = {{{.kind = Test::Kind::kOwn}, 1.5}, {{.kind = Test::Kind::kOwn, .op = Op::kNe}, 2}};
  if (!has_integers) return;
  for (const int remainder : {0, 1})
    parities.push_back({{.kind = Test::Kind::kRemainder, .number = remainder}, 2.5});
  values.insert(values.end(), parities.begin(), parities.end());
  for (const Op op : {Op::kLt, Op::kGt, Op::kLe, Op::kGe})
    relative.push_back({{.kind = Test::Kind::kOwn, .op = op}, 3.5});
  for (const int step : {-1, 1})
    relative.push_back({{.kind = Test::Kind::kOwn, .number = step}, 4});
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
