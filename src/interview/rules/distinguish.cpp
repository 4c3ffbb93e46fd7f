// Questions that tell apart the explanations of a "no".

#include <algorithm>

#include "base/information.hpp"
#include "interview/rows/draft.hpp"
#include "interview/rules/constants.hpp"
#include "interview/rules/questions.hpp"

namespace ruleseer::interview {
namespace {

constexpr int kRivalsExamined = 40;
constexpr int kWitnesses = 4;
// Below these odds against a slip, the explanations of a "no" are not worth telling apart.
constexpr double kWorthNarrowing = 0.3;
constexpr double kLeastInformation = 0.05;
// A row is not asked for ever when its answers alternate.
constexpr int kMostRepeats = 12;
// A question may tell this share less for each cell that it saves.
constexpr double kCellCost = 0.004;
constexpr double kLeastRisk = 2e-4;
constexpr int kTrials = 12;
constexpr double kGoodEnough = 0.6;

double entropy(double chance) {
  return (-chance * log2_of(chance)) - ((1 - chance) * log2_of(1 - chance));
}

/// Looks for the row whose answer says most about which one of some rivals holds.
class Contest {
 public:
  /// The rivals come likeliest first. Rows keep the rules in `kept`.
  Contest(const Inquiry& inquiry, const Rivals& rivals, Rules kept)
      : inquiry_(inquiry),
        hypotheses_(inquiry.hypotheses()),
        kept_(std::move(kept)),
        keeper_(inquiry.keeper(kept_)),
        draft_(inquiry.board()),
        random_(inquiry.random(~1ULL)) {
    double total = 0;
    int rules_left = hypotheses_.attention();
    Bitset is_rival(hypotheses_.size());
    for (const Rival& rival : rivals) {
      if (rival.rule != Rival::kNothing && hypotheses_.kind(rival.rule) == 0 && rules_left-- <= 0)
        continue;
      total += rival.odds;
      if (rival.rule != Rival::kNothing) rivals_.push_back(rival);
    }
    for (auto& [rule, share] : rivals_) {
      draft_.watch(hypotheses_.constraints(rule), {.gain = share /= total});
      bits::set(is_rival.words(), rule);
    }
    for (const auto& [rule, chance, is_due] : inquiry.likely()) {
      if (chance > kLeastRisk && !is_rival.test(rule))
        draft_.watch(hypotheses_.constraints(rule), {.risk = chance});
    }
  }

  void consider(const Row& row) {
    draft_.become(row);
    Stakes stakes = draft_.stakes();
    if (draft_.filled() == 0 || draft_.filled() > std::max(inquiry_.most_cells(), 2)) return;
    for (int index = 0; index < std::min(length(rivals_), kRivalsExamined); ++index) {
      const auto [rule, share] = rivals_[index];
      const int sight = draft_.breaks(index) ? 0 : inquiry_.beliefs().sight(rule);
      const Doom doom = sight > 0 ? hypotheses_.doom(rule, row) : Doom();
      if (doom.blanks > 0) stakes.gain += doom.blanks <= sight ? share : share / 2;
    }
    double score = information(stakes, draft_.filled());
    if (score <= best_score_ || !inquiry_.is_askable(row)) return;
    score /= 1 + inquiry_.times_asked(row);
    if (score <= best_score_) return;
    best_score_ = score;
    best_ = row;
  }

  /// Parts of a rejected row.
  void try_parts(const Row& rejected) {
    grow_rows([&](int rule, Row& row) {
      const Scopes broken =
          broken_members(hypotheses_.constraints(rule), rejected, inquiry_.board(), kTrials);
      for (const Variable cell : broken.empty() ? Scope() : random_.pick(broken))
        row[cell] = rejected[cell];
    });
  }

