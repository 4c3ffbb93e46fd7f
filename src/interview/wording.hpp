#pragma once

#include <string>

#include "interview/interviewer.hpp"
#include "model/wording.hpp"

namespace ruleseer::interview {

/// Why the question is asked, as a sentence.
std::string describe(const Question& question, const Schema& schema, Locale locale);
/// Where an interview stands, or why it ended.
std::string describe(Stage stage, const Schema& schema, Locale locale);

}  // namespace ruleseer::interview
