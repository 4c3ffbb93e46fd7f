// Writes XCSP3. It has no loops: a <group> applies one template to many scopes, and slices such as
// x[0][] keep the scopes short.

#include <algorithm>
#include <cstdlib>

#include "export/measured.hpp"
#include "export/objective.hpp"
#include "export/statement.hpp"
#include "export/writers.hpp"

namespace ruleseer::exporter {
namespace {

constexpr double kLargestProjection = 10'000;

Text indented(std::string_view lines) {
  Text text;
  for (const char letter : lines) {
    if (text.empty() || text.back() == '\n') text += "  ";
    text += letter;
  }
  return text;
}

Text element(std::string_view name, std::string_view attributes, std::string_view lines) {
  return fill("<$1$2>\n$3</$1>\n", {name, attributes, indented(lines)});
}

Text constraint_of(const Text& statement) {
  return fill(statement[0] == '<' ? "$1\n" : "<intension> $1 </intension>\n", {statement});
}

Text span(std::int64_t first, std::int64_t last) {
  return fill(first == last ? "$1" : "$1..$2", {std::to_string(first), std::to_string(last)});
}

class Xcsp3Writer {
 public:
  Xcsp3Writer(const Model& model, Locale locale) : model_(model), words_(model, xcsp3(), locale) {}

  [[nodiscard]] Text write() const {
    Formulas formulas(words_);
    Objective objective(formulas);
    Text constraints;
    for (const Rule& rule : model_.rules) {
      append(constraints, words_.caption(rule));
      if (rule.soft) {
        objective.add(rule);
      } else if (const auto* measured = std::get_if<Measured>(&rule.relation)) {
        post_measured(formulas, *measured, rule.family);
      } else {
        append(constraints, constraints_of(rule));
      }
      for (const Text& line : formulas.take_constraints()) append(constraints, constraint_of(line));
    }
    const Text parts =
        fill("$1$2$3$4", {words_.preface(), words_.legend(xcsp3().constant),
                          element("variables", "", variables() + formulas.take_variables()),
                          element("constraints", "", constraints)});
    const Text goal = objective.text();
    if (goal.empty()) return element("instance", R"( format="XCSP3" type="CSP")", parts);
    return element("instance", R"( format="XCSP3" type="COP")",
                   parts + element("objectives", "", goal));
  }

 private:
  [[nodiscard]] Text variables() const {
    Text size;
    for (const int extent : words_.shape()) size += fill("[$1]", {std::to_string(extent)});
    const Text attributes = fill(R"( id="x" size="$1")", {size});
    const std::vector<SharedDomain> domains = shared_domains(model_.schema);
    if (domains.size() == 1) {
      return fill("<array$1> $2 </array>\n", {attributes, ranges(domains[0].values)});
    }
    Text lines;
    for (const auto& [values, cells] : domains) {
      lines += fill("<domain for=\"$1\"> $2 </domain>\n", {list(cells), ranges(values)});
    }
    return element("array", attributes, lines);
  }

  [[nodiscard]] Text ranges(const ValueSet& values) const {
    const std::vector<std::int64_t> codes = words_.codes(values);
    Texts runs;
    for (int first = 0, end = 1; end <= length(codes); ++end) {
      if (end < length(codes) && codes[end] == codes[end - 1] + 1) continue;
      runs.push_back(span(codes[first], codes[end - 1]));
      first = end;
    }
    return join_wrapped(runs, " ");
  }

  /// The cells as one slice, if they are a box in row-major order, or else one by one.
  [[nodiscard]] Text list(ScopeView cells) const {
    const Shape& shape = words_.shape();
    const Point low = point_of(shape, cells.front());
    const Point high = point_of(shape, cells.back());
    Shape extents;
    Text slice = "x";
    for (int axis = 0; axis < length(shape); ++axis) {
      extents.push_back(std::max(0, high[axis] - low[axis] + 1));
      slice += extents[axis] == shape[axis] ? "[]" : fill("[$1]", {span(low[axis], high[axis])});
    }
    bool boxed = cells.size() > 2 && cell_count(extents) == length(cells);
    Texts names;
    Point step(shape.size());
    for (const Variable cell : cells) {
      names.push_back(words_.cell(cell));
      Point point = point_of(shape, cell);
      for (int axis = 0; axis < length(shape); ++axis) point[axis] -= low[axis];
      boxed = boxed && point == step;
      advance(step, extents);
    }
    return boxed ? slice : join_wrapped(names, " ");
  }

