#include "rules/phrase.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/catalogue.hpp"
#include "rules/labels.hpp"

namespace ruleseer {

Phrase Speaker::say(const Message& message, std::initializer_list<Phrase> parts) const {
  const std::string_view pattern = message[static_cast<int>(locale_)];
  Phrase phrase{.text = {}, .verbatim = false};
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '{') {
      phrase.text += pattern[at];
      continue;
    }
    const Phrase& part = std::data(parts)[pattern[at + 1] - '0'];
    if (at == 0) phrase.verbatim = part.verbatim;
    phrase.text += part.text;
    at += 2;
    // A part that closes an aside with its own comma needs no second one.
    if (part.text.ends_with(',') && pattern.substr(at + 1).starts_with(',')) ++at;
  }
  return phrase;
}

Phrase Speaker::list(Phrases items, const Message& last, int omitted) const {
  if (omitted > 0) items.push_back(say(catalogue::kOthers, {number(omitted)}));
  if (items.empty()) return say(catalogue::kNothing);
  Phrase joined = items.front();
  for (int index = 1; index < length(items); ++index) {
    joined = say(index + 1 == length(items) ? last : catalogue::kComma, {joined, items[index]});
  }
  return joined;
}

// Leaving out just one would save nothing.
int Speaker::shown(int count, int most) const {
  return count <= most || lists_ == Lists::kWhole ? count : 2 * most / 3;
}

Phrase Speaker::cell(Variable cell) const {
  if (!schema_.variables[cell].name.empty()) return {schema_.variables[cell].name};
  Point point = point_of(schema_.shape, cell);
  Phrases labels;
  for (int each = 0; each < length(point); ++each)
    labels.push_back(label_of(*this, each, point[each]++));
  if (!schema_.axes.empty() || !std::ranges::all_of(labels, &Phrase::empty)) {
    Phrase name;
    for (int each = 0; each < length(point); ++each) {
      const Phrase& label = labels[each];
      name.text += each == 0 ? "" : " ";
      name.text += label.empty() ? axis(schema_.shape, each).text + " " + number(point[each]).text
                                 : label.text;
    }
    return name;
  }
  if (point.size() != 2) return say(catalogue::kCell, {numbers(point, ".")});
  return {say(catalogue::kGridCell, {number(point[0]), number(point[1])}).text};
}

Phrase Speaker::cells(ScopeView cells, const Message& last) const {
  Phrases names;
  for (const Variable each : cells.first(shown(length(cells)))) names.push_back(cell(each));
  return list(names, last, length(cells) - length(names));
}

Phrase Speaker::values(RowView values, const Message& last) const {
  Phrases names;
  for (const Value value : values.first(shown(length(values)))) {
    names.push_back({to_text(schema_.values.symbol(value))});
  }
  return list(names, last, length(values) - length(names));
}

Phrase Speaker::axis(const Shape& grid, int axis) const {
  if (grid == schema_.shape && !schema_.axes.empty()) {
    // An axis is named by a common noun, which may begin a sentence.
    return {.text = schema_.axes[axis], .verbatim = false};
  }
  const int from_last = length(grid) - 1 - axis;
  return from_last < length(catalogue::kAxesFromLast)
             ? say(catalogue::kAxesFromLast[from_last])
             : say(catalogue::kNumberedAxis, {number(axis + 1)});
}

Phrase Speaker::weighted_sum(const std::vector<std::int64_t>& weights, const Phrases& terms) {
  Phrase sum;
  for (int index = 0; index < length(weights); ++index) {
    const std::int64_t weight = weights[index];
    if (weight == 0) continue;
    if (!sum.empty()) sum.text += weight < 0 ? " " : " + ";
    if (weight < 0) sum.text += sum.empty() ? "−" : "− ";
    if (std::abs(weight) != 1) sum.text += std::to_string(std::abs(weight)) + "·";
    sum.text += terms[index].text;
  }
  return sum.empty() ? number(0) : sum;
}

Phrase Speaker::number(std::int64_t number) { return {std::to_string(number)}; }

Phrase Speaker::numbers(const std::vector<int>& numbers, const char* separator) {
  Phrase phrase;
  for (const int number : numbers) {
    phrase.text += (phrase.empty() ? "" : separator) + std::to_string(number);
  }
  return phrase;
}

Phrases Speaker::letters(char first, int count) {
  Phrases letters;
  for (int index = 0; index < count; ++index) {
    letters.push_back({first + count - 1 <= 'z' ? std::string(1, static_cast<char>(first + index))
                                                : "x" + std::to_string(index + 1)});
  }
  return letters;
}

std::string sentence(Phrase phrase) {
  if (!phrase.verbatim && phrase.text[0] >= 'a' && phrase.text[0] <= 'z') {
    phrase.text[0] += 'A' - 'a';
  }
  return phrase.text;
}

}  // namespace ruleseer