  /// Rows that break one rival after another; and if none of those will do, rows that keep a rival
  /// and are then improved cell by cell.
  void try_fresh_rows() {
    grow_rows([&](int rule, Row& row) {
      keeper_.provoke(hypotheses_.constraints(rule), row, random_, kTrials);
    });
    const int trials = std::clamp(hypotheses_.attention() / 100, 1, kTrials);
    const Row blank(inquiry_.board().width(), kBlank);
    for (int trial = 0; trial < trials && !is_good_enough(); ++trial) {
      draft_.become(blank);
      const std::optional<int> rule = draw_unbroken();
      if (!rule) return;
      const Keeper keeper = inquiry_.keeper(with(kept_, *rule));
      Row row = blank;
      if (!keeper.fill(row, random_)) row = keeper.full_row(random_, kWorkForAWitness).row;
      if (row.empty()) continue;
      consider(row);
      draft_.polish(keeper_, blank, std::bind_front(&Contest::information, this), random_);
      consider(Row(draft_.row()));
    }
  }

  [[nodiscard]] bool is_good_enough() const {
    return best_score_ > kGoodEnough * (1 - entropy(inquiry_.beliefs().error_rate()));
  }
  [[nodiscard]] double best_score() const { return best_score_; }
  [[nodiscard]] const std::optional<Row>& best() const { return best_; }

 private:
  /// What the answer says about the rivals, in bits, less a little for each filled cell.
  [[nodiscard]] double information(const Stakes& stakes, int filled) const {
    const double slip = inquiry_.beliefs().error_rate();
    const double broken = std::clamp(stakes.gain, 0.0, 1.0);
    const double risk = std::max(stakes.risk, 0.0);
    const double stray_no = slip + ((1 - (2 * slip)) * risk / (1 + risk));
    return (entropy((broken * (1 - slip)) + ((1 - broken) * stray_no)) - (broken * entropy(slip)) -
            ((1 - broken) * entropy(stray_no))) /
           (1 + (kCellCost * filled));
  }

  template <class Extend>
  void grow_rows(const Extend& extend) {
    constexpr int kMostSteps = 40;
    constexpr int kMostCells = 600;
    for (int trial = 0, cells = 0; trial < kTrials && cells < kMostCells; ++trial) {
      Row row(inquiry_.board().width(), kBlank);
      draft_.become(row);
      for (int step = 0; step < kMostSteps && draft_.stakes().gain < 0.6; ++step) {
        const std::optional<int> rule = draw_unbroken();
        if (!rule || draft_.stakes().risk > 1 || draft_.filled() == length(row)) break;
        extend(*rule, row);
        if (row != draft_.row()) consider(row);
      }
      cells += draft_.filled();
    }
  }

  std::optional<int> draw_unbroken() {
    double left = 0;
    for (int index = 0; index < length(rivals_); ++index)
      left += draft_.breaks(index) ? 0 : rivals_[index].odds;
    left *= random_.uniform();
    for (int index = 0; index < length(rivals_); ++index) {
      if (!draft_.breaks(index) && (left -= rivals_[index].odds) <= 0) return rivals_[index].rule;
    }
    return std::nullopt;
  }

