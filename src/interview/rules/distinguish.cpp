#include "interview/rules/distinguish.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "interview/candidates/draft.hpp"

namespace ruleseer::interview {
namespace {

// A rule is settled when the odds that it forbids too much are below these.
constexpr double kDoubt = 0.01;
constexpr int kRivalsExamined = 48;
constexpr double kLeastInformation = 0.15;
constexpr int kTrials = 24;
constexpr int kMostTrialCells = 600;
constexpr int kMostMembers = 200'000;
// A question may tell this share less for each cell that it saves.
constexpr double kCellCost = 0.004;

double entropy(double chance) {
  return (-chance * log2_of(chance)) - ((1 - chance) * log2_of(1 - chance));
}

std::vector<Rival> likeliest_first(const std::vector<Rival>& rivals) {
  std::vector<double> keys;
  for (const Rival& rival : rivals) keys.push_back(-rival.odds);
  std::vector<Rival> sorted;
  for (const int index : increasing_order(keys)) sorted.push_back(rivals[index]);
  return sorted;
}

/// Looks for the row whose answer says most about which one of some rivals holds.
class Contest {
 public:
  /// The rivals come likeliest first. Candidate -1 stands for none of them.
  Contest(Situation& situation, const std::vector<Rival>& rivals)
      : situation_(situation),
        catalogue_(situation.catalogue()),
        draft_(catalogue_, watch(rivals)),
        random_(situation.random(~1ULL)) {}

  void consider(const Row& row) {
    draft_.become(row);
    const double slip = situation_.beliefs().error_rate();
    const double broken = std::clamp(draft_.stakes().gain, 0.0, 1.0);
    const double risk = std::max(draft_.stakes().risk, 0.0);
    const double stray_no = slip + ((1 - (2 * slip)) * risk / (1 + risk));
    const double information = entropy((broken * (1 - slip)) + ((1 - broken) * stray_no)) -
                               (broken * entropy(slip)) - ((1 - broken) * entropy(stray_no));
    double score = information / (1 + (kCellCost * draft_.filled()));
    if (score <= best_score_ || !situation_.is_askable(row)) return;
    if (situation_.was_asked(row)) score /= 2;
    if (score <= best_score_) return;
    best_score_ = score;
    best_ = row;
  }

  /// Tries rows that break one rival after another, by `extend(candidate, row, random)`.
  template <class Extend>
  void try_rows(const Extend& extend) {
    constexpr double kEnough = 0.6;
    constexpr int kMostSteps = 60;
    for (int trial = 0, cells = 0; trial < kTrials && cells < kMostTrialCells; ++trial) {
      Row row(catalogue_.schema().width(), kBlank);
      draft_.become(row);
      for (int step = 0; step < kMostSteps && draft_.stakes().gain < kEnough; ++step) {
        const std::optional<int> candidate = draw_unbroken();
        if (!candidate || !extend(*candidate, row, random_)) break;
        consider(row);
        if (draft_.filled() >= situation_.most_cells() || draft_.stakes().risk > 1) break;
      }
      cells += draft_.filled();
    }
  }

  [[nodiscard]] double best_score() const { return best_score_; }
  [[nodiscard]] const std::optional<Row>& best() const { return best_; }

 private:
  /// The rivals, with their shares as gains; then the other open candidates, as risks.
  std::vector<Watched> watch(const std::vector<Rival>& rivals) {
    double total = 0;
    for (const Rival& rival : rivals) total += rival.odds;
    std::vector<Watched> watched;
    std::vector<bool> is_rival(catalogue_.size());
    int members = 0;
    for (const auto& [candidate, odds] : rivals) {
      if (candidate < 0 || members > kMostMembers) continue;
      watched.push_back({candidate, {.gain = odds / total}});
      is_rival[candidate] = true;
      members += length(catalogue_.scopes_of(candidate));
    }
    rivals_ = length(watched);
    for (const auto& [candidate, odds, is_due] : situation_.open_candidates()) {
      constexpr double kLeastFamilyRisk = 1e-3;
      if (is_rival[candidate]) continue;
      if (catalogue_[candidate].kind == Kind::kFamily && odds < kLeastFamilyRisk) continue;
      watched.push_back({candidate, {.risk = std::min(odds, 1.0)}});
    }
    return watched;
  }

  std::optional<int> draw_unbroken() {
    double total = 0;
    for (int index = 0; index < rivals_; ++index) {
      if (!draft_.breaks(index)) total += draft_.watched()[index].stakes.gain;
    }
    double left = total * random_.uniform();
    for (int index = 0; index < rivals_; ++index) {
      const Watched& rival = draft_.watched()[index];
      if (draft_.breaks(index)) continue;
      left -= rival.stakes.gain;
      if (left <= 0) return rival.candidate;
    }
    return std::nullopt;
  }

