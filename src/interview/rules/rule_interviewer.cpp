#include "interview/rules/rule_interviewer.hpp"

#include <algorithm>
#include <limits>

#include "interview/full_row.hpp"
#include "interview/rules/distinguish.hpp"
#include "interview/rules/explore.hpp"
#include "interview/rules/members.hpp"
#include "interview/rules/mystery.hpp"
#include "interview/rules/summary.hpp"

namespace ruleseer::interview {
namespace {

// Of more examples than this of one label, an even sample is used.
constexpr int kMostExamples = 200;
// Full rows catch rules that no candidate states, if these reject most rows.
constexpr int kFullRows = 3;
// Forbidding rows one by one is no way to state a rule.
constexpr int kMostLastResorts = 40;
// An interview goes on past this many rejections that nothing explains, to find the other rules.
constexpr int kMostUnsolved = 1;
constexpr int kConfirmedIfUnsatisfiable = 16;
constexpr int kSupportToSpread = 3;

Transcript sample_of(const Transcript& examples) {
  Transcript sample;
  for (const Answer answer : {Answer::kYes, Answer::kNo}) {
    const auto count = std::ranges::count(examples, answer, &Exchange::answer);
    const auto step = 1 + ((count - 1) / kMostExamples);
    int seen = 0;
    for (const Exchange& example : examples) {
      if (example.answer == answer && seen++ % step == 0) sample.push_back(example);
    }
  }
  return sample;
}

class RuleInterviewer : public Interviewer {
 public:
  RuleInterviewer(const Schema& schema, const Transcript& examples, const RuleSettings& settings)
      : settings_(settings),
        catalogue_(schema),
        proposer_(catalogue_),
        transcript_(sample_of(examples)),
        examples_(length(transcript_)),
        beliefs_(catalogue_, transcript_, settings.error_rate, proposer_.pair_counts()) {
    revise();
  }

  void hear(const Exchange& exchange) override {
    transcript_.push_back(exchange);
    if (exchange.answer != Answer::kUnsure) revise();
  }

  Turn turn() override {
    if (const Stage stage = reason_to_stop(); stage != Stage::kAsking) return {stage};
    Situation situation(catalogue_, beliefs_, transcript_, dead_ends_, settings_.seed);
    const Members members(situation);
    std::optional<Question> question = ask(situation, members);
    if (!question) return verify(situation, members);
    if (question->purpose != Purpose::kRecheck && question->purpose != Purpose::kLocate)
      vary(situation, question->row);
    return {Stage::kAsking, std::move(question), remaining(situation, members)};
  }

  std::vector<Rule> rules() override {
    Situation situation(catalogue_, beliefs_, transcript_, dead_ends_, settings_.seed);
    return state_rules(situation, Members(situation));
  }

 private:
  /// New candidates can change the adopted rules, and those suggest more candidates.
  void revise() {
    constexpr int kMostRounds = 4;
    for (int round = 0; round < kMostRounds; ++round) {
      beliefs_.update();
      const int known = catalogue_.size();
      if (round + 1 < kMostRounds) propose();
      if (catalogue_.size() == known) break;
    }
  }

  void propose() {
    proposer_.grow(beliefs_.priors().groups());
    for (const int rule : beliefs_.adopted()) {
      if (catalogue_[rule].kind != Kind::kSingle || catalogue_[rule].remoteness < 0) continue;
      proposer_.look_at_pair(catalogue_.cells_of(rule));
      if (beliefs_.support(rule) >= kSupportToSpread) proposer_.spread(rule);
    }
    for (const Rejection& rejection : beliefs_.rejections()) {
      if (rejection.explanations > 0) continue;
      const Row& row = transcript_[rejection.exchange].row;
      const Scope cells = filled_cells(row);
      if (cells.size() == 2) proposer_.look_at_pair(cells);
      const Mystery mystery(beliefs_, transcript_, rejection);
      if (!cells.empty() && mystery.is_credible() && !mystery.smaller())
        proposer_.look_closer(row, cells);
    }
    if (length(transcript_) == examples_ || transcript_.back().answer != Answer::kYes) return;
    for (const auto& [rule, scope] :
         sole_broken_member(catalogue_, beliefs_.adopted(), transcript_.back().row)) {
      if (catalogue_[rule].kind == Kind::kFamily && beliefs_.is_well_tested(rule))
        proposer_.exempt(rule, scope);
    }
  }

  /// Doubts about what was found come before the search for more.
  std::optional<Question> ask(Situation& situation, const Members& members) const {
    if (auto question = members.recheck()) return question;
    const std::vector<int>& adopted = beliefs_.adopted();
    for (auto rule = adopted.rbegin(); rule != adopted.rend(); ++rule) {
      if (auto question = challenge(situation, *rule)) return question;
    }
    if (auto question = investigate(situation)) return question;
    if (auto question = members.confirm()) return question;
    if (auto question = explore(situation)) return question;
    return settings_.thorough ? members.confirm(std::numeric_limits<int>::max()) : std::nullopt;
  }

