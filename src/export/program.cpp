// Writes MiniZinc and CPMpy, which differ only in spelling.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/limits.hpp"
#include "export/loop_builder.hpp"
#include "export/measured.hpp"
#include "export/objective.hpp"
#include "export/statement.hpp"
#include "export/writers.hpp"

namespace ruleseer::exporter {
namespace {

// A moving window of up to this many cells is clearer written out than as a comprehension.
constexpr int kShortRun = 3;

class ProgramWriter {
 public:
  ProgramWriter(const Model& model, const Program& language, Locale locale)
      : model_(model),
        schema_(model.schema),
        language_(language),
        words_(model, language.dialect, locale),
        codes_(words_.codes(all_values(schema_.values.size()))),
        aliases_(schema_.width()),
        constrained_(schema_.width()) {}

  Text write() {
    write_domains();
    if (!body_.empty())
      body_.insert(0, '\n' + words_.comment("The values that each cell may take"));
    for (const Rule& rule : model_.rules) {
      append(body_, '\n' + words_.caption(rule));
      if (rule.soft) {
        objective_.add(rule);
      } else if (const auto* measured = std::get_if<Measured>(&rule.relation)) {
        post_measured(formulas_, *measured, rule.family);
      } else {
        write_rule(Statement(words_, rule.relation), rule.family);
      }
      write_formulas();
    }
    Text text = words_.preface() + imports() + '\n' + variables();
    if (negates_table_) text += language_.negated_table;
    const Text goal = objective_.text();
    return text + body_ + (goal.empty() ? language_.satisfy : '\n' + goal) + language_.closing;
  }

 private:
  [[nodiscard]] bool is_range() const { return codes_.back() - codes_.front() < length(codes_); }

  [[nodiscard]] Text imports() const {
    Text lines = language_.opening;
    for (const char* global : language_.globals) {
      if (global == nullptr || body_.find(fill(" $1(", {global})) == Text::npos) continue;
      lines += fill(language_.include, {global});
    }
    return lines.empty() ? lines : '\n' + lines;
  }

  [[nodiscard]] Text variables() const {
    const bool enumerated = words_.is_enumeration() && language_.enumeration != nullptr;
    Text text = enumerated ? fill(language_.enumeration, {words_.legend(language_.member)})
                           : words_.legend(language_.dialect.constant);
    const Text lowest = std::to_string(codes_.front());
    const Text highest = std::to_string(codes_.back());
    text += fill(language_.array,
                 {index_sets(words_.shape()), lengths(words_.shape()),
                  enumerated ? "Value" : fill("$1..$2", {lowest, highest}), lowest, highest});
    if (uses_flat_view_) text += language_.flat_view;
    for (const Variable cell : all_variables(schema_.width())) {
      if (aliases_[cell].empty()) continue;
      text += fill(language_.alias,
                   {aliases_[cell], words_.cell(cell), harmless(schema_.variables[cell].name)});
    }
    if (std::ranges::find(constrained_, false) != constrained_.end()) {
      text += fill(language_.unconstrained, {lowest});
    }
    return text;
  }

  [[nodiscard]] Text index_sets(const Shape& shape) const {
    Texts ranges;
    for (const int extent : shape) ranges.push_back(range({"", 1}, {"", extent}));
    return join(ranges, ", ");
  }

  /// As the items of a Python tuple.
  static Text lengths(const Shape& shape) {
    Texts numbers;
    for (const int extent : shape) numbers.push_back(std::to_string(extent));
    return join(numbers, ", ") + (shape.size() == 1 ? "," : "");
  }

  /// The array is declared over one range, so any smaller domain is a unary constraint.
  void write_domains() {
    for (const auto& [values, cells] : shared_domains(schema_)) {
      if (values.size() == codes_.size() && is_range()) continue;
      const Statement within(words_, Table(Table::Lists::kAllowed, 1, values));
      write_rule(within, length(cells) == schema_.width() ? Family(Everything{}) : Listed{{cells}});
    }
  }

