// The `learn` operation: what all methods share.

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "api/boards_json.hpp"
#include "api/held_back.hpp"
#include "api/method.hpp"
#include "api/model_json.hpp"
#include "api/operations.hpp"
#include "model/boards.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;

// The first is the default.
constexpr std::array kMethodNames{"auto"sv,    "lfa"sv,      "tacq"sv,   "weighted"sv, "conacq"sv,
                                  "valiant"sv, "bayesacq"sv, "seqacq"sv, "classacq"sv};
constexpr std::array kMethods{run_auto,    run_lfa,      run_tacq,   run_weighted, run_conacq,
                              run_valiant, run_bayesacq, run_seqacq, run_classacq};
static_assert(kMethods.size() == kMethodNames.size());
// From this one on they do not search, so a second run to score them is cheap.
constexpr int kFirstClassic = 4;

constexpr std::array kStatuses{"optimal"sv, "consistent"sv, "noisy"sv, "contradictory"sv,
                               "unfinished"sv};

/// Passes on each new step, and the progress within a step about as often as a screen can show it.
class ProgressRelay : public Observer {
 public:
  explicit ProgressRelay(Host& host) : host_(host) {}

  void report(const Progress& progress) override {
    constexpr double kIntervalMs = 30;
    const double now = host_.now_ms();
    const bool same_step = progress.phase == last_.phase && progress.relations == last_.relations &&
                           progress.arity == last_.arity;
    if (same_step && now < last_ms_ + kIntervalMs) return;
    last_ = progress;
    last_ms_ = now;
    Json json;
    json["phase"] = progress.phase;
    json["fraction"] = std::clamp(progress.fraction, 0.0, 1.0);
    if (progress.relations > 0) {
      json["relations"] = progress.relations;
      json["arity"] = progress.arity;
    }
    host_.report_progress(json.dump());
  }

 private:
  Host& host_;
  Progress last_;
  double last_ms_ = 0;
};

/// A caller who gave no shape is told the one that the rules found.
void adopt_shape(Model& model) {
  for (const Rule& rule : model.rules) {
    const Shape* grid = grid_of(rule.family);
    if (grid != nullptr && model.schema.shape.size() == 1) model.schema.shape = *grid;
  }
}

bool has_time_for_another_run(const Request& request) {
  const Field limit = request.body["options"]["timeLimitMs"];
  return !limit || limit.is_text() ||
         3 * (request.host.now_ms() - request.start_ms) <
             limit.number(0, std::numeric_limits<double>::max());
}

void drop_unused_givens(Model& model) {
  std::erase_if(model.schema.givens, [&](const Given& given) {
    return std::ranges::none_of(model.rules, [&](const Rule& rule) {
      return std::ranges::count(givens_of(rule), given.name) > 0;
    });
  });
}

}  // namespace

Task MethodCall::start(Work default_work, std::initializer_list<std::string_view> own_options) {
  request_.body["options"].allow({"method", "seed", "timeLimitMs", "holdBack"}, own_options);
  // Merely reading a million examples must not use up the budget for searching.
  constexpr Work kWorkPerCell = 30;
  Work reading = 0;
  for (const BoardExamples& each : boards_)
    reading += kWorkPerCell * each.examples.size() * each.examples.width();
  budget_ = read_budget(request_, default_work + reading);
  return {schema(), boards_[0].examples, read_seed(request_), budget_, observer_};
}

Json learn(Request& request) {
  const int method = request.body["options"]["method"].choice_or(0, kMethodNames);
  if (request.batch.cells.empty() || request.batch.labels.empty()) {
    throw Error(ErrorCode::kNoExamples, "There are no examples to learn from.");
  }
  const int examples = length(request.batch.labels);
  std::vector<BoardExamples> boards = read_boards(request);
  if (method != 0) require_one_board(boards);

  Json result;
  Json& stats = result["stats"];
  ProgressRelay relay(request.host);
  MethodCall call(request, boards, relay, stats);
  const Field options = request.body["options"];
  const bool holds_back = options["holdBack"].boolean_or(method >= kFirstClassic);
  Learned learned = kMethods[method](call);

  Model model{boards.size() > 1 ? placeholder_for(boards) : boards[0].board,
              std::move(learned.rules),
              stats.is_object() && stats.value("needsMoreExamples", false)};
  if (!is_shape_given(request) && model.schema.axes.empty()) adopt_shape(model);
  result["maybe"] = write_rules(learned.maybe, model.schema, request.locale);
  if (model.schema.is_placeholder) drop_unused_givens(model);
  result["model"] = write_model(model, request.locale);
  result["status"] = kStatuses[static_cast<int>(learned.status)];
  result["suspects"] = learned.suspects;
  if (holds_back && has_time_for_another_run(request)) {
    Json score = score_held_back(request, boards, kMethods[method]);
    if (!score.is_null()) stats["heldBack"] = std::move(score);
  }
  stats["method"] = kMethodNames[method];
  stats["examples"] = examples;
  stats["work"] = call.work_done();
  stats["elapsedMs"] = request.host.now_ms() - request.start_ms;
  return result;
}

}  // namespace ruleseer::api