  [[nodiscard]] Text constraints_of(const Rule& rule) const {
    const Statement statement(words_, rule.relation);
    Scopes plain;
    Text projected;
    for (const Scope& scope : statement.constraints(rule.family)) {
      const Text text = without_repeats(statement, scope);
      if (text.empty()) plain.push_back(scope);
      append(projected, text);
    }
    return groups(statement, plain) + projected;
  }

  /// Solvers refuse or misread a global constraint that has a cell twice. So it is written on its
  /// different cells, as a table if it must be. Empty for any other, or if the table is too large.
  [[nodiscard]] Text without_repeats(const Statement& statement, const Scope& scope) const {
    const Relation& relation = statement.relation();
    const ValueTable& values = model_.schema.values;
    Scope cells;
    Scope places;
    double tuples = 1;
    for (const Variable cell : scope) {
      places.push_back(Variable(std::ranges::find(cells, cell) - cells.begin()));
      if (places.back() < length(cells)) continue;
      cells.push_back(cell);
      tuples *= values.size();
    }
    if (cells.size() == scope.size() || std::holds_alternative<CompareDifferences>(relation)) {
      return "";
    }
    if (std::holds_alternative<NotAllEqual>(relation)) return groups(statement, {cells});
    if (tuples > kLargestProjection) return "";
    return groups(Statement(words_, tabulate(relation, places, true, values)), {cells});
  }

  /// Consecutive scopes share a template when they have the same length, and gap if that matters.
  [[nodiscard]] Text groups(const Statement& statement, const Scopes& scopes) const {
    const Text tuples = statement.tuples();
    const auto gap = [&](int index) {
      return statement.needs_gap() ? std::abs(scopes[index][0] - scopes[index][1]) : 0;
    };
    Text text;
    for (int first = 0, end = 1; end <= length(scopes); ++end) {
      const bool alike = end < length(scopes) && scopes[end].size() == scopes[first].size();
      if (alike && gap(end) == gap(first)) continue;
      const bool alone = end == first + 1;
      Operands operands = alone ? cells_of(scopes[first]) : parameters(length(scopes[first]));
      operands.gap = std::to_string(gap(first));
      Text arguments;
      for (; first < end; ++first) {
        append(arguments, fill("<args> $1 </args>\n", {list(scopes[first])}));
      }
      for (const Text& line : statement.about(operands, tuples)) {
        const Text constraint = constraint_of(line);
        append(text, alone ? constraint : element("group", "", constraint + arguments));
      }
    }
    return text;
  }

  [[nodiscard]] Operands cells_of(ScopeView scope) const {
    const std::size_t half = (scope.size() + 1) / 2;
    Operands operands{{}, list(scope), list(scope.first(half)), list(scope.last(half)), ""};
    for (const Variable cell : scope) operands.cells.push_back(words_.cell(cell));
    return operands;
  }

  static Operands parameters(int count) {
    Operands operands{{}, "%...", "", "", ""};
    for (int place = 0; place < count; ++place) {
      operands.cells.push_back('%' + std::to_string(place));
      Text& half = 2 * place < count ? operands.front : operands.back;
      half += fill(half.empty() ? "$1" : " $1", {operands.cells.back()});
    }
    return operands;
  }

  const Model& model_;
  Vocabulary words_;
};

}  // namespace

Text write_xcsp3(const Model& model, Locale locale) { return Xcsp3Writer(model, locale).write(); }

}  // namespace ruleseer::exporter
