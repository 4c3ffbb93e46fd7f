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

class ScriptCore {
 public:
  val cells(std::size_t count) { return resized_view(batch_.cells, count); }
  val labels(std::size_t count) { return resized_view(batch_.labels, count); }
  [[nodiscard]] val bytes() const { return view_of(bytes_); }

  std::string handle(const std::string& request, val on_progress) {
    ScriptHost host(std::move(on_progress));
    api::Reply reply = core_.handle(request, std::exchange(batch_, {}), host);
    bytes_ = std::move(reply.bytes);
    return std::move(reply.json);
  }

 private:
  api::Core core_;
  api::Batch batch_;
  std::vector<std::uint8_t> bytes_;
};

EMSCRIPTEN_BINDINGS(ruleseer) {
  emscripten::class_<ScriptCore>("Core")
      .constructor()
      .function("cells", &ScriptCore::cells)
      .function("labels", &ScriptCore::labels)
      .function("bytes", &ScriptCore::bytes)
      .function("handle", &ScriptCore::handle);
}

}  // namespace
}  // namespace ruleseer
