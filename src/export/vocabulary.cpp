#include "export/vocabulary.hpp"

#include <algorithm>

namespace ruleseer::exporter {

Vocabulary::Vocabulary(const Model& model, const Dialect& dialect, Locale locale)
    : schema_(model.schema), dialect_(dialect), locale_(locale), shape_(schema_.shape) {
  bool arithmetic = false;
  for (const Rule& rule : model.rules) {
    arithmetic |= needs(rule.relation) == Needs::kIntegers;
    const Shape* grid = grid_of(rule.family);
    if (shape_.size() == 1 && grid != nullptr) shape_ = *grid;
  }
  if (length(shape_) > kMostDimensions) shape_ = {schema_.width()};

  const ValueTable& table = schema_.values;
  bool fractions = false;
  std::int64_t highest = 0;
  for (const Value value : all_values(table.size())) {
    fractions |= table.is_number(value) && !table.integer(value);
    highest = table.integer(value).value_or(highest);
  }
  keeps_order_ = !fractions || !arithmetic;
  const bool ranked = fractions && !arithmetic;
  if (ranked) highest = 0;
  for (const Value value : all_values(table.size())) {
    const auto own = ranked ? std::nullopt : table.integer(value);
    codes_.push_back(own ? *own : highest + ++coded_count_);
    identifiers_.push_back(own ? "" : identifier("v_", to_text(table.symbol(value)), identifiers_));
  }
}

Text Vocabulary::cell(Variable cell) const {
  Texts indexes;
  for (const int index : point_of(shape_, cell)) {
    indexes.push_back(std::to_string(index + dialect_.base));
  }
  return fill("x[$1]", {join(indexes, dialect_.index_joint)});
}

std::vector<std::int64_t> Vocabulary::codes(const ValueSet& values) const {
  std::vector<std::int64_t> codes;
  for (const Value value : values) codes.push_back(codes_[value]);
  std::sort(codes.begin(), codes.end());
  return codes;
}

Texts Vocabulary::values(RowView values) const {
  Texts texts;
  for (const Value value : values) {
    const bool named = dialect_.has_names && !identifiers_[value].empty();
    texts.push_back(named ? identifiers_[value] : std::to_string(codes_[value]));
  }
  return texts;
}

Text Vocabulary::legend(Pattern line) const {
  Text lines;
  for (const Value value : all_values(length(codes_))) {
    if (identifiers_[value].empty()) continue;
    lines += fill(line, {identifiers_[value], std::to_string(codes_[value]),
                         harmless(to_text(schema_.values.symbol(value)))});
  }
  return lines;
}

Text Vocabulary::preface() const {
  // Python takes "coding: …" in the first two lines as an order, so no user's text may come there.
  Text text = comment("Exported from Ruleseer.") + comment("Each solution for x is a valid row.");
  Texts names;
  bool named = false;
  bool declared = true;
  for (const VariableInfo& variable : schema_.variables) {
    names.push_back(variable.name.empty() ? "(no name)" : harmless(variable.name));
    named |= !variable.name.empty();
    declared &= variable.declared;
  }
  if (!declared) {
    text += comment("Where no domain was declared, a cell takes only the values seen in examples.");
  }
  if (!schema_.axes.empty() && shape_ == schema_.shape) {
    text += comment(fill("The indexes of x: $1.", {join(schema_.axes, ", ")}));
  }
  if (!named) return text;
  const Text lines = fill("The cells of x, in order:\n    $1\n", {join_wrapped(names, ", ")});
  for (std::string_view rest = lines; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    text += comment(rest.substr(0, rest.find('\n')));
  }
  return text;
}

Text Vocabulary::caption(const Rule& rule) const {
  return comment(describe(rule, schema_, locale_));
}

Text Vocabulary::comment(std::string_view text) const {
  return fill(dialect_.comment, {harmless(text)});
}

}  // namespace ruleseer::exporter
