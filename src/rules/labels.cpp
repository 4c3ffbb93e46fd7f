#include "rules/labels.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

namespace ruleseer {
namespace {

using Kind = Given::Kind;

constexpr std::array<std::string_view, kDaysInAWeek> kWeekdayWords{
    "|mon|monday|lun|lundi|",   "|tue|tuesday|mar|mardi|",   "|wed|wednesday|mer|mercredi|",
    "|thu|thursday|jeu|jeudi|", "|fri|friday|ven|vendredi|", "|sat|saturday|sam|samedi|",
    "|sun|sunday|dim|dimanche|"};
constexpr std::array<Message, kDaysInAWeek> kShortWeekdays{{{"Mon", "lun."},
                                                            {"Tue", "mar."},
                                                            {"Wed", "mer."},
                                                            {"Thu", "jeu."},
                                                            {"Fri", "ven."},
                                                            {"Sat", "sam."},
                                                            {"Sun", "dim."}}};
constexpr Message kDated{"{0} {1}", "{0} {1}"};
constexpr Message kNumberedDay{"{0} (day {1})", "{0} (jour {1})"};

template <class Fits>
const Given* find_given(const Schema& board, Kind kind, const Fits& fits) {
  const auto found = std::ranges::find_if(
      board.givens, [&](const Given& given) { return given.kind == kind && fits(given); });
  return found == board.givens.end() || board.shape.size() != 2 ? nullptr : &*found;
}

const Given* called(const Schema& board, Kind kind, std::string_view words) {
  return find_given(board, kind, [&](const Given& given) { return is_one_of(given.name, words); });
}

/// Whether each line has a name of its own.
bool has_names(const Given& given) {
  std::set<Symbol> names;
  for (const Clue& clue : given.clues) {
    if (clue.single() != nullptr && std::holds_alternative<std::string>(*clue.single()))
      names.insert(*clue.single());
  }
  return !names.empty() && names.size() == given.clues.size();
}

Phrase clue_at(const Given* given, int index) {
  const bool is_known = given != nullptr && index < length(given->clues);
  const Symbol* const symbol = is_known ? given->clues[index].single() : nullptr;
  return symbol != nullptr ? Phrase{to_text(*symbol)} : Phrase();
}

}  // namespace

bool is_one_of(std::string_view text, std::string_view words) {
  std::string word = "|";
  for (const char letter : text)
    word += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return text.find('|') == std::string_view::npos &&
         words.find(word + '|') != std::string_view::npos;
}

std::optional<int> weekday_of(const Symbol& symbol) {
  for (int day = 0; day < kDaysInAWeek; ++day) {
    if (is_one_of(to_text(symbol), kWeekdayWords[day])) return day;
  }
  return std::nullopt;
}

const Given* people_of(const Schema& board) {
  const Given* const named =
      called(board, Kind::kRows, "|name|person|staff|employee|nurse|nom|personne|agent|");
  return named != nullptr || weekdays_of(board) == nullptr
             ? named
             : find_given(board, Kind::kRows, has_names);
}

// A placeholder's givens have only their names.
const Given* weekdays_of(const Schema& board) {
  if (board.is_placeholder) return called(board, Kind::kColumns, "|weekday|day|jour|");
  return find_given(board, Kind::kColumns, [](const Given& given) {
    return std::ranges::all_of(given.clues, [](const Clue& clue) {
      return clue.single() != nullptr && weekday_of(*clue.single());
    });
  });
}

bool is_league(const Schema& board) {
  const auto is_axis = [&](int axis, Kind kind, std::string_view words) {
    return called(board, kind, words) != nullptr ||
           (board.axes.size() == 2 && is_one_of(board.axes[axis], words));
  };
  return is_axis(0, Kind::kRows, "|home|home team|domicile|") &&
         is_axis(1, Kind::kColumns, "|away|away team|extérieur|");
}

Phrase label_of(const Speaker& speaker, int axis, int index) {
  const Schema& board = speaker.schema();
  if (board.shape.size() != 2) return {};
  const Kind kind = axis == 0 ? Kind::kRows : Kind::kColumns;
  const auto day = axis == 1 ? weekday_of(clue_at(weekdays_of(board), index).text) : std::nullopt;
  if (day) {
    Phrase weekday = speaker.say(kShortWeekdays[*day]);
    const Phrase date = clue_at(called(board, kind, "|date|"), index);
    if (!date.empty()) return speaker.say(kDated, {weekday, date});
    if (board.shape[1] <= kDaysInAWeek) return weekday;
    return speaker.say(kNumberedDay, {weekday, Speaker::number(index + 1)});
  }
  const Given* given = axis == 0 ? people_of(board) : nullptr;
  if (given == nullptr) {
    given = find_given(board, kind, [&](const Given& each) {
      const bool is_as_axis = !board.axes.empty() && each.name == board.axes[axis];
      return (is_as_axis || is_league(board)) && has_names(each);
    });
  }
  return clue_at(given, index);
}

}  // namespace ruleseer
