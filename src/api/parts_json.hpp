#pragma once

#include "api/field.hpp"
#include "rules/selection.hpp"

// Tests, terms and selections, as docs/rules.md gives them.

namespace ruleseer::api {

/// A list of tests, which may be absent.
Tests read_tests(const Field& field, const Schema& board);
Json write_tests(const Tests& tests, const ValueTable& values);

Term read_term(const Field& field, const Schema& board);
Json write_term(const Term& term, const ValueTable& values);

Selection read_selection(const Field& field, const Schema& board);
Json write_selection(const Selection& selection, const ValueTable& values);

}  // namespace ruleseer::api
