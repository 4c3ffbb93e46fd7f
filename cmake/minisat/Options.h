// Stands in for MiniSat's command-line options, which are global objects that need zlib and stdio.
// Here each option is only its default value.
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

namespace Minisat {

struct Range {
  template <typename... Bounds>
  constexpr explicit Range(Bounds...) {}
};

template <typename T>
class Option {
 public:
  constexpr Option(const char* /*category*/, const char* /*name*/, const char* /*help*/, T value,
                   Range /*range*/ = Range())
      : value_(value) {}
  constexpr operator T() const { return value_; }

 private:
  T value_;
};

using IntRange = Range;
using DoubleRange = Range;
using BoolOption = Option<bool>;
using IntOption = Option<int32_t>;
using DoubleOption = Option<double>;

}  // namespace Minisat
