// The `interview` operation. Its rows are the examples and then the questions answered so far.

#include <array>
#include <nlohmann/json.hpp>

#include "api/bias_json.hpp"
#include "api/interviews.hpp"
#include "api/model_json.hpp"
#include "api/operations.hpp"
#include "api/schema_json.hpp"
#include "api/values_json.hpp"
#include "interview/wording.hpp"
#include "model/checker.hpp"

namespace ruleseer::api {
namespace {

using namespace std::string_view_literals;
using namespace ruleseer::interview;

// In the order of Answer, Purpose and Stage.
constexpr std::array kAnswers{"yes"sv, "no"sv, "unsure"sv};
constexpr std::array kPurposes{"explore"sv, "locate"sv,  "distinguish"sv,
                               "confirm"sv, "recheck"sv, "verify"sv};
constexpr std::array kStatuses{"asking"sv,        "finished"sv,      "finished"sv,
                               "contradictory"sv, "contradictory"sv, "contradictory"sv};
// The default, and then in the order of Algorithm.
constexpr std::array kMethods{"auto"sv, "quacq"sv, "mquacq"sv, "mquacq2"sv, "growacq"sv};
constexpr std::array kWanted{"question"sv, "result"sv};
constexpr double kHighestErrorRate = 0.3;

Settings read_settings(const Request& request, const Schema& schema) {
  const Field options = request.body["options"];
  const int method = options["method"] ? options["method"].choice(kMethods) : 0;
  if (method == 0) {
    options.allow({"method", "seed", "errorRate", "thorough"});
    RuleSettings settings{.seed = read_seed(request),
                          .thorough = options["thorough"].boolean_or(false)};
    if (const Field rate = options["errorRate"])
      settings.error_rate = rate.number(0, kHighestErrorRate);
    return settings;
  }
  options.allow({"method", "seed", "guided", "robust", "bias"});
  return PublishedSettings{
      .algorithm = static_cast<Algorithm>(method - 1),
      .seed = read_seed(request),
      .guided = options["guided"].boolean_or(false),
      .robust = options["robust"].boolean_or(false),
      .bias = options["bias"] ? read_bias(options["bias"], schema) : usual_bias(schema)};
}

std::unique_ptr<Interviewer> make_interviewer(const Sitting& sitting) {
  const auto& [schema_text, settings, examples] = sitting.setup;
  if (const auto* published = std::get_if<PublishedSettings>(&settings)) {
    return ask_about_constraints(sitting.schema, examples, *published);
  }
  return ask_about_rules(sitting.schema, examples, std::get<RuleSettings>(settings));
}

/// The interview of the request, having heard every answer and worked out its next turn.
std::unique_ptr<Sitting> sit(Request& request) {
  Dataset dataset = read_dataset(request);
  const Examples& rows = dataset.examples;
  const std::vector<Field> given = request.body["answers"].items();
  const int first_question = rows.size() - length(given);
  if (first_question < 0) request.body["answers"].fail("outnumber the questions");
  Transcript examples;
  Transcript answers;
  for (int index = 0; index < rows.size(); ++index) {
    Row row(rows.row(index).begin(), rows.row(index).end());
    if (index < first_question) {
      examples.push_back(
          {std::move(row), rows.valid(index) ? Answer::kYes : Answer::kNo, rows.label(index).sure});
    } else {
      answers.push_back(
          {std::move(row), static_cast<Answer>(given[index - first_question].choice(kAnswers))});
    }
  }

  Setup setup{write_schema(dataset.schema).dump(), read_settings(request, dataset.schema),
              std::move(examples)};
  std::unique_ptr<Sitting> sitting = request.interviews.take(setup, answers);
  if (!sitting) {
    sitting = std::make_unique<Sitting>();
    sitting->setup = std::move(setup);
    sitting->schema = std::move(dataset.schema);
    sitting->interviewer = make_interviewer(*sitting);
  }
  for (std::size_t index = sitting->heard.size(); index < answers.size(); ++index) {
    sitting->interviewer->hear(answers[index]);
    sitting->heard.push_back(std::move(answers[index]));
    sitting->turn.reset();
  }
  if (!sitting->turn) sitting->turn = sitting->interviewer->turn();
  return sitting;
}

Json write_question(const Turn& turn, const Schema& schema, Locale locale) {
  if (!turn.question) return nullptr;
  Json json;
  json["values"] = write_values(turn.question->row, schema.values);
  json["focus"] = write_scope(turn.question->focus);
  json["purpose"] = kPurposes[static_cast<int>(turn.question->purpose)];
  json["why"] = describe(*turn.question, schema, locale);
  json["remaining"] = turn.remaining;
  return json;
}

Json write_doubted(const Checker& checker, const Transcript& transcript) {
  Json doubted = Json::array();
  for (int index = 0; index < length(transcript); ++index) {
    const Answer wrong = checker.accepts(transcript[index].row) ? Answer::kNo : Answer::kYes;
    if (transcript[index].answer == wrong) doubted.push_back(index);
  }
  return doubted;
}

Json write_result(Sitting& sitting, const Turn& turn, Locale locale) {
  const Model model{sitting.schema, sitting.interviewer->rules()};
  const Checker checker(model);
  double filled = 0;
  for (const Exchange& exchange : sitting.heard) filled += length(filled_cells(exchange.row));
  Json json;
  json["model"] = write_model(model, locale);
  json["status"] = kStatuses[static_cast<int>(turn.stage)];
  json["summary"] = describe(turn.stage, model.schema, locale);
  json["doubted"] = write_doubted(checker, sitting.heard);
  json["doubtedExamples"] = write_doubted(checker, sitting.setup.examples);
  json["remaining"] = turn.remaining;
  json["stats"]["questions"] = length(sitting.heard);
  json["stats"]["meanFilledCells"] = filled / std::max(length(sitting.heard), 1);
  return json;
}

}  // namespace

Json interview(Request& request) {
  const bool wants_result = request.body["wanted"].choice(kWanted) == 1;
  std::unique_ptr<Sitting> sitting = sit(request);
  const Turn& turn = sitting->turn.value();
  Json reply = wants_result ? write_result(*sitting, turn, request.locale)
                            : write_question(turn, sitting->schema, request.locale);
  request.interviews.keep(std::move(sitting));
  return reply;
}

}  // namespace ruleseer::api
