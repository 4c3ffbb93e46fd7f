#include "export/text.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/util.hpp"

namespace ruleseer::exporter {
namespace {

constexpr std::size_t kWrappedWidth = 80;
constexpr std::size_t kLongestIdentifier = 32;
constexpr std::size_t kLargestMegabytes = 100;

bool is_alphanumeric(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

/// The bytes taken by a first character that is a control, a line separator or illegal in XML.
std::size_t unprintable_length(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < ' ' || text[0] == '\x7f') return 1;
  for (const std::string_view character : {"\u0085", "\u2028", "\u2029", "\ufffe", "\uffff"}) {
    if (text.starts_with(character)) return character.size();
  }
  return 0;
}

}  // namespace

Text fill(std::string_view pattern, std::initializer_list<std::string_view> parts) {
  Text text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '$') {
      text += std::data(parts)[pattern[++at] - '1'];
    } else {
      text += pattern[at];
    }
  }
  return text;
}

Text join(const Texts& items, std::string_view joint) {
  Text text;
  for (const Text& item : items) {
    if (&item != items.data()) text += joint;
    text += item;
  }
  return text;
}

Text join_wrapped(const Texts& items, std::string_view joint) {
  Text text;
  std::size_t line_start = 0;
  for (const Text& item : items) {
    if (&item != items.data()) text += joint;
    if (text.size() > line_start && text.size() + item.size() > line_start + kWrappedWidth) {
      if (text.back() == ' ') text.pop_back();
      text += "\n    ";
      line_start = text.size();
    }
    append(text, item);
  }
  return text;
}

Text weighted_sum(const std::vector<std::int64_t>& weights, const Texts& terms) {
  Text sum;
  for (int index = 0; index < length(weights); ++index) {
    const std::int64_t weight = weights[index];
    if (index > 0) sum += weight < 0 ? " - " : " + ";
    if (index == 0 && weight < 0) sum += '-';
    if (std::abs(weight) != 1) sum += std::to_string(std::abs(weight)) + '*';
    sum += terms[index];
  }
  return sum;
}

void append(Text& document, std::string_view more) {
  document += more;
  if (document.size() <= kLargestMegabytes * 1'000'000) return;
  throw Error(ErrorCode::kLimitExceeded, fill("The export would pass the limit of $1 MB.",
                                              {std::to_string(kLargestMegabytes)}));
}

Text harmless(std::string_view text) {
  Text safe;
  while (!text.empty()) {
    const std::size_t skipped = unprintable_length(text);
    // Two hyphens end an XML comment.
    if (skipped > 0 || (text[0] == '-' && safe.ends_with('-'))) safe += ' ';
    if (skipped == 0) safe += text[0];
    text.remove_prefix(std::max<std::size_t>(skipped, 1));
  }
  return safe;
}

Text identifier(std::string_view prefix, std::string_view text, const Texts& taken) {
  Text name(prefix);
  for (const char letter : text.substr(0, kLongestIdentifier)) {
    if (is_alphanumeric(letter) || name.back() != '_')
      name += is_alphanumeric(letter) ? letter : '_';
  }
  while (std::ranges::find(taken, name) != taken.end()) name += std::to_string(taken.size() + 1);
  return name;
}

}  // namespace ruleseer::exporter
