#include "api/moving.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/family_json.hpp"
#include "api/given_json.hpp"
#include "api/model_json.hpp"
#include "api/schema_json.hpp"
#include "model/boards.hpp"

namespace ruleseer::api {
namespace {

[[noreturn]] void refuse(const Model& model, int rule, const std::string& complaint) {
  throw Error(ErrorCode::kInvalidBoard,
              "Rule " + std::to_string(rule) + ", \"" +
                  describe(model.rules[rule], model.schema, Locale::kEnglish) + "\", " + complaint +
                  ".");
}

/// The rules with the model's table of values, on a board that has that table too.
std::vector<Rule> lay_rules(const Model& model, const Schema& board) {
  std::vector<Rule> rules = model.rules;
  for (int index = 0; index < length(rules); ++index) {
    for (const std::string& name : givens_of(rules[index])) {
      const Given::Kind kind = model.schema.given(name).kind;
      const Given* const given = board.find_given(name);
      if (given != nullptr && given->kind == kind) continue;
      refuse(model, index,
             "needs the given " + quote(name) + " as " + kind_in_words(kind) +
                 (given == nullptr ? ", which the board lacks"
                                   : ", not as " + kind_in_words(given->kind)));
    }
    std::optional<Family> family = moved(rules[index].family, model.schema.shape, board);
    if (!family) refuse(model, index, "does not fit a board of that shape");
    rules[index].family = std::move(*family);
  }
  return rules;
}

void set_values(Schema& board, const std::vector<Symbol>& symbols, bool declared) {
  board.values = ValueTable(symbols);
  board.own_values = all_values(board.values.size());
  for (VariableInfo& variable : board.variables)
    variable = {variable.name, board.own_values, declared};
}

}  // namespace

Model move_model(const Model& model, const Field& field, const std::vector<Given>& more) {
  field.allow({"shape", "domain", "given"});
  const Schema& old = model.schema;
  Schema board = old;
  board.is_placeholder = false;
  if (field["shape"]) board.shape = read_shape(field["shape"]);
  board.givens = read_givens(field["given"], board.shape);
  add_givens(board.givens, more);
  const bool same_shape = board.shape == old.shape;
  if (same_shape && !old.is_placeholder) add_givens(board.givens, old.givens);
  if (board.shape.size() != old.shape.size()) board.axes.clear();
  const bool declared = std::ranges::all_of(old.variables, &VariableInfo::declared);
  if (!same_shape) board.variables.assign(cell_count(board.shape), {"", old.palette(), declared});

  const std::vector<Rule> rules = lay_rules(model, board);
  // Rules name values by their place in the table, so they cross to the new one as text.
  Json saved;
  saved["rules"] = write_rules(rules, board, Locale::kEnglish);
  std::vector<Symbol> symbols;
  if (field["domain"]) {
    collect_symbols(field["domain"], symbols);
    set_values(board, symbols, true);
  } else if (!declared) {
    for (const Value value : old.palette()) symbols.push_back(old.values.symbol(value));
    const std::vector<Symbol> wanted = values_on(board, rules, symbols);
    if (wanted != symbols) set_values(board, wanted, false);
  }
  std::vector<Rule> laid = read_rules(Field(saved)["rules"], board);
  return {std::move(board), std::move(laid), model.needs_more_examples};
}

}  // namespace ruleseer::api
