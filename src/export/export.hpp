#pragma once

#include <cstdint>
#include <string>

#include "model/model.hpp"
#include "model/wording.hpp"

namespace ruleseer::exporter {

enum class Format : std::uint8_t { kMiniZinc, kXcsp3, kCpmpy };

/// Source text whose solutions are the model's valid rows, in an array called `x`. Each rule's
/// sentence is a comment, in the language of the locale.
std::string write(const Model& model, Format format, Locale locale);

}  // namespace ruleseer::exporter
