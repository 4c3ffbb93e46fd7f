#include "interview/rules/conflicts.hpp"

#include <algorithm>

#include "interview/rules/constants.hpp"

namespace ruleseer::interview {
namespace {

// Shrinking a larger row in vain takes many questions, so it must be rejected itself.
constexpr int kSmallRow = 10;
constexpr int kMostUnsure = 3;

int votes(const Exchange& exchange) { return exchange.sure ? kSureAnswers : 1; }

Conflict of_rejection(int index, const Transcript& transcript, const Beliefs& beliefs) {
  const Row& row = transcript[index].row;
  int lead = 0;
  int larger = 0;
  bool was_accepted = false;
  for (int other = 0; other < length(transcript); ++other) {
    const Exchange& exchange = transcript[other];
    if (!is_part_of(row, exchange.row)) continue;
    if (exchange.answer == Answer::kYes) lead -= votes(exchange);
    was_accepted = was_accepted || exchange.answer == Answer::kYes;
    if (beliefs.is_unexplained(other)) (exchange.row == row ? lead : larger) += votes(exchange);
  }
  // A larger row may have been rejected for its other cells, so it cannot outvote a "yes".
  if (was_accepted || length(filled_cells(row)) > kSmallRow) larger = 0;
  return {index, row, lead * beliefs.answer_bits(),
          (lead + larger) * beliefs.answer_bits() >= kCredibleBits};
}

Conflict of_acceptance(int index, Row part, const Transcript& transcript, const Beliefs& beliefs) {
  int lead = 0;
  for (const Exchange& exchange : transcript) {
    if (exchange.answer == Answer::kYes && is_part_of(part, exchange.row)) lead += votes(exchange);
    if (exchange.answer == Answer::kNo && is_part_of(exchange.row, transcript[index].row))
      lead -= votes(exchange);
  }
  return {index, std::move(part), lead * beliefs.answer_bits()};
}

}  // namespace

std::vector<Conflict> find_conflicts(const Hypotheses& hypotheses, const Beliefs& beliefs) {
  const Transcript& transcript = hypotheses.transcript();
  std::vector<Conflict> conflicts;
  for (int index = length(transcript) - 1; index >= 0; --index) {
    if (beliefs.is_unexplained(index))
      conflicts.push_back(of_rejection(index, transcript, beliefs));
    const auto broken = std::ranges::find_if(
        beliefs.model(), [&](int rule) { return hypotheses.breaks(rule, index); });
    if (transcript[index].answer != Answer::kYes || broken == beliefs.model().end()) continue;
    const Row& row = transcript[index].row;
    const Scopes members =
        broken_members(hypotheses.constraints(*broken), row, hypotheses.board(), 1);
    conflicts.push_back(of_acceptance(index, restricted_to(row, members[0]), transcript, beliefs));
  }
  return conflicts;
}

std::optional<Row> smaller_part(const Row& rejected, const Transcript& transcript) {
  const Scope cells = filled_cells(rejected);
  const int count = length(cells);
  for (int run = (count + 1) / 2; count > 1; run = (run + 1) / 2) {
    for (int first = 0; first < count; first += run) {
      Row part = rejected;
      for (int at = first; at < std::min(first + run, count); ++at) part[cells[at]] = kBlank;
      int unsure = 0;
      const auto settles = [&](const Exchange& exchange) {
        if (exchange.answer == Answer::kYes) return is_part_of(part, exchange.row);
        return exchange.row == part && (exchange.answer == Answer::kNo || ++unsure == kMostUnsure);
      };
      if (std::ranges::none_of(transcript, settles)) return part;
    }
    if (run == 1) break;
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
