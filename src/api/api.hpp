#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"

// The core's one entrance: a request in JSON with its rows beside it, and a reply in JSON.

namespace ruleseer::api {

/// The rows of a request, which cross the boundary as typed arrays.
struct Batch {
  /// Row-major indexes into the request's `rows.values`, with -1 for a blank cell.
  std::vector<std::int16_t> cells;
  /// For each example: bit 0 if it is valid, bit 1 if that is sure.
  std::vector<std::uint8_t> labels;
};

struct Reply {
  /// `{ "result": … }` or `{ "error": { "code": …, "message": … } }`.
  std::string json;
  /// The verdicts of `check`, one for each row.
  std::vector<std::uint8_t> bytes;
};

/// What the core needs from its surroundings.
class Host : public Clock {
 public:
  /// Takes `{ "phase": …, "fraction": … }`.
  virtual void report_progress(const std::string& json) = 0;
};

class Interviews;

/// Answers requests. It keeps nothing between them but a cache of interviews under way.
class Core {
 public:
  Core();
  ~Core();
  Core(const Core&) = delete;
  Core& operator=(const Core&) = delete;

  /// Never throws: a failure is a reply.
  Reply handle(std::string_view request, Batch batch, Host& host);

 private:
  std::unique_ptr<Interviews> interviews_;
};

}  // namespace ruleseer::api
