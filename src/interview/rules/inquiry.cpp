#include "interview/rules/inquiry.hpp"

#include <algorithm>
#include <set>

#include "base/information.hpp"
#include "base/order.hpp"
#include "interview/rules/clues.hpp"
#include "interview/rules/constants.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kRounds = 3;
constexpr int kSupportToSpread = 3;
// After so many, a pair that a comparison explains gets no second look.
constexpr int kPairsLookedAt = 8;
constexpr int kPuzzlingRejections = 8;
constexpr int kMostDeferred = 60;
constexpr int kMembersPerExemption = 10;
constexpr int kMostMembers = 20'000;
constexpr int kLargestQuickBoard = 256;
constexpr int kMostOpenClues = 30'000;
constexpr double kLeastChance = 0x1p-24;
constexpr double kFairChance = 0x1p-11;
constexpr int kMostUnsure = 3;

}  // namespace

// The model suggests hypotheses, priors and an error rate, which in turn may change the model.
Inquiry::Inquiry(Hypotheses& hypotheses, int examples, double error_rate, std::uint64_t seed,
                 Breakable& breakable)
    : hypotheses_(hypotheses), examples_(examples), seed_(mix(seed)), breakable_(breakable) {
  hypotheses.rewind(length(transcript()));
  const double expected = std::max(error_rate, kLeastErrorRate);
  believe(prior_bits(hypotheses, {}), expected);
  for (int round = 0; round < kRounds; ++round) {
    const Rules before = established();
    const int known = hypotheses.size();
    const double revised = revised_error_rate(expected);
    suggest();
    const auto is_clue = [&](int rule) { return hypotheses.kind(rule) != 0; };
    if (round == 0 && hypotheses.size() == known && revised == expected &&
        std::ranges::none_of(before, is_clue))
      break;
    believe(prior_bits(hypotheses, before), revised);
    if (hypotheses.size() == known && established() == before) break;
  }
}

void Inquiry::believe(std::vector<double> prior, double error_rate) {
  beliefs_.emplace(hypotheses_, std::move(prior), error_rate);
  conflicts_ = find_conflicts(hypotheses_, *beliefs_);
}

Rules Inquiry::established() const {
  Rules rules = model();
  std::erase_if(rules, [&](int rule) {
    const std::vector<int> support = beliefs_->support(rule);
    if (support.size() != 1) return support.empty();
    const Exchange& only = transcript()[support[0]];
    return !only.sure && filled_cells(only.row).size() > 2;
  });
  return rules;
}

double Inquiry::revised_error_rate(double expected) const {
  // The expected rate weighs as much as the answers in which it would make one slip.
  const double weight = std::max(1 / expected, 30.0);
  const auto slips = std::ranges::count_if(conflicts_, [&](const Conflict& conflict) {
    return conflict.exchange >= examples_ && conflict.lead <= 0;
  });
  if (slips == 0 && length(transcript()) - examples_ < weight) return expected;
  return std::clamp((static_cast<double>(slips) + (expected * weight)) /
                        (length(transcript()) - examples_ + weight),
                    std::max(expected / 4, kLeastErrorRate), std::max(expected, kHighestErrorRate));
}

void Inquiry::suggest() {
  int pairs = 0;
  for (const int rule : established()) {
    if (hypotheses_.kind(rule) == 0) {
      suggest_exemptions(rule);
      continue;
    }
    const ScopeView cells = hypotheses_.constraints(rule)[0].cells;
    if (cells.size() != 2) continue;
    if (++pairs <= kPairsLookedAt)
      hypotheses_.look_at(restricted_to(Row(board().width(), Value(0)), cells), false);
    if (length(beliefs_->support(rule)) >= kSupportToSpread) hypotheses_.spread(rule);
  }
  for (const Conflict& conflict : conflicts_) {
    const int cells = length(filled_cells(conflict.row));
    if (transcript()[conflict.exchange].answer != Answer::kNo || conflict.lead <= 0) continue;
    if (cells == 2) hypotheses_.look_at(conflict.row, false);
    // The candidates have all that can be said of the whole board.
    if (cells > 0 && (cells < board().width() || cells <= 4) && conflict.is_credible &&
        !smaller_part(conflict.row, transcript()))
      hypotheses_.look_at(conflict.row, true);
  }
  if (const std::optional<Row> row = puzzling_row();
      row && std::ranges::count(*row, kBlank) > 0 && !smaller_part(*row, transcript()))
    hypotheses_.look_at(*row, true);
  suggest_deferring();
}