  void write_formulas() {
    append(body_, formulas_.take_variables());
    for (const Text& line : formulas_.take_constraints())
      append(body_, fill(language_.constraint, {line}));
  }

  void write_rule(const Statement& statement, const Family& family) {
    if (std::holds_alternative<Union>(family)) {
      for (const Family& operand : operands(family)) write_rule(statement, operand);
      return;
    }
    if (const Table* table = statement.table()) {
      negates_table_ |= !table->lists_allowed();
      table_ = declarations_.name(table->lists_allowed() ? "allowed" : "forbidden", language_.table,
                                  statement.tuples());
    }
    const Shape* grid = grid_of(family);
    grid_ = grid != nullptr && length(*grid) <= kMostDimensions ? *grid : words_.shape();
    Text text = as_distinct_differences(statement, family);
    if (text.empty()) text = as_loops(statement, family);
    if (text.empty()) text = as_list(statement, family);
    append(body_, declarations_.take() + text);
    if (text.empty()) return;
    for (const Scope& scope : expand(family, schema_.width())) {
      for (const Variable cell : scope) constrained_[cell] = constrained_[cell] || scope.size() > 1;
    }
  }

  Text as_list(const Statement& statement, const Family& family) {
    Text text;
    for (const Scope& scope : statement.constraints(family)) {
      Texts cells;
      for (const Variable cell : scope) cells.push_back(name_of(cell));
      Operands operands = listed(cells);
      operands.gap = std::to_string(std::abs(scope.front() - scope.back()));
      for (const Text& line : statement.about(operands, table_)) {
        append(text, fill(language_.constraint, {line}));
      }
    }
    return text;
  }

  /// "No two of these pairs have the same difference" is one all-different, as in a Golomb ruler.
  Text as_distinct_differences(const Statement& statement, const Family& family) {
    const auto* differences = std::get_if<CompareDifferences>(&statement.relation());
    if (differences == nullptr || differences->op != Op::kNe ||
        !std::holds_alternative<PairsOf>(family) || operands(family).size() != 1) {
      return "";
    }
    const Loops loops =
        LoopBuilder(schema_, grid_, language_, declarations_).build(operands(family)[0]);
    if (loops.size() != 1 || loops[0].generators.empty()) return "";
    const Texts pair = operands_of(loops[0].parts, true).cells;
    if (pair.size() != 2) return "";
    const Dialect& say = language_.dialect;
    const Text term = fill(differences->absolute ? say.distance : say.minus, {pair[0], pair[1]});
    const Text list = fill(language_.comprehension, {term, header(loops[0])});
    return fill(language_.constraint, {fill(say.chains[static_cast<int>(Op::kNe)], {list})});
  }

  /// Empty unless every loop of the family suits the statement.
  Text as_loops(const Statement& statement, const Family& family) {
    LoopBuilder builder(schema_, grid_, language_, declarations_);
    Loops loops = builder.build(family);
    if (statement.split() > 0) loops = builder.subsets(std::move(loops), statement.split());
    Text text;
    for (const Loop& loop : loops) {
      const Operands operands = operands_of(loop.parts, statement.names_cells());
      if ((statement.names_cells() && operands.cells.empty()) ||
          (statement.needs_gap() && operands.gap.empty()) ||
          (statement.needs_halves() && operands.front.empty())) {
        return "";
      }
      for (const Text& line : statement.about(operands, table_)) {
        text += fill(loop.generators.empty() ? language_.constraint : language_.loop,
                     {line, header(loop)});
      }
    }
    return text;
  }

  Operands operands_of(const std::vector<Part>& parts, bool spelled_out) {
    const std::vector<Generator>& inner = parts[0].inner;
    const int short_enough = inner.empty() || inner[0].first.symbol.empty() ? 2 : kShortRun;
    const std::vector<Part> each =
        one_by_one(parts, spelled_out || inner.empty() ? limits::kVariables : short_enough);
    Texts texts;
    if (!each.empty()) {
      for (const Part& part : each) texts.push_back(element(part));
      Operands operands = listed(texts);
      if (each[0].indexes.size() == 1) {
        const Text& later = each.back().indexes[0];
        operands.gap = fill(later.find(' ') == Text::npos ? "abs($1 - $2)" : "abs($1 - ($2))",
                            {each[0].indexes[0], later});
      }
      return operands;
    }
    for (const Part& part : parts) texts.push_back(list_of(part));
    Operands operands;
    operands.list = join(texts, language_.concatenation);
    // Only `PairsOf` joins two parts, and it joins equally long ones.
    if (texts.size() == 2) {
      operands.front = texts[0];
      operands.back = texts[1];
    }
    return operands;
  }

