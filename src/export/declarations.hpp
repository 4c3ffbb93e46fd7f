#pragma once

#include "export/dialect.hpp"
#include "export/text.hpp"

namespace ruleseer::exporter {

/// Data that a program declares before the constraints that use it.
class Declarations {
 public:
  /// The name of this data. It is declared, in the pattern, unless it already has been.
  Text name(std::string_view stem, Pattern pattern, const Text& data);
  /// The declarations made since the last call.
  Text take();

 private:
  Texts names_;
  Texts data_;
  Text pending_;
};

}  // namespace ruleseer::exporter
