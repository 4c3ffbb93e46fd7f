#include "interview/rules/mystery.hpp"

#include <algorithm>
#include <cmath>

#include "interview/rules/distinguish.hpp"

namespace ruleseer::interview {
namespace {

constexpr double kCredibleBits = 9;
constexpr int kSmallRow = 10;
// Below these odds against a slip, the candidates are tested along with others, not on their own.
constexpr double kWorthNarrowing = 0.3;
constexpr double kWorthSuspecting = 0.01;
// A row is not asked for ever when its answers alternate.
constexpr int kMostRepeats = 12;

}  // namespace

Mystery::Mystery(const Beliefs& beliefs, const Transcript& transcript, const Rejection& rejection)
    : row_(transcript[rejection.exchange].row),
      transcript_(transcript),
      needed_lead_(static_cast<int>(std::ceil(kCredibleBits / beliefs.answer_bits()))) {
  int repeats = 0;
  int larger = 0;
  for (const Rejection& other : beliefs.rejections()) {
    const Exchange& exchange = transcript[other.exchange];
    if (other.explanations > 0 || !is_part_of(row_, exchange.row)) continue;
    (exchange.row == row_ ? repeats : larger) += exchange.sure ? needed_lead_ : 1;
  }
  int accepted = 0;
  for (const Exchange& exchange : transcript) {
    if (exchange.answer == Answer::kYes && is_part_of(row_, exchange.row)) ++accepted;
  }
  // A larger row may have been rejected for its other cells, so it cannot outvote a "yes".
  own_lead_ = repeats - accepted;
  lead_ = own_lead_ + (accepted > 0 ? 0 : larger);
  // Shrinking a large row in vain takes many questions, so it must be rejected itself, once more.
  if (length(filled_cells(row_)) <= kSmallRow) return;
  lead_ = own_lead_;
  ++needed_lead_;
}

std::optional<Row> Mystery::smaller(const Situation* asking) const {
  const Scope cells = filled_cells(row_);
  const int count = length(cells);
  for (int run = (count + 1) / 2; count > 1; run = (run + 1) / 2) {
    for (int first = 0; first < count; first += run) {
      Row part = row_;
      for (int at = first; at < std::min(first + run, count); ++at) part[cells[at]] = kBlank;
      const auto covers = [&](const Exchange& exchange) {
        return exchange.answer == Answer::kYes && is_part_of(part, exchange.row);
      };
      if (std::ranges::any_of(transcript_, covers)) continue;
      if (asking == nullptr || (asking->is_askable(part) && !asking->was_asked(part))) return part;
    }
    if (run == 1) break;
  }
  return std::nullopt;
}

int count_unsolved(const Beliefs& beliefs, const Transcript& transcript) {
  std::vector<Row> rows;
  for (const Rejection& rejection : beliefs.rejections()) {
    const Row& row = transcript[rejection.exchange].row;
    if (rejection.explanations > 0 || std::ranges::count(rows, row) > 0) continue;
    if (Mystery(beliefs, transcript, rejection).is_unsolved()) rows.push_back(row);
  }
  return length(rows);
}

std::optional<Question> investigate(Situation& situation) {
  const Beliefs& beliefs = situation.beliefs();
  const Transcript& transcript = situation.transcript();
  for (int index = length(beliefs.rejections()) - 1; index >= 0; --index) {
    const Rejection& rejection = beliefs.rejections()[index];
    if (rejection.explanations > 0) continue;
    const Row& row = transcript[rejection.exchange].row;
    const std::vector<Rival> explanations = beliefs.explanations_of(rejection);
    double odds = 0;
    for (const Rival& explanation : explanations) odds += explanation.odds;
    const Mystery mystery(beliefs, transcript, rejection);
    if (odds > kWorthNarrowing) {
      const bool is_located = filled_cells(row).size() <= 2 || !mystery.smaller();
      if (auto question = narrow_down(situation, row, explanations, is_located)) return question;
    }
    for (const Rival& explanation : explanations) {
      if (explanation.odds > kWorthSuspecting) situation.suspect(explanation);
    }

    if (mystery.is_dismissed() || mystery.is_unsolved()) continue;
    if (const std::optional<Row> part =
            mystery.is_credible() ? mystery.smaller(&situation) : std::nullopt) {
      return Question{.row = *part, .purpose = Purpose::kLocate, .focus = filled_cells(*part)};
    }
    const auto is_same = [&](const Exchange& exchange) { return exchange.row == row; };
    if (std::ranges::count_if(transcript, is_same) < kMostRepeats && situation.is_askable(row)) {
      return Question{.row = row, .purpose = Purpose::kRecheck, .focus = filled_cells(row)};
    }
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
