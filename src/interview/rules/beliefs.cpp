#include "interview/rules/beliefs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/information.hpp"
#include "interview/rules/constants.hpp"

namespace ruleseer::interview {
namespace {

// A rule so far behind is no suspect, and a rival so far behind or ahead counts as no further.
constexpr double kHopelessBits = 24;
constexpr double kLeastGain = 1e-6;
constexpr int kMostSweeps = 8;
constexpr int kAlwaysExcused = 2;

}  // namespace

Beliefs::Beliefs(const Hypotheses& hypotheses, std::vector<double> prior, double error_rate)
    : hypotheses_(hypotheses),
      error_rate_(error_rate),
      answer_bits_(log2_of((1 - error_rate) / error_rate)),
      bits_(std::move(prior)),
      explained_by_(hypotheses.size()),
      explanations_(hypotheses.transcript().size()),
      weights_(explanations_.size()),
      sights_(hypotheses.size()),
      cover_{{}, std::vector<int>(explanations_.size()), std::vector<int>(explanations_.size())} {
  for (int rule = 0; rule < hypotheses.size(); ++rule)
    bits_[rule] += hypotheses.acceptances(rule) * answer_bits_;
  weigh_rejections();
  find_suspects();
  hear_early_rejections();
  discount_impossible();
  for (int rule = 0; rule < hypotheses.size(); ++rule) {
    if (!explained_by_[rule].empty()) suspects_.push_back(rule);
    for (const int exchange : explained_by_[rule]) explanations_[exchange].push_back(rule);
  }
  climb(cover_, suspects_);
  // Going from one rule to several takes more than one change, so climbing cannot.
  for (const int rule : Rules(cover_.rules)) {
    if (hypotheses.kind(rule) != 0 || std::ranges::count(cover_.rules, rule) == 0) continue;
    Cover other = replaced(rule);
    if (length_of(other) < length_of(cover_) - kLeastGain) climb(cover_ = other, suspects_);
  }
  std::ranges::stable_sort(cover_.rules, {},
                           [&](int rule) { return std::ranges::min(explained_by_[rule]); });
}

double Beliefs::slip(int exchange) const {
  return hypotheses_.transcript()[exchange].sure ? exp2_of(-kSureAnswers * answer_bits_)
                                                 : error_rate_;
}

// A "no" to a large row says little for a rule if any of many clues could be the cause.
void Beliefs::weigh_rejections() {
  for (int exchange = 0; exchange < length(weights_); ++exchange) {
    const auto& [row, answer, sure] = hypotheses_.transcript()[exchange];
    if (answer != Answer::kNo) continue;
    double clues = 0;
    bits::for_each(hypotheses_.broken_by(exchange), [&](int rule) {
      if (hypotheses_.kind(rule) != 0 && hypotheses_.acceptances(rule) == 0)
        clues += exp2_of(-bits_[rule]);
    });
    // On two cells, the clue is the rule itself.
    const double cells = std::max(length(filled_cells(row)), 2);
    clues *= 1 - (2 / (cells * (cells - 1)));
    const double chance = slip(exchange) + ((1 - (2 * error_rate_)) * clues / (1 + clues));
    weights_[exchange] = log2_of((1 - slip(exchange)) / chance);
  }
}

// However many rejections a rule would explain, they cannot excuse more slips than the person
// makes. The cause is then some rule that is not a hypothesis.
void Beliefs::find_suspects() {
  std::vector<int> rejections;
  std::vector<double> earnings(hypotheses_.size());
  std::vector<int> counts(hypotheses_.size());
  for (int exchange = 0; exchange < length(explanations_); ++exchange) {
    if (hypotheses_.transcript()[exchange].answer != Answer::kNo) continue;
    rejections.push_back(exchange);
    bits::for_each(hypotheses_.broken_by(exchange), [&](int rule) {
      earnings[rule] += weights_[exchange];
      ++counts[rule];
    });
  }
  for (const int exchange : rejections) {
    bits::for_each(hypotheses_.broken_by(exchange), [&](int rule) {
      const int slips = hypotheses_.acceptances(rule);
      if (bits_[rule] - earnings[rule] < kHopelessBits &&
          (slips <= kAlwaysExcused || slips <= (0.1 + (2 * error_rate_)) * (slips + counts[rule])))
        explained_by_[rule].push_back(exchange);
    });
  }
}

Rules Beliefs::likeliest(int most) const {
  std::vector<std::pair<double, int>> ranked;
  for (int rule = 0; rule < hypotheses_.size(); ++rule) {
    const double earned = length(explained_by_[rule]) * answer_bits_;
    if (earned > 0 || (hypotheses_.acceptances(rule) == 0 && hypotheses_.kind(rule) == 0))
      ranked.emplace_back(bits_[rule] - earned, rule);
  }
  const auto end = ranked.begin() + std::min(length(ranked), most);
  std::ranges::partial_sort(ranked, end);
  Rules rules;
  std::transform(ranked.begin(), end, std::back_inserter(rules),
                 [](auto each) { return each.second; });
  return rules;
}

// A rule that no row keeps explains any "no" to a full row, and is the last that a person would
// have.
void Beliefs::discount_impossible() {
  int possible = 0;
  for (const int rule : likeliest(hypotheses_.attention())) {
    if (explained_by_[rule].empty() || hypotheses_.kind(rule) != 0) continue;
    if (hypotheses_.is_impossible(rule)) {
      bits_[rule] += kImpossibleBits;
    } else if (++possible > hypotheses_.attention() / 10) {
      return;
    }
  }
}

// People say no to a row that cannot be completed, as far as they see ahead. So a rule also
// explains a "no" to a row that dooms it, unless a row that doomed it as plainly was accepted.
void Beliefs::hear_early_rejections() {
  const Transcript& transcript = hypotheses_.transcript();
  for (const int rule : likeliest(hypotheses_.attention() / 2)) {
    std::vector<int> early;
    for (int exchange = 0; exchange < length(transcript); ++exchange) {
      if (transcript[exchange].answer == Answer::kNo && !hypotheses_.breaks(rule, exchange) &&
          hypotheses_.doom(rule, exchange).blanks > 0)
        early.push_back(exchange);
    }
    for (int exchange = 0; exchange < length(transcript) && !early.empty(); ++exchange) {
      if (transcript[exchange].answer != Answer::kYes || hypotheses_.breaks(rule, exchange))
        continue;
      const Doom unseen = hypotheses_.doom(rule, exchange);
      std::erase_if(early, [&](int other) {
        const Doom seen = hypotheses_.doom(rule, other);
        return unseen.blanks > 0 && (unseen.is_excess || !seen.is_excess) &&
               seen.blanks >= std::min<int>(unseen.blanks, kShortSight + 1);
      });
    }
    if (early.size() > 1 && hypotheses_.is_impossible(rule)) continue;
    for (const int exchange : early) {
      explained_by_[rule].push_back(exchange);
      sights_[rule] = std::max(sights_[rule], hypotheses_.doom(rule, exchange).blanks);
    }
  }
}

void Beliefs::change(Cover& cover, int rule, int step) const {
  if (step > 0) cover.rules.push_back(rule);
  if (step < 0) std::erase(cover.rules, rule);
  for (const int exchange : explained_by_[rule]) {
    cover.counts[exchange] += step;
    cover.sums[exchange] += step * rule;
  }
}

double Beliefs::length_of(const Cover& cover) const {
  double bits = 0;
  for (const int rule : cover.rules) bits += bits_[rule];
  for (int exchange = 0; exchange < length(cover.counts); ++exchange)
    bits -= cover.counts[exchange] > 0 ? weights_[exchange] : 0;
  return bits;
}

double Beliefs::worth(const Cover& cover, int rule) const {
  double bits = -bits_[rule];
  for (const int exchange : explained_by_[rule])
    bits += cover.counts[exchange] == 1 ? weights_[exchange] : 0;
  return bits;
}

/// A rule earns the rejections that nothing explains, and the price of each rule that it replaces.
double Beliefs::gain(const Cover& cover, int rule, const std::vector<double>& worths) const {
  double bits = -bits_[rule];
  std::vector<std::pair<int, double>>& shares = shares_;
  shares.clear();
  for (const int exchange : explained_by_[rule]) {
    if (cover.counts[exchange] == 0) bits += weights_[exchange];
    if (cover.counts[exchange] != 1) continue;
    const int owner = cover.sums[exchange];
    auto share = std::ranges::find(shares, owner, &std::pair<int, double>::first);
    if (share == shares.end()) share = shares.emplace(share, owner, -worths[owner]);
    share->second += weights_[exchange];
  }
  for (const auto& [owner, saved] : shares) bits += std::max(saved, 0.0);
  return bits;
}

void Beliefs::climb(Cover& cover, const Rules& allowed) const {
  std::vector<double> worths(hypotheses_.size());
  const auto drop_worthless = [&] {
    while (!cover.rules.empty()) {
      for (const int rule : cover.rules) worths[rule] = worth(cover, rule);
      const int worst = std::ranges::min(cover.rules, {}, [&](int rule) { return worths[rule]; });
      if (worths[worst] >= 0) return;
      change(cover, worst, -1);
    }
  };
  drop_worthless();
  for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
    // Gains mostly fall as rules are adopted, so each is only revised when it is the best.
    std::vector<std::pair<double, int>> heap;
    const auto offer = [&](int rule, double bits) {
      if (bits <= kLeastGain || std::ranges::count(cover.rules, rule) > 0) return;
      heap.emplace_back(bits, -rule);
      std::ranges::push_heap(heap);
    };
    for (const int rule : allowed) offer(rule, gain(cover, rule, worths));
    if (heap.empty()) return;
    while (!heap.empty()) {
      std::ranges::pop_heap(heap);
      const auto [promised, negated] = heap.back();
      heap.pop_back();
      const double bits = gain(cover, -negated, worths);
      if (bits < promised - kLeastGain) {
        offer(-negated, bits);
        continue;
      }
      change(cover, -negated, 1);
      drop_worthless();
    }
  }
}

