#include "api/request.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "api/boards_json.hpp"
#include "api/schema_json.hpp"
#include "base/limits.hpp"
#include "model/domains.hpp"

namespace ruleseer::api {
namespace {

constexpr double kLongestTimeLimitMs = 1e12;

[[noreturn]] void refuse_so_many_rows() {
  throw Error(ErrorCode::kLimitExceeded, "The limits are " + std::to_string(limits::kExamples) +
                                             " rows and " + std::to_string(limits::kCells) +
                                             " cells over all rows.");
}

int read_width(const Request& request) {
  const Field field = request.body["rows"]["width"];
  const int width = field.integer(0, limits::kInteger);
  if (width == 0) throw Error(ErrorCode::kInvalidInput, "A row must have at least one value.");
  const std::int64_t cells = std::ssize(request.batch.cells);
  if (cells % width != 0) field.fail("does not divide the number of cells");
  if (cells > limits::kCells || cells / width > limits::kExamples) refuse_so_many_rows();
  return width;
}

std::vector<Symbol> read_symbols(const Request& request) {
  const Field field = request.body["rows"]["values"];
  std::vector<Symbol> symbols;
  for (const Field& item : field.items()) symbols.push_back(item.symbol());
  const auto [lowest, highest] = std::ranges::minmax(request.batch.cells);
  if (lowest < kBlank || highest >= length(symbols)) field.fail("lacks a value that a cell names");
  return symbols;
}

/// Takes the batch out of the request, so that large inputs are not held twice for long.
Examples take_batch(Request& request, int width, const std::vector<Symbol>& symbols,
                    ValueTable& values) {
  const Batch batch = std::move(request.batch);
  std::vector<Value> codes{kBlank};
  for (const Symbol& symbol : symbols) codes.push_back(values.intern(symbol));
  std::vector<Value> cells(batch.cells.size());
  std::ranges::transform(batch.cells, cells.begin(), [&](int cell) { return codes[cell + 1]; });

  std::vector<Label> labels(cells.size() / width);
  if (!batch.labels.empty() && batch.labels.size() != labels.size()) {
    request.body["rows"].fail("must have a label for each row");
  }
  std::ranges::transform(batch.labels, labels.begin(), label_of);
  return {width, std::move(cells), std::move(labels)};
}

/// `indexes` are those of the examples in the request, unless they are all of them.
void check_domains(const Schema& schema, const Examples& examples,
                   const std::vector<int>& indexes = {}) {
  Scope restricted;
  for (const Variable cell : all_variables(schema.width())) {
    if (length(schema.domain(cell)) < schema.values.size()) restricted.push_back(cell);
  }
  for (int index = 0; index < examples.size(); ++index) {
    for (const Variable cell : restricted) {
      const Value value = examples.row(index)[cell];
      const VariableInfo& variable = schema.variables[cell];
      if (value == kBlank || !variable.declared || contains(variable.domain, value)) continue;
      throw Error(ErrorCode::kOutsideDomain,
                  "examples[" + std::to_string(indexes.empty() ? index : indexes[index]) +
                      "].values[" + std::to_string(cell) + "] is " +
                      quote(schema.values.symbol(value)) +
                      ", which is outside the declared domain" +
                      (variable.name.empty() ? "." : " of " + quote(variable.name) + "."));
    }
  }
}

void complete_domains(Schema& schema, const Examples& examples) {
  infer_domains(schema, examples);
  for (const Variable cell : all_variables(schema.width())) {
    if (!schema.domain(cell).empty()) continue;
    throw Error(ErrorCode::kInvalidInput, "values[" + std::to_string(cell) +
                                              "] is blank in every example, so it needs a domain.");
  }
}

Dataset read_one_board(Request& request) {
  const Field field = request.body["schema"];
  if (request.batch.cells.empty()) {
    Schema schema = read_schema(field);
    const int width = schema.width();
    return {std::move(schema), Examples(width)};
  }
  const int width = read_width(request);
  const std::vector<Symbol> symbols = read_symbols(request);
  Schema schema = read_open_schema(field, width, symbols);
  Examples examples = take_batch(request, width, symbols, schema.values);
  check_domains(schema, examples);
  complete_domains(schema, examples);
  return {std::move(schema), std::move(examples)};
}

}  // namespace

std::vector<BoardExamples> read_boards(Request& request) {
  std::vector<BoardExamples> boards;
  const Field field = request.body["schema"];
  field.allow({"shape", "axes", "domain", "variables", "given"});
  if (!request.body["examples"] || request.batch.cells.empty()) {
    Dataset data = read_one_board(request);
    std::vector<int> indexes(data.examples.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    boards.push_back({std::move(data.schema), std::move(data.examples), std::move(indexes)});
    return boards;
  }
  if (std::ssize(request.batch.cells) > limits::kCells) refuse_so_many_rows();
  boards = read_own_boards(request.body, read_symbols(request), request.batch);
  for (BoardExamples& each : boards) check_domains(each.board, each.examples, each.indexes);
  if (boards.size() == 1) complete_domains(boards[0].board, boards[0].examples);
  return boards;
}

Dataset read_dataset(Request& request) {
  std::vector<BoardExamples> boards = read_boards(request);
  require_one_board(boards);
  return {std::move(boards[0].board), std::move(boards[0].examples)};
}

bool is_shape_given(const Request& request) {
  const Field own = request.body["examples"];
  return request.body["schema"]["shape"] ||
         (own && std::ranges::any_of(own.items(), [](const Field& item) {
            return static_cast<bool>(item["shape"]);
          }));
}

Examples read_rows(Request& request, Schema& schema) {
  if (request.batch.cells.empty()) return Examples(schema.width());
  const int width = read_width(request);
  if (width != schema.width()) {
    throw Error(ErrorCode::kRaggedRows, "Row 0 has " + std::to_string(width) +
                                            " values, but the model has " +
                                            std::to_string(schema.width()) + " cells.");
  }
  return take_batch(request, width, read_symbols(request), schema.values);
}

Row read_one_row(Request& request, Schema& schema) {
  const Examples rows = read_rows(request, schema);
  if (rows.size() != 1) {
    throw Error(ErrorCode::kRaggedRows,
                "This takes one row of " + std::to_string(schema.width()) + " values.");
  }
  return {rows.row(0).begin(), rows.row(0).end()};
}

std::uint64_t read_seed(const Request& request) {
  const Field seed = request.body["options"]["seed"];
  return seed ? static_cast<std::uint64_t>(seed.long_integer()) : 0;
}

Budget read_budget(const Request& request, Work default_work) {
  const Field limit = request.body["options"]["timeLimitMs"];
  if (!limit) return Budget::of_work(default_work);
  // JSON has no infinity, so the package spells it out.
  const bool endless = limit.is_text() && limit.text() == "Infinity";
  const double limit_ms = endless ? kLongestTimeLimitMs : limit.number(0, kLongestTimeLimitMs);
  const double elapsed_ms = request.host.now_ms() - request.start_ms;
  return Budget::of_time(request.host, std::max(0.0, limit_ms - elapsed_ms));
}

}  // namespace ruleseer::api
