// The operations that put a model to work: solving it, and writing it out for another solver.

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "api/model_json.hpp"
#include "api/operations.hpp"
#include "api/values_json.hpp"
#include "base/limits.hpp"
#include "export/export.hpp"
#include "model/checker.hpp"
#include "solve/predict.hpp"
#include "solve/solve.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

constexpr std::array kFormats{"minizinc"sv, "xcsp3"sv, "cpmpy"sv};
// How long a cheaper completion is sought, once there is one.
constexpr Work kDefaultPatience = kWorkPerSecond;
constexpr std::int64_t kDefaultCountLimit = 1'000'000;

/// The generator and the budget that a request's options describe.
struct Search {
  explicit Search(const Request& request)
      : random(read_seed(request)), budget(read_budget(request, kSolvingWork)) {
    request.body["options"].allow({"seed", "timeLimitMs"});
  }

  Random random;
  Budget budget;
};

Json draw_rows(Request& request, decltype(solve::sample)* draw) {
  const Model model = read_model(request.body["model"]);
  // As many rows as could be given back as examples.
  const auto most =
      std::min<std::int64_t>(limits::kExamples, limits::kCells / model.schema.width());
  const int count = request.body["count"].integer(0, static_cast<int>(most));
  Search search(request);
  return write_rows(draw(model, count, search.random, search.budget), model.schema.values);
}

Json write_conflict(const Model& model, RowView partial, Budget& budget) {
  const Scope cells = solve::conflict(model, partial, budget).value_or(Scope());
  Row blamed(partial.size(), kBlank);
  for (const Variable cell : cells) blamed[cell] = partial[cell];
  return {{"cells", write_scope(cells)},
          {"rules", solve::conflicting_rules(model, blamed, budget)}};
}

}  // namespace

Json complete(Request& request) {
  Model model = read_model(request.body["model"]);
  const Row partial = read_one_row(request, model.schema);
  Search search(request);
  const Work patience =
      request.body["options"]["timeLimitMs"] ? search.budget.remaining() : kDefaultPatience;
  const auto found = solve::cheapest(model, partial, search.random, search.budget, patience);
  // Finding a conflict can take much longer than finding that there is one.
  const bool explain = !found && request.body["explain"].boolean_or(true);
  Json result;
  result["row"] = found ? write_values(found->row, model.schema.values) : Json();
  result["cost"] = found ? Checker(model).cost(found->row) : 0;
  result["optimal"] = found && found->is_optimal;
  result["conflict"] = explain ? write_conflict(model, partial, search.budget)
                               : Json{{"cells", Json::array()}, {"rules", Json::array()}};
  return result;
}

Json predict(Request& request) {
  Model model = read_model(request.body["model"]);
  const Examples rows = read_rows(request, model.schema);
  Search search(request);
  return write_rows(solve::predict(model, rows, search.random, search.budget), model.schema.values);
}

Json sample(Request& request) { return draw_rows(request, solve::sample); }

Json near_misses(Request& request) { return draw_rows(request, solve::near_misses); }

Json count(Request& request) {
  const Model model = read_model(request.body["model"]);
  const Field options = request.body["options"];
  options.allow({"limit", "timeLimitMs"});
  const std::int64_t limit =
      options["limit"] ? options["limit"].long_integer() : kDefaultCountLimit;
  if (limit < 0) options["limit"].fail("must not be negative");
  Budget budget = read_budget(request, kSolvingWork);
  return limit == 0 ? 0 : solve::count(model, limit, budget);
}

Json export_model(Request& request) {
  const Model model = read_model(request.body["model"]);
  request.body["options"].allow({});
  const auto format = static_cast<exporter::Format>(request.body["format"].choice(kFormats));
  return exporter::write(model, format, request.locale);
}

}  // namespace ruleseer::api