std::optional<Row> Inquiry::puzzling_row() const {
  std::vector<int> rejections;
  for (int exchange = 0; exchange < length(transcript()); ++exchange) {
    if (beliefs_->is_unexplained(exchange)) rejections.push_back(exchange);
  }
  for (const int rule : model()) {
    if (hypotheses_.is_dear(rule))
      std::ranges::copy(beliefs_->support(rule), std::back_inserter(rejections));
  }
  std::erase_if(rejections, [&](int exchange) {
    const auto conflict = std::ranges::find(conflicts_, exchange, &Conflict::exchange);
    return conflict != conflicts_.end() && conflict->lead <= 0;
  });
  if (length(rejections) < kPuzzlingRejections) return std::nullopt;
  return transcript()[std::ranges::min(rejections, {},
                                       [&](int exchange) {
                                         return std::pair(
                                             filled_cells(transcript()[exchange].row).size(),
                                             exchange);
                                       })]
      .row;
}

/// Some people judge only full rows. Then rules that an accepted part breaks may hold all the same.
void Inquiry::suggest_deferring() {
  std::vector<double> scores(hypotheses_.size());
  for (int exchange = 0; exchange < length(transcript()); ++exchange) {
    const auto& [row, answer, sure] = transcript()[exchange];
    if (answer == Answer::kUnsure || std::ranges::count(row, kBlank) > 0) continue;
    const double bits = beliefs_->answer_bits() * (answer == Answer::kYes ? -1 : 1);
    bits::for_each(hypotheses_.broken_by(exchange), [&](int rule) { scores[rule] += bits; });
  }
  std::vector<std::pair<double, int>> likeliest;
  for (int rule = 0; hypotheses_.is_candidate(rule); ++rule) {
    const double bits = hypotheses_.bits(rule) + kWaitingBits - scores[rule];
    if (bits < 0 && hypotheses_.acceptances(rule) > 0) likeliest.emplace_back(bits, rule);
  }
  std::ranges::sort(likeliest);
  likeliest.resize(std::min({length(likeliest), kMostDeferred, hypotheses_.attention() / 10}));
  for (const auto& [bits, rule] : likeliest) hypotheses_.defer(rule);
}

/// The rule without the members that were accepted when they alone were broken.
void Inquiry::suggest_exemptions(int rule) {
  if (hypotheses_.acceptances(rule) == 0 || !hypotheses_.is_candidate(rule)) return;
  const Constraints constraints = hypotheses_.constraints(rule);
  if (const auto& measure = constraints[0].rule->measure();
      measure && (measure->relation().needs_anchor_cell() || measure->relation().each_value))
    return;
  std::set<Scope> exempt;
  for (const Conflict& conflict : conflicts_) {
    const Exchange& exchange = transcript()[conflict.exchange];
    if (exchange.answer != Answer::kYes || conflict.lead <= 0) continue;
    const Scopes broken = broken_members(constraints, exchange.row, board(), 2);
    if (broken.size() == 1) exempt.insert(broken[0]);
  }
  Scopes kept = members(constraints, kMostMembers);
  const int count = length(kept);
  // A family with many exceptions is no family.
  if (exempt.empty() || count == kMostMembers || count < kMembersPerExemption * length(exempt))
    return;
  std::erase_if(kept, [&](const Scope& member) { return exempt.contains(member); });
  hypotheses_.narrow(rule, std::move(kept), length(exempt) * (kExemptionBits + choice_bits(count)));
}

const std::vector<Open>& Inquiry::likely() const {
  if (!likely_) likely_ = list_open(kFairChance, false);
  return *likely_;
}

std::vector<Open> Inquiry::open() const { return list_open(kLeastChance, true); }

