#pragma once

#include <cstdint>
#include <vector>

#include "rules/schema.hpp"

namespace ruleseer {

struct Label {
  bool valid = true;
  /// The user vouches for this label, so no learner may overrule it.
  bool sure = false;
};

/// Labelled rows of one width, stored end to end. Cells may be blank.
class Examples {
 public:
  explicit Examples(int width) : width_(width) {}
  Examples(int width, std::vector<Value> cells, std::vector<Label> labels);

  void add(RowView row, Label label);

  [[nodiscard]] int size() const { return length(labels_); }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] RowView row(int index) const {
    return RowView(cells_).subspan(static_cast<std::size_t>(index) * width_, width_);
  }
  [[nodiscard]] Label label(int index) const { return labels_[index]; }
  [[nodiscard]] bool valid(int index) const { return labels_[index].valid; }

  /// The indexes of the examples with this label.
  [[nodiscard]] std::vector<int> labelled(bool valid) const;
  [[nodiscard]] Examples subset(const std::vector<int>& indexes) const;
  /// For each example, the index of the first one with the same cells, whatever its label.
  [[nodiscard]] std::vector<int> first_occurrences() const;

 private:
  int width_;
  std::vector<Value> cells_;
  std::vector<Label> labels_;
};

/// The examples on one board. The boards of a dataset have the same table of values.
struct BoardExamples {
  Schema board;
  Examples examples;
  /// Where each example stands in the dataset.
  std::vector<int> indexes;
};

}  // namespace ruleseer
