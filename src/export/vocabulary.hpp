#pragma once

#include <cstdint>
#include <vector>

#include "export/dialect.hpp"
#include "export/text.hpp"
#include "model/model.hpp"
#include "model/wording.hpp"

namespace ruleseer::exporter {

/// The most that an array may have in MiniZinc.
inline constexpr int kMostDimensions = 6;

/// What one export calls a model's cells and values. Solvers take integers, so each value has a
/// code. An integer is its own code, and other values follow the highest. But when there are
/// fractions and no rule does arithmetic, all values are numbered in order, which comparisons need.
class Vocabulary {
 public:
  Vocabulary(const Model& model, const Dialect& dialect, Locale locale);

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] const Dialect& dialect() const { return dialect_; }
  /// The shape of the array `x`.
  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// The cell as an element of that array.
  [[nodiscard]] Text cell(Variable cell) const;

  [[nodiscard]] std::int64_t code(Value value) const { return codes_[value]; }
  /// Codes in increasing order.
  [[nodiscard]] std::vector<std::int64_t> codes(const ValueSet& values) const;
  /// Whether the codes of numbers are in the order of the numbers.
  [[nodiscard]] bool keeps_order() const { return keeps_order_; }
  /// Whether no value stands for itself, so that the codes run from 1.
  [[nodiscard]] bool is_enumeration() const { return coded_count_ == length(codes_); }
  /// The values as they stand in a constraint.
  [[nodiscard]] Texts values(RowView values) const;

  /// A line in this pattern for each value that is not its own code.
  [[nodiscard]] Text legend(Pattern line) const;
  /// Comments on where the model comes from, the names of its cells and what its domains mean.
  [[nodiscard]] Text preface() const;
  /// The rule's sentence, as a comment.
  [[nodiscard]] Text caption(const Rule& rule) const;
  [[nodiscard]] Text comment(std::string_view text) const;

 private:
  const Schema& schema_;
  const Dialect& dialect_;
  Locale locale_;
  Shape shape_;
  bool keeps_order_ = true;
  std::vector<std::int64_t> codes_;
  // Empty for a value that is its own code.
  Texts identifiers_;
  int coded_count_ = 0;
};

}  // namespace ruleseer::exporter
