#include "interview/rules/rule_interviewer.hpp"

#include <algorithm>
#include <limits>

#include "base/information.hpp"
#include "interview/rules/constants.hpp"
#include "interview/rules/questions.hpp"
#include "interview/rules/summary.hpp"

namespace ruleseer::interview {
namespace {

// Of more examples than this with one label, an even sample is used, and as many sure ones.
constexpr int kMostExamples = 200;
// An interview goes on past so many answers that no rule fits, to find the other rules.
constexpr int kMostUnsolved = 1;
// Forbidding combinations one by one is no way to state a rule, unless all can be tried.
constexpr int kMostCombinations = 2;
// Slips are allowed beyond the expected ones.
constexpr int kSpareSlips = 8;
constexpr int kConfirmedIfUnsatisfiable = 16;

Transcript sample_of(const Transcript& examples) {
  Transcript sample;
  for (const Answer answer : {Answer::kYes, Answer::kNo}) {
    const auto count = std::ranges::count(examples, answer, &Exchange::answer);
    const auto step = 1 + ((count - 1) / kMostExamples);
    int seen = 0;
    int sure = 0;
    for (const Exchange& example : examples) {
      if (example.answer != answer) continue;
      sure += example.sure ? 1 : 0;
      if (seen % step == 0 || (example.sure && sure <= kMostExamples)) sample.push_back(example);
      ++seen;
    }
  }
  return sample;
}

/// The rows whose answers are beyond doubt, and that the model disagrees with.
int count_unsolved(const Inquiry& inquiry) {
  std::vector<Row> rows;
  for (const Conflict& conflict : inquiry.conflicts()) {
    if (conflict.lead < kFirmBits || std::ranges::count(rows, conflict.row) > 0) continue;
    if (!inquiry.beliefs().is_unexplained(conflict.exchange) ||
        !smaller_part(conflict.row, inquiry.transcript()))
      rows.push_back(conflict.row);
  }
  return length(rows);
}

int count_combinations(const Inquiry& inquiry) {
  return static_cast<int>(std::ranges::count_if(inquiry.model(), [&](int rule) {
    const Relation& relation = inquiry.hypotheses().constraints(rule)[0].rule->relation();
    return std::holds_alternative<Combination>(relation) && arity(relation) > 2 &&
           arity(relation) * choice_bits(inquiry.board().values.size()) > kSmallTableBits;
  }));
}

class RuleInterviewer : public Interviewer {
 public:
  RuleInterviewer(const Schema& schema, const Transcript& examples, const RuleSettings& settings)
      : settings_(settings), hypotheses_(schema) {
    for (const Exchange& example : sample_of(examples)) hypotheses_.hear(example);
    examples_ = length(hypotheses_.transcript());
  }

  void hear(const Exchange& exchange) override {
    inquiry_.reset();
    hypotheses_.hear(exchange);
  }

  bool rewind(int answers) override {
    inquiry_.reset();
    hypotheses_.rewind(examples_ + answers);
    return true;
  }

  Turn turn() override {
    if (const std::optional<Stage> stage = reason_to_stop()) return {*stage};
    const Inquiry& now = inquiry();
    int checks = now.model().empty() ? kChecksOfWideRules : checks_wanted(now);
    int search = estimate_search(now);
    const auto check = [&]() -> std::optional<Question> {
      const std::vector<Question> left = last_checks(now);
      checks = std::max(length(left) - 1, 0);
      return left.empty() ? std::nullopt : std::optional(left[0]);
    };
    std::optional<Question> question = resolve_doubts();
    // A model that needs many checks had better pass them before anything is built on it.
    if (!question && !now.model().empty() && checks >= kChecksOfWideRules) question = check();
    if (!question) question = search_further();
    if (!question) {
      search = 0;
      question = check();
    }
    if (!question) question = go_on();
    if (!question) return {ending()};
    int remaining = 1 + search + checks;
    for (const int rule : settings_.thorough ? inquiry().model() : Rules())
      remaining += unconfirmed_count(inquiry(), rule);
    return {Stage::kAsking, std::move(question),
            std::max(remaining, settings_.least_questions - answers())};
  }

  std::vector<Rule> rules(Stage stage) override { return state_rules(inquiry(), stage); }

