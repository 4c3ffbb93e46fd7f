#include "export/declarations.hpp"

#include <utility>

#include "base/util.hpp"

namespace ruleseer::exporter {

Text Declarations::name(std::string_view stem, Pattern pattern, const Text& data) {
  for (int index = 0; index < length(names_); ++index) {
    if (data_[index] == data && names_[index].starts_with(stem)) return names_[index];
  }
  names_.push_back(fill("$1_$2", {stem, std::to_string(names_.size() + 1)}));
  data_.push_back(data);
  append(pending_, fill(pattern, {names_.back(), data}));
  return names_.back();
}

Text Declarations::take() { return std::exchange(pending_, {}); }

}  // namespace ruleseer::exporter
