#include "api/boards_json.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "api/family_json.hpp"
#include "api/given_json.hpp"
#include "api/schema_json.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"

namespace ruleseer::api {
namespace {

std::string example_name(const BoardExamples& board) {
  return "examples[" + std::to_string(board.indexes[0]) + "]";
}

/// The dataset's board, with what one example says otherwise.
Schema read_board(const Field& shared, const Field& own, int width, const ValueTable& values) {
  own.allow({"shape", "domain", "given"});
  const Field shape = own["shape"] ? own["shape"] : shared["shape"];
  Schema board{.values = values, .shape = shape ? read_shape(shape) : Shape{width}};
  const Field domain = own["domain"] ? own["domain"] : shared["domain"];
  board.variables.assign(
      cell_count(board.shape),
      {"", domain ? read_value_set(domain, values) : ValueSet(), static_cast<bool>(domain)});
  board.own_values = board.domain(Variable(0));
  if (shared["axes"]) {
    for (const Field& axis : shared["axes"].items()) board.axes.push_back(axis.text());
    if (board.axes.size() != board.shape.size())
      shared["axes"].fail("must have one name for each dimension of the shape");
  }
  if (shared["variables"]) {
    const std::vector<Field> variables = shared["variables"].items();
    if (length(variables) != board.width())
      own.fail("has another number of cells than `variables`");
    for (int cell = 0; cell < board.width(); ++cell) {
      variables[cell].allow({"name", "domain"});
      if (variables[cell]["domain"])
        board.variables[cell] = {"", read_value_set(variables[cell]["domain"], values), true};
      if (variables[cell]["name"]) board.variables[cell].name = variables[cell]["name"].text();
    }
  }
  board.givens = read_givens(own["given"], board.shape);
  add_givens(board.givens, read_givens(shared["given"], board.shape));
  return board;
}

void require_like_givens(const BoardExamples& some, const BoardExamples& other) {
  for (const Given& given : some.board.givens) {
    const Given* const twin = other.board.find_given(given.name);
    if (twin != nullptr && twin->kind == given.kind) continue;
    const std::string fault =
        twin == nullptr
            ? " lacks the given " + quote(given.name) + ", which " + example_name(some) + " has."
            : " gives " + quote(given.name) + " as " + kind_in_words(twin->kind) + ", but " +
                  example_name(some) + " gives it as " + kind_in_words(given.kind) + ".";
    throw Error(ErrorCode::kInvalidBoard, example_name(other) + fault);
  }
}

void require_alike(const BoardExamples& first, const BoardExamples& other) {
  require_like_givens(first, other);
  require_like_givens(other, first);
  if (first.board.shape.size() == other.board.shape.size()) return;
  throw Error(ErrorCode::kInvalidBoard, "The shapes of " + example_name(first) + " and " +
                                            example_name(other) +
                                            " differ in their number of dimensions.");
}

ValueTable read_all_values(const Field& body, const std::vector<Symbol>& shown) {
  std::vector<Symbol> symbols;
  const auto collect = [&](const Field& list) {
    if (!list) return;
    for (const Field& item : list.items()) collect_symbols(item["domain"], symbols);
  };
  collect(body["examples"]);
  if (!std::ranges::all_of(body["examples"].items(),
                           [](const Field& item) { return static_cast<bool>(item["domain"]); })) {
    collect_symbols(body["schema"]["domain"], symbols);
  }
  collect(body["schema"]["variables"]);
  symbols.insert(symbols.end(), shown.begin(), shown.end());
  return ValueTable(symbols);
}

}  // namespace

std::vector<BoardExamples> read_own_boards(const Field& body, const std::vector<Symbol>& symbols,
                                           const Batch& batch) {
  const std::vector<Field> items = body["examples"].items();
  if (items.size() != batch.labels.size())
    body["examples"].fail("must have an entry for each label");
  const int width = body["rows"]["width"].integer(1, limits::kVariables);
  const ValueTable values = read_all_values(body, symbols);
  std::vector<Value> codes{kBlank};
  for (const Symbol& symbol : symbols) codes.push_back(*values.find(symbol));

  std::vector<BoardExamples> boards;
  std::map<std::string, int> known;
  std::span<const std::int16_t> rest = batch.cells;
  Row row;
  for (int index = 0; index < length(items); ++index) {
    const auto [entry, is_new] = known.try_emplace(items[index].dump(), length(boards));
    if (is_new) {
      Schema board = read_board(body["schema"], items[index], width, values);
      const int cells = board.width();
      boards.push_back({std::move(board), Examples(cells), {}});
    }
    BoardExamples& board = boards[entry->second];
    board.indexes.push_back(index);
    if (is_new) require_alike(boards[0], board);
    row.resize(board.board.width());
    if (rest.size() < row.size())
      items[index].fail(ErrorCode::kRaggedRows, "has fewer values than cells");
    std::ranges::transform(rest.first(row.size()), row.begin(),
                           [&](int cell) { return codes[cell + 1]; });
    rest = rest.subspan(row.size());
    board.examples.add(row, label_of(batch.labels[index]));
  }
  if (!rest.empty()) body["examples"].fail(ErrorCode::kRaggedRows, "have more values than cells");

  for (BoardExamples& each : boards) {
    for (VariableInfo& variable : each.board.variables) {
      if (!variable.declared && boards.size() > 1) variable.domain = all_values(values.size());
    }
  }
  std::ranges::stable_sort(boards, std::greater(),
                           [](const BoardExamples& each) { return each.board.width(); });
  return boards;
}

void require_one_board(const std::vector<BoardExamples>& boards) {
  if (boards.size() == 1) return;
  throw Error(ErrorCode::kInvalidBoard,
              example_name(boards[0]) + " and " + example_name(boards[1]) +
                  " are on different boards, which only the default method of learn takes.");
}

Schema placeholder_for(const std::vector<BoardExamples>& boards) {
  Schema schema = boards[0].board;
  schema.is_placeholder = true;
  const auto is_alike = [&](const BoardExamples& other) {
    return other.board.own_values == schema.own_values &&
           other.board.variables[0].declared == schema.variables[0].declared;
  };
  if (std::ranges::all_of(boards, is_alike)) return schema;
  for (VariableInfo& variable : schema.variables)
    variable = {variable.name, all_values(schema.values.size()), false};
  return schema;
}

}  // namespace ruleseer::api
