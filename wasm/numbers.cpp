// The C library's strtod computes in software long doubles, which are 4 KB of the download. Its one
// caller is the JSON parser, with one whole number, so the linker sends that call to JavaScript.

#include <emscripten/em_js.h>

#include <cstring>

EM_JS_DEPS(numbers, "$UTF8ToString")
EM_JS(double, parse_number, (const char* text), { return Number(UTF8ToString(text)); })

// NOLINTNEXTLINE(readability-identifier-naming): the linker's --wrap chooses the name.
extern "C" double __wrap_strtod(char* text, char** end) {
  *end = text + std::strlen(text);
  return parse_number(text);
}
