#include "interview/rules/beliefs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/information.hpp"

namespace ruleseer::interview {
namespace {

// Even a person who never errs is given the benefit of the doubt, which keeps all odds finite.
constexpr double kLeastErrorRate = 0.002;
constexpr double kHighestErrorRate = 0.12;
// A candidate that the answers put this far behind is no longer judged.
constexpr double kBeyondRecallBits = 30;
constexpr double kLeastLikelihood = 1e-200;
// A sure answer counts as this many.
constexpr int kSureAnswers = 5;
constexpr double kLeastRivalBits = -16;
constexpr double kMostRivalBits = 40;
constexpr int kMostRevisions = 50;
constexpr int kEstablishedSupport = 2;
// A join is so likely beforehand that a row may have this many other cells and still be direct.
constexpr int kJoinSlack = 3;
constexpr int kVeteranSupport = 3;

bool breaks_any_of(const Rejection& rejection, const std::vector<int>& rules) {
  return std::ranges::any_of(
      rules, [&](int rule) { return std::ranges::binary_search(rejection.broken, rule); });
}

}  // namespace

Beliefs::Beliefs(const Catalogue& catalogue, const Transcript& transcript, double error_rate,
                 const PerRemoteness<int>& pair_counts)
    : catalogue_(catalogue),
      transcript_(transcript),
      pair_counts_(pair_counts),
      expected_error_rate_(error_rate),
      examples_(length(transcript)),
      priors_(catalogue, {}, pair_counts) {}

void Beliefs::estimate_error_rate() {
  // The latest conflicts are more often rules not yet found than slips.
  constexpr int kUnderWay = 16;
  // The expected rate weighs as much as the answers in which it would make this many slips.
  constexpr double kExpectedSlips = 1;
  const int settled = std::max(heard_ - kUnderWay, examples_);
  const double expected = std::max(expected_error_rate_, kLeastErrorRate);
  const double weight = std::max(kExpectedSlips / expected, 30.0);
  error_rate_ = std::clamp(
      (conflicts(examples_, settled) + (expected * weight)) / (settled - examples_ + weight),
      std::max(expected / 4, kLeastErrorRate), std::max(expected, kHighestErrorRate));
  answer_bits_ = log2_of((1 - error_rate_) / error_rate_);
  likelihoods_.assign(1, 1);
  while (likelihoods_.back() > kLeastLikelihood) {
    likelihoods_.push_back(likelihoods_.back() * error_rate_ / (1 - error_rate_));
  }
}

int Beliefs::conflicts(int first_exchange, int end_exchange) const {
  int count = 0;
  for (const Rejection& rejection : rejections_) {
    const bool within = rejection.exchange >= first_exchange && rejection.exchange < end_exchange;
    count += within && rejection.explanations == 0 ? 1 : 0;
  }
  std::vector<int> contested = adopted_;
  std::erase_if(contested, [&](int rule) { return yes_count(rule) == 0; });
  for (int index = first_exchange; index < end_exchange; ++index) {
    const Exchange& exchange = transcript_[index];
    const auto is_broken = [&](int rule) {
      return !catalogue_.broken_scopes(rule, exchange.row).empty();
    };
    count += exchange.answer == Answer::kYes && std::ranges::any_of(contested, is_broken) ? 1 : 0;
  }
  return count;
}

void Beliefs::update() {
  estimate_error_rate();
  const int known = length(tallies_);
  tallies_.resize(catalogue_.size());
  shared_.resize(catalogue_.size());
  int next_rejection = 0;
  for (int exchange = 0; exchange < length(transcript_); ++exchange) {
    const Answer answer = transcript_[exchange].answer;
    if (answer == Answer::kUnsure) continue;
    const bool is_new = exchange >= heard_;
    if (is_new && answer == Answer::kNo)
      rejections_.push_back({.exchange = exchange, .broken = {}});
    hear(exchange, is_new ? 0 : known,
         answer == Answer::kNo ? &rejections_[next_rejection++] : nullptr);
  }
  heard_ = length(transcript_);

  weigh();
  climb();
  try_predecessors();
  for (const int rule : adopted_) {
    const bool is_veteran = catalogue_[rule].kind == Kind::kFamily &&
                            catalogue_[rule].exemptions == 0 && support(rule) >= kVeteranSupport;
    if (is_veteran && std::ranges::count(veterans_, rule) == 0) veterans_.push_back(rule);
  }
  std::vector<int> established = adopted_;
  std::erase_if(established, [&](int rule) { return support(rule) < kEstablishedSupport; });
  priors_ = Priors(catalogue_, established, pair_counts_);
  for (int candidate = 0; candidate < catalogue_.size(); ++candidate) {
    if (yes_count(candidate) > 0) priors_.note_searched(candidate);
  }
}

void Beliefs::hear(int exchange, int first_candidate, Rejection* rejection) {
  const Row& row = transcript_[exchange].row;
  const int times = transcript_[exchange].sure ? kSureAnswers : 1;
  const int cells = length(filled_cells(row));
  // Neighbouring candidates mostly share their site, whose filled scopes are then found once.
  int site = -1;
  std::vector<int> filled;
  for (int index = first_candidate; index < catalogue_.size(); ++index) {
    Tally& tally = tallies_[index];
    if ((tally.yes - tally.no) * answer_bits_ > kBeyondRecallBits) continue;
    const Candidate& candidate = catalogue_[index];
    if (candidate.site != site) {
      site = candidate.site;
      filled.clear();
      for (const int scope : catalogue_.scopes_of(index)) {
        if (catalogue_.is_filled(scope, row)) filled.push_back(scope);
      }
    }
    const auto is_broken = [&](int scope) {
      return catalogue_.breaks(candidate.relation, scope, row);
    };
    const auto broken = std::ranges::find_if(filled, is_broken);
    if (broken == filled.end()) continue;
    if (rejection != nullptr) {
      tally.no += times;
      tally.direct_no += cells <= length(catalogue_.scope(*broken)) +
                                      (candidate.kind == Kind::kJoin ? kJoinSlack : 0);
      rejection->broken.push_back(index);
    } else {
      tally.yes += times;
    }
  }
}

// However many rejections a candidate would explain, they cannot excuse more slips than the person
// makes. The cause is then some rule that is not a candidate yet.
double Beliefs::likelihood(int candidate) const {
  constexpr int kAlwaysExcused = 2;
  const Tally& tally = tallies_[candidate];
  if (tally.yes > kAlwaysExcused) {
    const int answers = tally.yes + (priors_.is_irregular() ? tally.direct_no : tally.no);
    if (tally.yes > (0.1 + (3 * expected_error_rate_)) * answers) return kLeastLikelihood;
  }
  return likelihoods_[std::min(tally.yes, length(likelihoods_) - 1)];
}

void Beliefs::weigh() {
  odds_.resize(catalogue_.size());
  for (int candidate = 0; candidate < catalogue_.size(); ++candidate) {
    odds_[candidate] = priors_.as_rival(candidate) * likelihood(candidate);
  }
  for (Rejection& rejection : rejections_) {
    const Exchange& exchange = transcript_[rejection.exchange];
    // Chance is a wrong answer, or a single constraint on other cells than those explained.
    double singles = 0;
    for (const int candidate : rejection.broken) {
      if (catalogue_[candidate].kind == Kind::kSingle) singles += odds_[candidate];
    }
    const double cells = std::max(length(filled_cells(exchange.row)), 2);
    singles *= 1 - (2 / (cells * (cells - 1)));
    const double slip = exchange.sure ? exp2_of(-answer_bits_ * kSureAnswers) : error_rate_;
    rejection.bits = log2_of((1 - slip) / (slip + ((1 - (2 * slip)) * singles / (1 + singles))));
  }
}

void Beliefs::count_explanations() {
  for (Rejection& rejection : rejections_) {
    rejection.explanations = 0;
    rejection.explanation = -1;
    for (const int rule : adopted_) {
      if (!std::ranges::binary_search(rejection.broken, rule)) continue;
      ++rejection.explanations;
      rejection.explanation = rule;
    }
  }
}

int Beliefs::support(int rule) const {
  return static_cast<int>(std::ranges::count_if(rejections_, [&](const Rejection& rejection) {
    return rejection.explanations == 1 && rejection.explanation == rule;
  }));
}

double Beliefs::worth(int rule) const {
  double bits = log2_of(odds_[rule]);
  for (const Rejection& rejection : rejections_) {
    if (rejection.explanations == 1 && rejection.explanation == rule) bits += rejection.bits;
  }
  return bits;
}

const std::vector<int>& Beliefs::shared_bits(int rule, const std::vector<int>& given) const {
  for (const int candidate : sharing_) shared_[candidate] = 0;
  sharing_.clear();
  for (const Rejection& rejection : rejections_) {
    if (rejection.explanations > 1 || rejection.explanation != rule) continue;
    if (breaks_any_of(rejection, given)) continue;
    for (const int candidate : rejection.broken) {
      if (shared_[candidate] == 0) sharing_.push_back(candidate);
      shared_[candidate] += rejection.bits;
    }
  }
  return sharing_;
}

double Beliefs::score() const {
  double bits = 0;
  for (const int rule : adopted_) bits += log2_of(odds_[rule]);
  for (const Rejection& rejection : rejections_)
    bits += rejection.explanations > 0 ? rejection.bits : 0;
  return bits;
}

void Beliefs::climb() {
  count_explanations();
  for (int step = 0; step < kMostRevisions && (drop_worthless() || adopt_best()); ++step) {
    count_explanations();
  }
}

std::vector<int> Beliefs::predecessors(int rule) const {
  std::vector<int> all = veterans_;
  std::erase_if(all, [&](int veteran) {
    const auto is_taken_over = [&](const Rejection& rejection) {
      return rejection.explanations == 1 && rejection.explanation == rule &&
             breaks_any_of(rejection, {veteran});
    };
    return veteran == rule || yes_count(veteran) > yes_count(rule) ||
           std::ranges::none_of(rejections_, is_taken_over);
  });
  return all;
}

// Going from one rule back to several takes more than one change, so climbing cannot.
void Beliefs::try_predecessors() {
  const std::vector<int> before = adopted_;
  const double score_before = score();
  for (const int rule : before) {
    if (yes_count(rule) + catalogue_[rule].exemptions == 0) continue;
    const std::vector<int> former = predecessors(rule);
    if (former.empty()) continue;
    std::erase(adopted_, rule);
    adopted_.insert(adopted_.end(), former.begin(), former.end());
    const double own = std::exchange(odds_[rule], kLeastLikelihood);
    climb();
    odds_[rule] = own;
    if (score() > score_before) return;
    adopted_ = before;
    count_explanations();
  }
}

bool Beliefs::drop_worthless() {
  int worst = -1;
  double least = 0;
  for (const int rule : adopted_) {
    const double bits = worth(rule);
    if (bits >= least) continue;
    least = bits;
    worst = rule;
  }
  return std::erase(adopted_, worst) > 0;
}

bool Beliefs::adopt_best() {
  // A candidate earns the rejections that nothing explains, and the price of each rule it replaces.
  std::vector<double> earnings(catalogue_.size());
  for (const int candidate : shared_bits(-1)) earnings[candidate] = shared_[candidate];
  for (const int rule : adopted_) {
    const double bits = worth(rule);
    for (const int candidate : shared_bits(rule)) {
      if (candidate != rule) earnings[candidate] += std::max(shared_[candidate] - bits, 0.0);
    }
  }
  int best = -1;
  double most = 1e-3;
  for (int candidate = 0; candidate < catalogue_.size(); ++candidate) {
    if (tallies_[candidate].direct_no == 0) continue;
    if (earnings[candidate] <= 0 || earnings[candidate] + std::ilogb(odds_[candidate]) + 1 <= most)
      continue;
    const double gain = earnings[candidate] + log2_of(odds_[candidate]);
    if (gain <= most) continue;
    most = gain;
    best = candidate;
  }
  if (best >= 0) adopted_.push_back(best);
  return best >= 0;
}

std::vector<Rival> Beliefs::rivals_of(int rule, const std::vector<int>& given) const {
  const std::vector<int>& sharing = shared_bits(rule, given);
  const double own = log2_of(odds_[rule]) + shared_[rule];
  std::vector<Rival> rivals{{-1, exp2_of(std::clamp(-own, -100.0, kMostRivalBits))}};
  for (const int candidate : sharing) {
    const double lead = shared_[candidate] - own;
    if (candidate == rule || lead + std::ilogb(odds_[candidate]) < kLeastRivalBits) continue;
    const double bits = lead + log2_of(odds_[candidate]);
    rivals.push_back({candidate, exp2_of(std::min(bits, kMostRivalBits))});
  }
  return rivals;
}

std::vector<Rival> Beliefs::explanations_of(const Rejection& rejection) const {
  shared_bits(-1);
  const int times = transcript_[rejection.exchange].sure ? kSureAnswers : 1;
  std::vector<Rival> explanations;
  for (const int candidate : rejection.broken) {
    const double lead = shared_[candidate] - rejection.bits + (answer_bits_ * times);
    const double odds = odds_as_addition(candidate);
    if (lead + std::ilogb(odds) < kLeastRivalBits) continue;
    explanations.push_back({candidate, exp2_of(std::min(lead + log2_of(odds), kMostRivalBits))});
  }
  return explanations;
}

}  // namespace ruleseer::interview