  const Inquiry& inquiry_;
  const Hypotheses& hypotheses_;
  Rules kept_;
  Keeper keeper_;
  /// With their shares of the odds, in the order in which they are watched.
  Rivals rivals_;
  Draft draft_;
  Random random_;
  std::optional<Row> best_;
  double best_score_ = 1e-6;
};

double total_odds(const Rivals& rivals) {
  double total = 0;
  for (const Rival& rival : rivals) total += rival.odds;
  return total;
}

/// Rows on which the rule and a rival differ, or none if such rivals are unlikely.
std::vector<Row> doubts_about(const Inquiry& inquiry, int rule, const Rivals& rivals,
                              Doubts doubts) {
  const double least = doubts == Doubts::kAny ? 0 : kDoubt;
  const Rules others = without(inquiry.model(), rule);
  double unexamined = total_odds(rivals);
  double doubt = 0;
  std::vector<Row> witnesses;
  for (const Rival& rival : std::span(rivals).first(std::min(length(rivals), kRivalsExamined))) {
    if (doubt + unexamined < least || (doubt > least && length(witnesses) >= kWitnesses)) break;
    unexamined -= rival.odds;
    std::optional<Row> row = inquiry.witness(rule, with(others, rival.rule));
    if (!row && doubts != Doubts::kTooStrict && rival.rule != Rival::kNothing)
      row = inquiry.witness(rival.rule, inquiry.model());
    if (!row) continue;
    doubt += rival.odds;
    witnesses.push_back(std::move(*row));
  }
  return doubt < least ? std::vector<Row>() : witnesses;
}

Question ask_about(Row row, Purpose purpose) {
  Scope focus = filled_cells(row);
  return {std::move(row), purpose, std::move(focus)};
}

}  // namespace

std::optional<Question> challenge(const Inquiry& inquiry, int rule, Doubts doubts) {
  Rivals rivals = inquiry.beliefs().rivals_of(rule);
  const std::vector<Row> witnesses = doubts_about(inquiry, rule, rivals, doubts);
  if (witnesses.empty()) return std::nullopt;
  if (doubts == Doubts::kAny) {
    if (inquiry.times_asked(witnesses[0]) > 0) return std::nullopt;
    return ask_about(witnesses[0], Purpose::kDistinguish);
  }
  rivals.insert(rivals.begin(), {rule, 1});
  Contest contest(inquiry, rivals, without(inquiry.model(), rule));
  for (const Row& witness : witnesses) contest.consider(witness);
  const std::vector<int> support = inquiry.beliefs().support(rule);
  if (!support.empty()) contest.try_parts(inquiry.transcript()[support.back()].row);
  contest.try_fresh_rows();
  if (contest.best_score() < kLeastInformation / 5) return std::nullopt;
  Question question = ask_about(*contest.best(), Purpose::kDistinguish);
  const Hypotheses& hypotheses = inquiry.hypotheses();
  if (Scopes broken =
          broken_members(hypotheses.constraints(rule), question.row, inquiry.board(), 2);
      broken.size() == 1) {
    question.focus = std::move(broken[0]);
    question.tested = hypotheses.rule(rule);
  }
  return question;
}

std::optional<Question> locate(const Inquiry& inquiry) {
  const std::optional<Row> row = inquiry.puzzling_row();
  std::optional<Row> part = row ? smaller_part(*row, inquiry.transcript()) : std::nullopt;
  return part ? std::optional(ask_about(std::move(*part), Purpose::kLocate)) : std::nullopt;
}

std::optional<Question> investigate(const Inquiry& inquiry, const Conflict& conflict) {
  const Row& row = conflict.row;
  if (conflict.lead <= 0) return std::nullopt;
  if (inquiry.beliefs().is_unexplained(conflict.exchange)) {
    Rivals rivals = inquiry.beliefs().explanations_of(conflict.exchange);
    if (total_odds(rivals) > kWorthNarrowing) {
      rivals.push_back({Rival::kNothing, 1});
      Contest contest(inquiry, rivals, inquiry.model());
      contest.try_parts(row);
      // A "no" to a part is progress even if the rule is none of the rivals.
      if (!contest.is_good_enough()) contest.try_fresh_rows();
      if (contest.best_score() > kLeastInformation) {
        return ask_about(*contest.best(), is_part_of(*contest.best(), row) ? Purpose::kLocate
                                                                           : Purpose::kDistinguish);
      }
    }
    if (auto part = conflict.is_credible ? smaller_part(row, inquiry.transcript()) : std::nullopt)
      return ask_about(std::move(*part), Purpose::kLocate);
  }
  if (conflict.lead >= kFirmBits || inquiry.times_asked(row) >= kMostRepeats ||
      !inquiry.is_askable(row))
    return std::nullopt;
  return ask_about(row, Purpose::kRecheck);
}

}  // namespace ruleseer::interview