  std::vector<int> doubted(Stage /*stage*/) override {
    std::vector<int> slips;
    for (const Conflict& conflict : inquiry().conflicts()) {
      if (conflict.exchange >= examples_ && conflict.lead <= 0)
        slips.insert(slips.begin(), conflict.exchange - examples_);
    }
    return slips;
  }

 private:
  const Inquiry& inquiry() {
    if (!inquiry_)
      inquiry_.emplace(hypotheses_, examples_, settings_.error_rate, settings_.seed, breakable_);
    return *inquiry_;
  }

  [[nodiscard]] int answers() const { return length(hypotheses_.transcript()) - examples_; }

  std::optional<Stage> reason_to_stop() {
    if (unsure_streak(hypotheses_.transcript()) >= kLongestUnsureStreak) return Stage::kUnanswered;
    if (answers() < settings_.least_questions) return std::nullopt;
    if (length(doubted(Stage::kAsking)) >
        kSpareSlips + (((1.5 * settings_.error_rate) + 0.05) * answers()))
      return Stage::kInconsistent;
    // Far more than it takes to find every clue one by one.
    const int most = 300 + (6 * hypotheses_.pair_count());
    if (count_unsolved(inquiry()) > kMostUnsolved || answers() > most + settings_.least_questions ||
        count_combinations(inquiry()) > kMostCombinations)
      return Stage::kInexpressible;
    return std::nullopt;
  }

  std::optional<Question> resolve_doubts() {
    const Inquiry& now = inquiry();
    const Rules newest_first(now.model().rbegin(), now.model().rend());
    if (auto question = locate(now)) return question;
    for (const int rule : newest_first) {
      if (auto question = challenge(now, rule, Doubts::kTooStrict)) return question;
    }
    for (const Conflict& conflict : now.conflicts()) {
      if (auto question = investigate(now, conflict)) return question;
    }
    return confirm_each(kMembersConfirmed);
  }

  std::optional<Question> search_further() {
    const Inquiry& now = inquiry();
    if (auto question = explore(now, now.model().empty() ? 0 : kWorthAsking)) return question;
    for (const int rule : now.model()) {
      if (auto question = challenge(now, rule, Doubts::kLikely)) return question;
    }
    return settings_.thorough ? confirm_each(std::numeric_limits<int>::max()) : std::nullopt;
  }

  std::optional<Question> confirm_each(int members) {
    for (const int rule : inquiry().model()) {
      if (auto question = confirm(inquiry(), rule, members)) return question;
    }
    return std::nullopt;
  }

  /// What is asked after the last checks, if anything.
  std::optional<Question> go_on() {
    // More likely than not, some family was inferred from too few members.
    if (is_unsatisfiable()) return confirm_each(kConfirmedIfUnsatisfiable);
    if (answers() >= settings_.least_questions) return std::nullopt;
    for (const int rule : answers() % 3 == 0 ? inquiry().model() : Rules()) {
      if (auto question = challenge(inquiry(), rule, Doubts::kAny)) return question;
    }
    if (auto question = answers() % 3 == 1 ? explore(inquiry(), 0) : std::nullopt) return question;
    return further_check(inquiry());
  }

  bool is_unsatisfiable() {
    Random random(0);
    return inquiry().keeper(inquiry().model()).full_row(random, kWorkForAFullRow).is_impossible;
  }

  Stage ending() {
    const auto is_open = [](const Conflict& conflict) { return conflict.lead > 0; };
    if (std::ranges::any_of(inquiry().conflicts(), is_open)) return Stage::kInexpressible;
    return is_unsatisfiable() ? Stage::kUnsatisfiable : Stage::kFinished;
  }

  RuleSettings settings_;
  Hypotheses hypotheses_;
  int examples_ = 0;
  Breakable breakable_;
  /// Of the exchanges heard, once it is needed.
  std::optional<Inquiry> inquiry_;
};

}  // namespace

std::unique_ptr<Interviewer> ask_about_rules(const Schema& schema, const Transcript& examples,
                                             const RuleSettings& settings) {
  return std::make_unique<RuleInterviewer>(schema, examples, settings);
}

}  // namespace ruleseer::interview