  Situation& situation_;
  const Catalogue& catalogue_;
  int rivals_ = 0;
  Draft draft_;
  Random random_;
  std::optional<Row> best_;
  double best_score_ = 1e-6;
};

void try_fresh_rows(Contest& contest, const Guard& guard) {
  constexpr int kMembersTried = 8;
  contest.try_rows([&](int candidate, Row& row, Random& random) {
    return guard.provoke_any(candidate, row, random, kMembersTried).has_value();
  });
}

void try_parts(Contest& contest, const Catalogue& catalogue, const Row& rejected) {
  contest.try_rows([&](int candidate, Row& row, Random& random) {
    const std::vector<int> scopes = catalogue.broken_scopes(candidate, rejected);
    if (scopes.empty()) return false;
    for (const Variable cell : catalogue.scope(random.pick(scopes))) row[cell] = rejected[cell];
    return true;
  });
}

/// Rows that break the rule and keep a rival, or none if such rivals are unlikely.
std::vector<Row> doubts_about(Situation& situation, int rule, const std::vector<int>& given,
                              const std::vector<Rival>& rivals) {
  double unexamined = 0;
  for (const Rival& rival : rivals) unexamined += rival.odds;
  double doubt = 0;
  std::vector<Row> witnesses;
  for (int index = 0; index < std::min(length(rivals), kRivalsExamined); ++index) {
    if (doubt + unexamined < kDoubt || (doubt > kDoubt && witnesses.size() >= 4)) break;
    const Rival& rival = rivals[index];
    unexamined -= rival.odds;
    std::vector<int> instead = given;
    if (rival.candidate >= 0) instead.push_back(rival.candidate);
    std::optional<Row> witness = situation.witness_against(rule, instead);
    if (witness) {
      doubt += rival.odds;
      witnesses.push_back(std::move(*witness));
    } else if (rival.candidate >= 0 && rival.odds > kDoubt) {
      situation.suspect(rival);
    }
  }
  if (doubt < kDoubt) witnesses.clear();
  return witnesses;
}

}  // namespace

std::optional<Question> challenge(Situation& situation, int rule) {
  const std::vector<int> given = situation.to_rule_out(rule);
  std::vector<Rival> rivals = likeliest_first(situation.beliefs().rivals_of(rule, given));
  const std::vector<Row> witnesses = doubts_about(situation, rule, given, rivals);
  if (witnesses.empty()) return std::nullopt;

  rivals.insert(rivals.begin(), {rule, 1});
  Contest contest(situation, rivals);
  for (const Row& witness : witnesses) contest.consider(witness);
  try_fresh_rows(contest, situation.guard_without(rule, given));
  for (const Rejection& rejection : situation.beliefs().rejections()) {
    if (!given.empty() || rejection.explanations != 1 || rejection.explanation != rule) continue;
    try_parts(contest, situation.catalogue(), situation.transcript()[rejection.exchange].row);
    break;
  }
  if (!contest.best()) return std::nullopt;
  const Row& row = *contest.best();
  const std::vector<int> broken = situation.catalogue().broken_scopes(rule, row);
  Question question{.row = row, .purpose = Purpose::kDistinguish, .focus = filled_cells(row)};
  if (broken.size() == 1) {
    question.focus = situation.catalogue().scope(broken.front());
    question.tested = situation.catalogue().rule(rule);
  }
  return question;
}

std::optional<Question> narrow_down(Situation& situation, const Row& rejected,
                                    const std::vector<Rival>& explanations, bool is_located) {
  std::vector<Rival> rivals = likeliest_first(explanations);
  double total = 1;
  for (const Rival& rival : rivals) total += rival.odds;
  // A favourite is put to the test on its own cells, since it may owe its lead to other rules.
  if (rivals.front().odds > total / 2) {
    const Catalogue& catalogue = situation.catalogue();
    const Scope& cells =
        catalogue.scope(catalogue.broken_scopes(rivals.front().candidate, rejected).front());
    const Row part = restricted_to(rejected, cells);
    if (part != rejected && situation.is_askable(part))
      return Question{part, Purpose::kLocate, cells};
  }
  rivals.push_back({-1, 1});
  Contest contest(situation, rivals);
  try_parts(contest, situation.catalogue(), rejected);
  // A "no" to a new row would be one more mystery, unless the cells at fault are known.
  if (is_located) try_fresh_rows(contest, situation.guard());
  if (!contest.best() || (!is_located && contest.best_score() < kLeastInformation))
    return std::nullopt;
  const Row& row = *contest.best();
  const Purpose purpose = is_part_of(row, rejected) ? Purpose::kLocate : Purpose::kDistinguish;
  return Question{.row = row, .purpose = purpose, .focus = filled_cells(row)};
}

}  // namespace ruleseer::interview
