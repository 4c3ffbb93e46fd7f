#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace ruleseer::exporter {

using Text = std::string;
using Texts = std::vector<Text>;

/// Replaces $1 to $9 by the parts, in one pass, so that a dollar sign in a part means nothing.
Text fill(std::string_view pattern, std::initializer_list<std::string_view> parts);
Text join(const Texts& items, std::string_view joint);
/// The same, going on to a new, indented line when one is full.
Text join_wrapped(const Texts& items, std::string_view joint);
/// Σ weight × term, such as "a + 2*b - c".
Text weighted_sum(const std::vector<std::int64_t>& weights, const Texts& terms);

/// Adds to a document, and throws kLimitExceeded if no solver would read the result.
void append(Text& document, std::string_view more);

/// A user's text, made unable to end a comment in any of the languages.
Text harmless(std::string_view text);
/// The prefix, then the ASCII letters and digits of a user's text, made different from those taken.
/// With the prefix, it is no keyword and no name from a library.
Text identifier(std::string_view prefix, std::string_view text, const Texts& taken);

}  // namespace ruleseer::exporter
