// Questions that look for rules which have not been found.

#include <algorithm>
#include <limits>

#include "interview/rows/draft.hpp"
#include "interview/rules/constants.hpp"
#include "interview/rules/questions.hpp"

namespace ruleseer::interview {
namespace {

// Independent rules whose chances add up to ln 2 give an even chance.
constexpr double kMostRisk = 0.7;
// Clearing a clue that is due gains 1, as does clearing this much chance.
constexpr double kChanceAsGoodAsDue = 0x1p-9;
constexpr int kValuesTried = 400;
constexpr int kMostTries = 6;
constexpr int kMostFailures = 40;
constexpr int kMembersTried = 6;

class Explorer {
 public:
  Explorer(const Inquiry& inquiry, const std::vector<Open>& open)
      : inquiry_(inquiry),
        open_(open),
        keeper_(inquiry.keeper(inquiry.model())),
        draft_(inquiry.board()) {
    for (const auto& [rule, chance, is_due] : open) {
      draft_.watch(inquiry.hypotheses().constraints(rule),
                   {(is_due ? 1 : 0) + (chance / kChanceAsGoodAsDue), chance});
    }
  }

  /// The best of several tries, as many as the size of the board allows.
  Row build(const Row& lead) {
    const int tries =
        std::clamp(kValuesTried / length(lead) / inquiry_.board().values.size(), 1, kMostTries);
    Row best = lead;
    double most = 0;
    for (int tried = 0; tried < tries && (tried == 0 || risk() < kMostRisk / 2); ++tried) {
      draft_.become(lead);
      most_risk_ = std::max(kMostRisk, risk());
      most_cells_ = std::max(inquiry_.most_cells(), draft_.filled());
      Random random = inquiry_.random(tried);
      add_likeliest(random);
      draft_.polish(keeper_, lead, std::bind_front(&Explorer::worth, this), random);
      if (draft_.stakes().gain <= most) continue;
      most = draft_.stakes().gain;
      best = draft_.row();
    }
    draft_.become(best);
    return best;
  }

  [[nodiscard]] double risk() const { return draft_.stakes().risk; }

 private:
  [[nodiscard]] double worth(const Stakes& stakes, int filled) const {
    return stakes.risk > most_risk_ + 1e-9 || filled > most_cells_ ? -1 : stakes.gain;
  }

  void add_likeliest(Random& random) {
    for (int index = 0, failures = 0; index < length(open_) && failures < kMostFailures; ++index) {
      if (draft_.breaks(index) || risk() + open_[index].chance > most_risk_) continue;
      const Row before = draft_.row();
      Row row = before;
      if (keeper_.provoke(inquiry_.hypotheses().constraints(open_[index].rule), row, random,
                          kMembersTried))
        draft_.become(row);
      if (worth(draft_.stakes(), draft_.filled()) < 0) draft_.become(before);
      failures += draft_.row() == before ? 1 : 0;
    }
  }

  const Inquiry& inquiry_;
  const std::vector<Open>& open_;
  Keeper keeper_;
  Draft draft_;
  double most_risk_ = 0;
  int most_cells_ = 0;
};

}  // namespace

std::optional<Question> explore(const Inquiry& inquiry, double least) {
  const std::vector<Open> open = inquiry.open();
  const bool has_due = std::ranges::any_of(open, &Open::is_due);
  int failures = 0;
  for (const Open& first : open) {
    if (has_due && !first.is_due && first.chance < least) continue;
    const std::optional<Row> lead = inquiry.witness(first.rule, inquiry.model());
    if (!lead || !inquiry.is_askable(*lead)) {
      if (++failures == kMostFailures) break;
      continue;
    }
    Explorer explorer(inquiry, open);
    Row row = explorer.build(*lead);
    if (!first.is_due && explorer.risk() <= least) break;
    return Question{std::move(row), Purpose::kExplore, filled_cells(*lead)};
  }
  return std::nullopt;
}

}  // namespace ruleseer::interview
