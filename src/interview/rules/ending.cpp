#include "interview/rules/ending.hpp"

#include <algorithm>

#include "interview/full_row.hpp"
#include "interview/rules/mystery.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kFullRows = 3;
// Forbidding combinations one by one is no way to state a rule, unless all can be tried.
constexpr int kMostLastResorts = 2;
// An interview goes on past this many rejections that nothing explains, to find the other rules.
constexpr int kMostUnsolved = 1;
// Conflicts are allowed beyond the expected slips, and more while rules are still being found.
constexpr int kConflictsUnderWay = 25;
constexpr int kConflictsAtEnd = 3;
constexpr int kConfirmedIfUnsatisfiable = 16;

}  // namespace

Stage reason_to_stop(const Inquiry& inquiry, double error_rate) {
  const auto& [catalogue, proposer, transcript, examples, beliefs] = inquiry;
  if (unsure_streak(transcript) >= kLongestUnsureStreak) return Stage::kUnanswered;
  if (count_unsolved(beliefs, transcript) > kMostUnsolved) return Stage::kInexpressible;
  const double slips = ((1.5 * error_rate) + 0.05) * length(transcript);
  if (beliefs.conflicts(examples, length(transcript)) > kConflictsUnderWay + slips) {
    return Stage::kInconsistent;
  }
  int last_resorts = 0;
  std::int64_t members = 0;
  for (const int rule : beliefs.adopted()) {
    const Relation& relation = catalogue.relation(catalogue[rule].relation);
    last_resorts += std::holds_alternative<Combination>(relation) && arity(relation) > 2 &&
                            !is_small_table(arity(relation), catalogue.schema())
                        ? 1
                        : 0;
    members += length(catalogue.scopes_of(rule));
  }
  // Far more than it takes to find every constraint one by one.
  const std::int64_t most = 1000 + (20 * members) + (4LL * beliefs.priors().pair_count());
  return last_resorts > kMostLastResorts || inquiry.answers() > most ? Stage::kInexpressible
                                                                     : Stage::kAsking;
}

int full_rows_wanted(const Transcript& transcript) {
  int wanted = kFullRows;
  for (const Exchange& exchange : transcript) {
    const bool is_full = std::ranges::find(exchange.row, kBlank) == exchange.row.end();
    if (is_full && exchange.answer == Answer::kYes) --wanted;
  }
  return std::max(wanted, 0);
}

Turn wind_up(const Situation& situation, const Members& members, double error_rate) {
  const Beliefs& beliefs = situation.beliefs();
  const Transcript& transcript = situation.transcript();
  if (count_unsolved(beliefs, transcript) > 0) return {Stage::kInexpressible};
  if (beliefs.conflicts(0, length(transcript)) >
      kConflictsAtEnd + (3 * error_rate * length(transcript))) {
    return {Stage::kInconsistent};
  }
  std::vector<Rule> rules;
  for (const int rule : beliefs.adopted()) rules.push_back(situation.catalogue().rule(rule));
  const int wanted = full_rows_wanted(transcript);
  Random random = situation.random(~3ULL);
  for (int tried = 0; tried < kFullRows && wanted > 0; ++tried) {
    auto [row, impossible] = draw_full_row(situation.catalogue().schema(), rules, random);
    if (impossible) {
      // More likely than not, some family was inferred from too few members.
      std::optional<Question> question = members.confirm(kConfirmedIfUnsatisfiable);
      if (!question) return {Stage::kUnsatisfiable};
      return {Stage::kAsking, std::move(question), 1 + wanted};
    }
    if (row.empty() || length(row) > situation.most_cells()) break;
    if (situation.was_asked(row)) continue;
    return {Stage::kAsking, Question{std::move(row), Purpose::kVerify, {}}, wanted};
  }
  return {Stage::kFinished};
}

}  // namespace ruleseer::interview
