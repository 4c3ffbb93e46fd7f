// Maps api::Core to JavaScript. Rows are written straight into the heap, through views.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "api/api.hpp"

namespace ruleseer {
namespace {

using emscripten::val;

template <class Element>
val view_of(const std::vector<Element>& elements) {
  return val(emscripten::typed_memory_view(elements.size(), elements.data()));
}

/// A view for JavaScript to fill, or null when there is no memory for it.
template <class Element>
val resized_view(std::vector<Element>& elements, std::size_t count) {
  try {
    elements.resize(count);
  } catch (const std::bad_alloc&) {
    return val::null();
  }
  return view_of(elements);
}

class ScriptHost final : public api::Host {
 public:
  explicit ScriptHost(val on_progress) : on_progress_(std::move(on_progress)) {}

  [[nodiscard]] double now_ms() const override { return emscripten_get_now(); }

  void report_progress(const std::string& json) override {
    if (!on_progress_.isNull()) on_progress_(json);
  }

 private:
  val on_progress_;
};

// Each worker has its own instance of the module, and so of these.
api::Core core;
api::Batch batch;
std::vector<std::uint8_t> reply_bytes;

val cells(std::size_t count) { return resized_view(batch.cells, count); }
val labels(std::size_t count) { return resized_view(batch.labels, count); }
val bytes() { return view_of(reply_bytes); }

std::string handle(const std::string& request, val on_progress) {
  ScriptHost host(std::move(on_progress));
  api::Reply reply = core.handle(request, std::exchange(batch, {}), host);
  reply_bytes = std::move(reply.bytes);
  return std::move(reply.json);
}

EMSCRIPTEN_BINDINGS(ruleseer) {
  emscripten::function("cells", &cells);
  emscripten::function("labels", &labels);
  emscripten::function("bytes", &bytes);
  emscripten::function("handle", &handle);
}

}  // namespace
}  // namespace ruleseer
