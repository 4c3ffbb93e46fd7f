#pragma once

#include <cstdint>
#include <vector>

#include "api/api.hpp"
#include "api/field.hpp"
#include "model/examples.hpp"
#include "model/wording.hpp"
#include "rules/schema.hpp"

namespace ruleseer::api {

/// What an operation is given.
struct Request {
  Field body;
  Locale locale;
  Batch& batch;
  Host& host;
  /// When the request arrived, by the host's clock.
  double start_ms;
  Interviews& interviews;
  /// Becomes the reply's bytes.
  std::vector<std::uint8_t>& bytes;
};

struct Dataset {
  Schema schema;
  Examples examples;
};

/// `schema` and the labelled rows, which must lie within the declared domains. With no rows, the
/// schema must give every variable its values.
Dataset read_dataset(Request& request);
/// The same, where examples may have boards of their own. The largest board comes first.
std::vector<BoardExamples> read_boards(Request& request);

bool is_shape_given(const Request& request);

/// The rows, as a model's schema numbers their values. A value that the schema has never seen is
/// appended to its table, and is in no domain. Rows that come without labels count as valid.
Examples read_rows(Request& request, Schema& schema);
/// The same, for a request about one row.
Row read_one_row(Request& request, Schema& schema);

/// `options.seed`, or 0.
std::uint64_t read_seed(const Request& request);
/// What is left of `options.timeLimitMs` since the request arrived, if it is given, or else that
/// much work.
Budget read_budget(const Request& request, Work default_work);

}  // namespace ruleseer::api
