// The operations that make a puzzle, and help a person through one.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/family_json.hpp"
#include "api/given_json.hpp"
#include "api/model_json.hpp"
#include "api/moving.hpp"
#include "api/operations.hpp"
#include "api/values_json.hpp"
#include "solve/clues.hpp"
#include "solve/make_puzzle.hpp"
#include "solve/reasons.hpp"

namespace ruleseer::api {
namespace {

/// The givens that can be read off a solution and that the board leaves out, with no clues yet.
std::vector<Given> open_givens(const Model& model, const Field& board) {
  const Shape shape = board["shape"] ? read_shape(board["shape"]) : model.schema.shape;
  const std::vector<Given> passed = read_givens(board["given"], shape);
  std::vector<Given> open;
  for (const std::string& name : solve::readable_givens(model)) {
    const Given::Kind kind = model.schema.given(name).kind;
    if (std::ranges::count(passed, name, &Given::name) > 0 || kind >= Given::Kind::kRegions)
      continue;
    if (kind > Given::Kind::kCells && shape.size() > 2)
      board["shape"].fail("must have one or two dimensions, for the given " + quote(name));
    const int places = kind == Given::Kind::kBoard ? 1 : place_count(kind, Plane(shape));
    open.push_back({name, kind, std::vector<Clue>(places)});
  }
  return open;
}

}  // namespace

Json make_puzzle(Request& request) {
  const Field options = request.body["options"];
  options.allow({"seed", "timeLimitMs", "everyClue"});
  const auto clues =
      options["everyClue"].boolean_or(false) ? solve::Clues::kAll : solve::Clues::kFewest;
  const Model rules = read_any_model(request.body["model"]);
  const std::vector<Given> open = open_givens(rules, request.body["board"]);
  const Model model = move_model(rules, request.body["board"], open);
  std::vector<std::string> names;
  for (const Given& given : open) names.push_back(given.name);
  Random random(read_seed(request));
  Budget budget = read_budget(request, kSolvingWork);
  const solve::Puzzle puzzle = solve::make_puzzle(model, names, clues, random, budget);
  Json result;
  result["shape"] = model.schema.shape;
  result["given"] = write_givens(puzzle.givens);
  result["values"] = write_values(puzzle.solution, model.schema.values);
  return result;
}

Json hint(Request& request) {
  Model model = read_model(request.body["model"]);
  const Row partial = read_one_row(request, model.schema);
  request.body["options"].allow({"timeLimitMs"});
  Budget budget = read_budget(request, kSolvingWork);
  const std::optional<solve::Hint> found = solve::hint(model, partial, budget);
  if (!found) return nullptr;
  Json result;
  result["cell"] = static_cast<int>(found->cell);
  result["value"] = write_symbol(model.schema.values.symbol(found->value));
  result["rules"] = found->rules;
  result["cells"] = write_scope(found->cells);
  result["scopes"] = write_scopes(found->constraints);
  return result;
}

}  // namespace ruleseer::api
