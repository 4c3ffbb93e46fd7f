#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "rules/schema.hpp"

namespace ruleseer {

enum class Locale : std::uint8_t { kEnglish, kFrench };

/// One entry of the catalogue: a pattern for each Locale.
using Message = std::array<const char*, 2>;

/// Part of a sentence.
struct Phrase {
  std::string text;
  /// It begins with a name or a formula, which must not get a capital.
  bool verbatim = true;

  [[nodiscard]] bool empty() const { return text.empty(); }
};
using Phrases = std::vector<Phrase>;

/// Whether a long list ends in "and 21 others", or names every item.
enum class Lists : std::uint8_t { kAbridged, kWhole };

/// Builds phrases about one problem in one language.
class Speaker {
 public:
  Speaker(const Schema& schema, Locale locale, Lists lists = Lists::kAbridged)
      : schema_(schema), locale_(locale), lists_(lists) {}

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] Locale locale() const { return locale_; }

  /// Fills a pattern in one pass, so that braces in a user's names mean nothing.
  [[nodiscard]] Phrase say(const Message& message, std::initializer_list<Phrase> parts = {}) const;
  /// "a, b and c", with `last` as the last joint. `omitted` items more are counted, not named.
  [[nodiscard]] Phrase list(Phrases items, const Message& last, int omitted = 0) const;

  /// How many of a list's items to name, where `most` would be short enough.
  [[nodiscard]] int shown(int count, int most = 9) const;

  [[nodiscard]] Phrase cell(Variable cell) const;
  /// The first few cells and values by name, and the rest by their number.
  [[nodiscard]] Phrase cells(ScopeView cells, const Message& last) const;
  [[nodiscard]] Phrase values(RowView values, const Message& last) const;
  /// What one index along an axis of this grid is called: "row", or the user's "day".
  [[nodiscard]] Phrase axis(const Shape& grid, int axis) const;
  /// Σ weight × term, such as "a + 2·b − c".
  [[nodiscard]] static Phrase weighted_sum(const std::vector<std::int64_t>& weights,
                                           const Phrases& terms);

  [[nodiscard]] static Phrase number(std::int64_t number);
  /// Numbers between separators, such as "3×3".
  [[nodiscard]] static Phrase numbers(const std::vector<int>& numbers, const char* separator);
  /// `count` letters from `first` on, or x1, x2, … when those run out.
  [[nodiscard]] static Phrases letters(char first, int count);

 private:
  const Schema& schema_;
  Locale locale_;
  Lists lists_;
};

/// The phrase with its capital letter.
std::string sentence(Phrase phrase);

}  // namespace ruleseer