bool Beliefs::is_unexplained(int exchange) const {
  return hypotheses_.transcript()[exchange].answer == Answer::kNo && cover_.counts[exchange] == 0;
}

std::vector<int> Beliefs::support(int rule) const {
  std::vector<int> own = explained_by_[rule];
  std::erase_if(own, [&](int exchange) { return cover_.counts[exchange] != 1; });
  return own;
}

Beliefs::Cover Beliefs::replaced(int rule) const {
  const std::vector<int> own = support(rule);
  std::vector<int> shared(hypotheses_.size());
  for (const int exchange : own) {
    for (const int other : explanations_[exchange]) ++shared[other];
  }
  Rules allowed = suspects_;
  std::erase_if(allowed,
                [&](int other) { return shared[other] == 0 || shared[other] == length(own); });
  Cover cover = cover_;
  change(cover, rule, -1);
  climb(cover, allowed);
  return cover;
}

Beliefs::Replacement Beliefs::replacement_of(int rule) const {
  const Cover other = replaced(rule);
  return {other.rules, length_of(other) - length_of(cover_)};
}

Rivals Beliefs::explaining(const std::vector<int>& exchanges, int instead_of) const {
  const auto saving = [&](int rule) {
    double bits = -bits_[rule];
    for (const int exchange : explained_by_[rule]) {
      const int count = cover_.counts[exchange];
      if (count == 0 || (count == 1 && cover_.sums[exchange] == instead_of))
        bits += weights_[exchange];
    }
    return bits;
  };
  // An explanation is weighed against a slip alone, since the clues are among the explanations.
  const double own = instead_of == Rival::kNothing
                         ? weights_[exchanges[0]] + log2_of(slip(exchanges[0]))
                         : saving(instead_of);
  Rivals rivals;
  const auto add = [&](int rule, double bits) {
    if (rule != instead_of && bits > -kHopelessBits)
      rivals.push_back({rule, exp2_of(std::min(bits, kHopelessBits))});
  };
  if (instead_of != Rival::kNothing) add(Rival::kNothing, -own);
  Bitset seen(hypotheses_.size());
  for (const int exchange : exchanges) {
    for (const int rule : explanations_[exchange]) bits::set(seen.words(), rule);
  }
  seen.for_each([&](int rule) { add(rule, saving(rule) - own); });
  std::ranges::stable_sort(rivals, std::greater(), &Rival::odds);
  return rivals;
}

Rivals Beliefs::rivals_of(int rule) const { return explaining(support(rule), rule); }

Rivals Beliefs::explanations_of(int exchange) const {
  return explaining({exchange}, Rival::kNothing);
}

}  // namespace ruleseer::interview