  [[nodiscard]] Operands listed(const Texts& cells) const {
    const auto list = [&](int first, int end) {
      return fill(language_.dialect.list,
                  {join_wrapped({cells.begin() + first, cells.begin() + end}, ", ")});
    };
    const int size = length(cells);
    return {cells, list(0, size), list(0, size / 2), list(size / 2, size), ""};
  }

  Text list_of(const Part& part) {
    const Text cell = element(part.at(names_of(part.inner)));
    if (part.inner.empty()) return fill(language_.dialect.list, {cell});
    const Generator& line = part.inner[0];
    const bool whole = part.indexes == Texts{"$1"} && line.first.symbol.empty() &&
                       line.last.offset - line.first.offset + 1 == schema_.width();
    if (whole) return cell.substr(0, cell.find('['));
    return fill(language_.comprehension, {cell, generators(part.inner)});
  }

  Text element(const Part& cell) {
    Text array = "x";
    if (cell.indexes.size() == 1 && words_.shape().size() > 1) {
      uses_flat_view_ = true;
      array = "cells";
    } else if (cell.indexes.size() > 1 && grid_ != words_.shape()) {
      const Text view = fill(language_.grid_view, {"$1", index_sets(grid_), lengths(grid_),
                                                   std::to_string(grid_.size())});
      array = declarations_.name("grid", view.c_str(), lengths(grid_));
    }
    return fill("$1[$2]", {array, join(cell.indexes, ", ")});
  }

  /// A cell by the user's name for it, if it has one.
  Text name_of(Variable cell) {
    const Text& name = schema_.variables[cell].name;
    if (name.empty()) return words_.cell(cell);
    if (aliases_[cell].empty()) {
      taken_.push_back(identifier("x_", name, taken_));
      aliases_[cell] = taken_.back();
    }
    return aliases_[cell];
  }

  [[nodiscard]] Text range(const Index& first, const Index& last) const {
    return fill(first.text() == "0" ? language_.range_from_zero : language_.range,
                {first.text(), last.text(), (last + 1).text()});
  }

  [[nodiscard]] Text generators(const std::vector<Generator>& all) const {
    Texts texts;
    for (const Generator& generator : all) {
      Texts members;
      for (const int member : generator.members) members.push_back(std::to_string(member));
      const Text values = members.empty() ? range(generator.first, generator.last)
                                          : fill(language_.set, {join_wrapped(members, ", ")});
      texts.push_back(fill(language_.generator, {generator.name, values}));
    }
    return join(texts, language_.generator_joint);
  }

  [[nodiscard]] Text header(const Loop& loop) const {
    return fill(loop.conditions.empty() ? "$1" : language_.filter,
                {generators(loop.generators), join(loop.conditions, language_.filter_joint)});
  }

  const Model& model_;
  const Schema& schema_;
  const Program& language_;
  Vocabulary words_;
  Formulas formulas_{words_};
  Objective objective_{formulas_};
  std::vector<std::int64_t> codes_;
  Declarations declarations_;
  Text body_;
  // The grid that the current rule refers to, and the name of its table.
  Shape grid_;
  Text table_;

  // What the rules turn out to need declared before them.
  Texts aliases_;
  Texts taken_;
  std::vector<bool> constrained_;
  bool uses_flat_view_ = false;
  bool negates_table_ = false;
};

}  // namespace

Text write_program(const Model& model, const Program& language, Locale locale) {
  return ProgramWriter(model, language, locale).write();
}

}  // namespace ruleseer::exporter