std::vector<Open> Inquiry::list_open(double least, bool skips_implied) const {
  Rules regular = model();
  std::erase_if(regular, [&](int rule) { return !hypotheses_.is_candidate(rule); });
  const double most_bits = -log2_of(least);
  const double clue_bits = log2_of(std::max(hypotheses_.pair_count(), 16) / kMissedClues);
  const auto is_due = [&](int rule) {
    return (hypotheses_.is_essential(rule) && hypotheses_.acceptances(rule) == 0) ||
           (hypotheses_.kind(rule) != 0 && beliefs_->bits(rule) < clue_bits);
  };
  Random numbers = random(~0ULL);
  std::vector<std::pair<double, int>> likeliest;
  for (int rule = 0; rule < hypotheses_.size(); ++rule) {
    const double bits =
        beliefs_->bits(rule) - hypotheses_.bits(rule) + hypotheses_.bits_beside(rule, regular);
    // Odds that are close come in a random order.
    if (is_due(rule) || (bits < most_bits && hypotheses_.kind(rule) == 0))
      likeliest.emplace_back(bits + (numbers.uniform() / 4), rule);
  }
  std::ranges::sort(likeliest);

  // Most of what the model implies, its families imply, and they change less often.
  const Keeper of_regular = keeper(regular);
  const Keeper of_model = keeper(model());
  const std::uint64_t regular_key = key_of(regular);
  int tries_left = 3 * hypotheses_.attention();
  int rules_left = hypotheses_.attention();
  const bool is_large = board().width() > kLargestQuickBoard;
  int clues_left = is_large ? kMostOpenClues / 3 : kMostOpenClues;
  // Someone who sees further ahead than a keeper says no to more rows for the model's sake.
  Rules far_sighted = model();
  std::erase_if(far_sighted, [&](int rule) { return beliefs_->sight(rule) <= kShortSight; });
  const auto is_lost = [&](RowView row) {
    return std::ranges::any_of(far_sighted, [&](int rule) {
      const int blanks = hypotheses_.doom(rule, row).blanks;
      return blanks > 0 && blanks <= beliefs_->sight(rule);
    });
  };
  Row row(board().width(), kBlank);
  const auto is_implied = [&](int rule) {
    if (is_due(rule)) {
      const Constraint& clue = hypotheses_.constraints(rule)[0];
      const bool implied = !of_model.provoke(clue, clue.cells, row, numbers) || is_lost(row);
      for (const Variable cell : clue.cells) row[cell] = kBlank;
      return implied;
    }
    if (!can_break(rule, of_regular, regular_key)) return true;
    if (far_sighted.empty()) return false;
    const std::optional<Row> sample = find_witness(rule, of_regular, numbers);
    return !sample || is_lost(*sample);
  };
  std::vector<Open> found;
  for (const auto& [bits, rule] : likeliest) {
    const bool due = is_due(rule);
    int& left = due ? clues_left : rules_left;
    const bool is_checked = skips_implied || (due && !is_large);
    if (left == 0 || (!due && tries_left-- <= 0) || (is_checked && is_implied(rule))) continue;
    --left;
    found.push_back({rule, 1 / (1 + exp2_of(bits)), due});
  }
  return found;
}

Keeper Inquiry::keeper(const Rules& rules) const {
  Keeper keeper(board(), true);
  for (const int rule : rules) keeper.keep(hypotheses_.constraints(rule));
  return keeper;
}

std::uint64_t Inquiry::key_of(const Rules& rules) const {
  std::uint64_t key = 0;
  for (const int rule : rules) key = mix(key + hypotheses_.name(rule) + 1);
  return key;
}

std::optional<Row> Inquiry::find_witness(int rule, const Keeper& keeper, Random& numbers) const {
  const Constraints target = hypotheses_.constraints(rule);
  const bool is_small =
      !target.empty() && length(target[0].cells) * board().values.size() <= kMostChoicesSolved;
  return keeper.witness(target, numbers, is_small ? kWorkForAWitness : 0);
}

// Whether a search fails must not depend on the turn, since it is remembered.
bool Inquiry::can_break(int rule, const Keeper& keeper, std::uint64_t kept) const {
  const auto [known, is_new] = breakable_.try_emplace(mix(kept) + hypotheses_.name(rule));
  Random same_each_turn(known->first);
  if (is_new) known->second = find_witness(rule, keeper, same_each_turn).has_value();
  return known->second;
}

std::optional<Row> Inquiry::witness(int rule, const Rules& kept) const {
  const Keeper keeping = keeper(kept);
  if (!can_break(rule, keeping, key_of(kept))) return std::nullopt;
  const std::uint64_t key = mix(key_of(kept)) + hypotheses_.name(rule);
  for (Random numbers : {random(key), Random(key)}) {
    if (auto row = find_witness(rule, keeping, numbers)) return row;
  }
  return std::nullopt;
}

bool Inquiry::is_askable(RowView row) const {
  const int cells = length(filled_cells(row));
  const auto is_alike = [&](const Exchange& exchange) {
    return exchange.answer == Answer::kUnsure && is_part_of(row, exchange.row) &&
           length(filled_cells(exchange.row)) <= cells + 1;
  };
  return std::ranges::count_if(transcript(), is_alike) < kMostUnsure;
}

int Inquiry::times_asked(const Row& row) const {
  return static_cast<int>(std::ranges::count(transcript(), row, &Exchange::row));
}

int Inquiry::most_cells() const {
  const int halvings = std::clamp(unsure_streak(transcript()) - 1, 0, 12);
  return std::max(board().width() >> halvings, 2);
}

}  // namespace ruleseer::interview
