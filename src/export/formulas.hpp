#pragma once

#include <map>
#include <vector>

#include "export/vocabulary.hpp"
#include "model/diagram.hpp"

namespace ruleseer::exporter {

/// That one variable has one of some values, and that it has not, as text.
struct Truth {
  Text yes;
  Text no;

  /// It is decided while exporting, and is never written.
  static Truth always() { return {"true", "false"}; }
  static Truth never() { return ~always(); }
  Truth operator~() const { return {no, yes}; }
  bool operator==(const Truth&) const = default;
};

/// What one layer of a diagram reads: some variables, and their values for each of its readings.
/// Those tuples are in increasing order, without which ACE misreads a table.
struct Input {
  Texts variables;
  std::vector<Texts> tuples;
};

/// Constraints on the cells and on auxiliary variables. The cells determine each of those, so that
/// a valid row is exactly one solution. The vocabulary must outlive it.
class Formulas {
 public:
  explicit Formulas(const Vocabulary& words) : words_(words), say_(words.dialect()) {}

  [[nodiscard]] const Vocabulary& words() const { return words_; }

  /// The values are some of the cell's domain.
  [[nodiscard]] Truth takes_one_of(Variable cell, const ValueSet& values) const;
  [[nodiscard]] Truth passes(const Filter& filter, Variable cell, Anchor anchor) const;
  Truth both(const Truth& first, const Truth& second);
  Truth any(std::vector<Truth> truths);
  /// That a condition on any variables holds.
  Truth truth_of(const Text& condition) { return compare(flag(condition), Op::kEq, 1); }
  /// A new variable as a truth, which the caller must tie to the cells.
  Truth unknown(std::string_view stem);
  /// A variable that is 1 when it is true, and otherwise 0.
  Text flag(const Truth& truth);
  /// For each cell, a variable for the shortest way to it through open cells, by their sides. A way
  /// may begin at any open cell, with a length of at most `far` in `starts`. It is `far` if none is
  /// shorter, and there is no variable for a cell that is never open.
  Texts distances(const std::vector<Truth>& open, const Texts& starts, Number far);

  [[nodiscard]] Truth compare(const Text& left, Op op, Number right) const;
  [[nodiscard]] Text total(const Texts& terms) const;
  [[nodiscard]] Text list(const Texts& items) const;

  void post(const Text& statement) { constraints_.push_back(statement); }
  void post(const Truth& condition, const Truth& claim);
  /// The inputs follow a path of the diagram, which accepts some: a table for each layer.
  void post(const Diagram& diagram, const std::vector<Input>& inputs);

  /// The declarations, and the statements, that were made since the last call.
  Text take_variables();
  Texts take_constraints();

 private:
  Text declare(std::string_view stem, Number high);
  Text flag(const Text& expression);

  const Vocabulary& words_;
  const Dialect& say_;
  int declared_ = 0;
  Text variables_;
  Texts constraints_;
  // Variables, by what defines them.
  std::map<Text, Text> flags_;
  std::map<Text, Texts> distances_;
};

}  // namespace ruleseer::exporter