  /// Adds a harmless cell to a row that was asked before. People repeat their own slips.
  static void vary(const Situation& situation, Row& row) {
    constexpr int kTries = 20;
    Random random = situation.random(~2ULL);
    for (int tried = 0; tried < kTries && situation.was_asked(row); ++tried) {
      const auto cell = Variable(random.below(length(row)));
      if (row[cell] != kBlank) continue;
      row[cell] = random.pick(situation.catalogue().schema().domain(cell));
      if (!situation.guard().keeps(row, cell) || situation.was_asked(row)) row[cell] = kBlank;
    }
  }

  [[nodiscard]] std::vector<Rule> adopted_rules() const {
    std::vector<Rule> rules;
    for (const int rule : beliefs_.adopted()) rules.push_back(catalogue_.rule(rule));
    return rules;
  }

  [[nodiscard]] int full_rows_wanted() const {
    int wanted = kFullRows;
    for (const Exchange& exchange : transcript_) {
      const bool is_full = std::ranges::find(exchange.row, kBlank) == exchange.row.end();
      if (is_full && exchange.answer == Answer::kYes) --wanted;
    }
    return std::max(wanted, 0);
  }

  /// Ends the interview, once the person has accepted a few full rows.
  [[nodiscard]] Turn verify(const Situation& situation, const Members& members) const {
    if (count_unsolved(beliefs_, transcript_) > 0) return {Stage::kInexpressible};
    if (conflicts(0) > 3 + (3 * settings_.error_rate * length(transcript_)))
      return {Stage::kInconsistent};
    const int wanted = full_rows_wanted();
    if (wanted == 0) return {Stage::kFinished};
    Random random = situation.random(~3ULL);
    for (int tried = 0; tried < kFullRows; ++tried) {
      auto [row, impossible] = draw_full_row(catalogue_.schema(), adopted_rules(), random);
      if (impossible) {
        // More likely than not, some family was inferred from too few members.
        std::optional<Question> question = members.confirm(kConfirmedIfUnsatisfiable);
        return {question ? Stage::kAsking : Stage::kUnsatisfiable, question,
                question ? 1 + wanted : 0};
      }
      if (row.empty() || length(row) > situation.most_cells()) break;
      if (situation.was_asked(row)) continue;
      return {Stage::kAsking, Question{std::move(row), Purpose::kVerify, {}}, wanted};
    }
    return {Stage::kFinished};
  }

  [[nodiscard]] int conflicts(int first_exchange) const {
    return beliefs_.conflicts(first_exchange, length(transcript_));
  }

  [[nodiscard]] Stage reason_to_stop() const {
    if (unsure_streak(transcript_) >= kLongestUnsureStreak) return Stage::kUnanswered;
    if (count_unsolved(beliefs_, transcript_) > kMostUnsolved) return Stage::kInexpressible;
    const double slips = ((1.5 * settings_.error_rate) + 0.05) * length(transcript_);
    if (conflicts(examples_) > 25 + slips) return Stage::kInconsistent;
    int last_resorts = 0;
    std::int64_t members = 0;
    for (const int rule : beliefs_.adopted()) {
      const Relation& relation = catalogue_.relation(catalogue_[rule].relation);
      last_resorts += std::holds_alternative<Combination>(relation) && arity(relation) > 2 ? 1 : 0;
      members += length(catalogue_.scopes_of(rule));
    }
    // Far more than it takes to find every constraint one by one.
    const auto most = 1000 + (20 * members) + (4 * beliefs_.priors().pair_count());
    if (last_resorts > kMostLastResorts || length(transcript_) > most) return Stage::kInexpressible;
    return Stage::kAsking;
  }

  [[nodiscard]] int remaining(const Situation& situation, const Members& members) const {
    int questions = 1 + full_rows_wanted() + estimate_search(situation);
    for (const int rule : settings_.thorough ? beliefs_.adopted() : std::vector<int>{}) {
      questions += members.unconfirmed_count(rule);
    }
    return questions;
  }

  RuleSettings settings_;
  Catalogue catalogue_;
  Proposer proposer_;
  /// The examples, and then the questions.
  Transcript transcript_;
  int examples_;
  Beliefs beliefs_;
  DeadEnds dead_ends_;
};

}  // namespace

std::unique_ptr<Interviewer> ask_about_rules(const Schema& schema, const Transcript& examples,
                                             const RuleSettings& settings) {
  return std::make_unique<RuleInterviewer>(schema, examples, settings);
}

}  // namespace ruleseer::interview
