#include "interview/rules/rule_interviewer.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "interview/rules/distinguish.hpp"
#include "interview/rules/ending.hpp"
#include "interview/rules/explore.hpp"
#include "interview/rules/mystery.hpp"
#include "interview/rules/summary.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kAnswersPerCheckpoint = 12;
constexpr int kBafflingAnswers = 4;
// A larger catalogue takes too long to copy.
constexpr int kMostCandidatesCopied = 150'000;

/// Whether the latest answers are all a "no" that no adopted rule explains.
bool is_baffled(const Situation& situation) {
  const std::vector<Rejection>& rejections = situation.beliefs().rejections();
  if (length(rejections) < kBafflingAnswers) return false;
  const auto latest = std::span(rejections).last(kBafflingAnswers);
  return latest[0].exchange == length(situation.transcript()) - kBafflingAnswers &&
         std::ranges::count(latest, 0, &Rejection::explanations) == kBafflingAnswers;
}

/// Doubts about what was found come before the search for more.
std::optional<Question> choose(Situation& situation, const Members& members, bool thorough) {
  if (auto question = members.recheck()) return question;
  // A rule cannot be tested while one that is missing rejects every question about it.
  if (auto question = is_baffled(situation) ? investigate(situation) : std::nullopt)
    return question;
  const std::vector<int>& adopted = situation.beliefs().adopted();
  for (int newest = length(adopted) - 1; newest >= 0; --newest) {
    if (auto question = challenge(situation, adopted[newest])) return question;
  }
  if (auto question = investigate(situation)) return question;
  if (auto question = members.confirm()) return question;
  if (auto question = explore(situation)) return question;
  return thorough ? members.confirm(std::numeric_limits<int>::max()) : std::nullopt;
}

/// Adds a harmless cell to a row that was asked before, since people repeat their own slips. A
/// question whose point is to have exactly those cells is left alone.
void vary(const Situation& situation, Question& question) {
  constexpr int kTries = 20;
  if (question.purpose == Purpose::kRecheck || question.purpose == Purpose::kLocate) return;
  Row& row = question.row;
  Random random = situation.random(~2ULL);
  for (int tried = 0; tried < kTries && situation.was_asked(row); ++tried) {
    const auto cell = Variable(random.below(length(row)));
    if (row[cell] != kBlank) continue;
    row[cell] = random.pick(situation.catalogue().schema().domain(cell));
    if (!situation.guard().keeps(row, cell) || situation.was_asked(row)) row[cell] = kBlank;
  }
}

class RuleInterviewer : public Interviewer {
 public:
  RuleInterviewer(const Schema& schema, const Transcript& examples, const RuleSettings& settings)
      : settings_(settings), inquiry_(schema, examples, settings.error_rate) {}

  void hear(const Exchange& exchange) override {
    if (inquiry_.answers() % kAnswersPerCheckpoint == 0 &&
        inquiry_.catalogue.size() <= kMostCandidatesCopied) {
      checkpoints_[1] = std::move(checkpoints_[0]);
      checkpoints_[0] = std::make_unique<Inquiry>(inquiry_);
    }
    inquiry_.hear(exchange);
  }

  std::optional<int> rewind(int most) override {
    for (std::unique_ptr<Inquiry>& checkpoint : checkpoints_) {
      if (!checkpoint || checkpoint->answers() > most) continue;
      std::destroy_at(&inquiry_);
      std::construct_at(&inquiry_, std::move(*checkpoint));
      checkpoints_ = {};
      dead_ends_ = {};
      return inquiry_.answers();
    }
    return std::nullopt;
  }

  Turn turn() override {
    const Stage stage = reason_to_stop(inquiry_, settings_.error_rate);
    if (stage != Stage::kAsking) return {stage};
    Situation situation = present();
    const Members members(situation);
    std::optional<Question> question = choose(situation, members, settings_.thorough);
    if (!question) return wind_up(situation, members, settings_.error_rate);
    vary(situation, *question);
    int remaining = 1 + full_rows_wanted(inquiry_.transcript) + estimate_search(situation);
    for (const int rule : inquiry_.beliefs.adopted()) {
      remaining += settings_.thorough ? members.unconfirmed_count(rule) : 0;
    }
    return {Stage::kAsking, std::move(question), remaining};
  }

  std::vector<Rule> rules() override {
    Situation situation = present();
    return state_rules(situation, Members(situation));
  }

 private:
  Situation present() {
    return {inquiry_.catalogue, inquiry_.beliefs, inquiry_.transcript, dead_ends_, settings_.seed};
  }

  RuleSettings settings_;
  Inquiry inquiry_;
  /// Recent states of the inquiry, the latest first.
  std::array<std::unique_ptr<Inquiry>, 2> checkpoints_;
  DeadEnds dead_ends_;
};

}  // namespace

std::unique_ptr<Interviewer> ask_about_rules(const Schema& schema, const Transcript& examples,
                                             const RuleSettings& settings) {
  return std::make_unique<RuleInterviewer>(schema, examples, settings);
}

}  // namespace ruleseer::interview
