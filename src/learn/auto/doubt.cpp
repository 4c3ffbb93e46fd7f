#include "learn/auto/doubt.hpp"

#include <algorithm>

#include "learn/auto/rows.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr int kProbes = 32;
// With fewer valid examples than this, any invalid one may break a rule that they cannot show.
constexpr int kLeastValid = 5;
// A near miss is within this share of the distance between unusually close valid examples.
constexpr double kNearShare = 0.6;
// The odds against a solution lying that close to another by chance.
constexpr double kNearMissBits = 25;
// A few invalid examples may all be near misses only because nothing else was asked about so far.
constexpr int kHabitExamples = 8;
// The odds against any wrong label at all, which fall each time that the number of invalid examples
// explained doubles: from 12 bits at 2 examples to the least at 56.
constexpr double kCleanBits = 16;
constexpr double kCleanBitsPerDoubling = 2.4;
constexpr double kLeastCleanBits = 2;
// A missing rule is a fair excuse if more than 1 in 2⁷ small edits would break it alone.
constexpr double kFairExcuseBits = 7;
constexpr int kTypicalScope = 3;
// Each rule with at most this many witnesses suggests one more with none (Good, 1953).
constexpr int kFewWitnesses = 3;
constexpr double kUnseenRuleBits = 10;

/// How much of the time a small edit of a valid example still obeys the model. If hardly ever, no
/// missing rule could make such an edit invalid.
double escape_rate(const Search& search, Random& random) {
  constexpr int kEdits = 128;
  const Catalogue& catalogue = search.setting().catalogue;
  const Rows& valid = search.ledger().accepted();
  const Candidates rules = search.ledger().rules();
  int escapes = 0;
  for (int edit = 0; edit < kEdits; ++edit) {
    const RowView original = random.pick(valid);
    const Row row = small_edit(original, catalogue.schema(), random);
    escapes += distance(row, original) > 0 && catalogue.accepts(rules, row) ? 1 : 0;
  }
  return 1.0 * escapes / kEdits;
}

/// Invalid examples are often made by spoiling a valid one, and then lie far closer to it than
/// valid examples lie to each other. A solution with a wrong label does not. These are the bits by
/// which that favours wrong labels, for the examples left; negative if it favours a missing rule.
double distance_evidence(const Ledger& ledger, Budget& budget) {
  const Rows& valid = ledger.accepted();
  const auto nearest = [&](RowView row) {
    double least = 1;
    for (const RowView other : valid) {
      if (other.data() != row.data()) least = std::min(least, distance(row, other));
    }
    budget.spend(std::ssize(valid) * std::ssize(row));
    return least;
  };
  std::vector<double> usual;
  for (int index = 0; index < length(valid) && index < kProbes; ++index) {
    usual.push_back(nearest(valid[index]));
  }
  const double close = kNearShare * usual[grammar::increasing_order(usual)[usual.size() / 8]];
  const auto near_share = [&](const Rows& rows) {
    const auto probes = first_few(rows, kProbes);
    const auto near =
        std::ranges::count_if(probes, [&](RowView row) { return nearest(row) < close; });
    return static_cast<double>(near) / length(probes);
  };
  Rows explained;
  for (int index = 0; index < length(ledger.lessons().invalid); ++index) {
    if (ledger.rejections(index) > 0) explained.push_back(ledger.lessons().invalid[index]);
  }
  const double usually =
      near_share(explained) * length(explained) / (length(explained) + kHabitExamples);
  const double near = near_share(ledger.unexplained());
  // Not to be a near miss says little unless nearly all the others are.
  const double apart_bits = -2 * log2_of(1 - (usually * usually));
  return length(ledger.unexplained()) * (((1 - near) * apart_bits) - (near * kNearMissBits));
}

/// The bits by which wrong labels must beat missing rules while no label is known to be wrong.
double presumption(const Search& search, Random& random) {
  const Ledger& ledger = search.ledger();
  const Catalogue& catalogue = search.setting().catalogue;
  const int open = length(ledger.unexplained());
  const int explained = length(ledger.lessons().invalid) - open;
  double bits =
      std::max(kLeastCleanBits, kCleanBits - (kCleanBitsPerDoubling * log2_of(explained + 1)));
  const double alone = escape_rate(search, random) * kTypicalScope / catalogue.schema().width();
  if (alone > 0) bits += open * std::max(0.0, kFairExcuseBits + log2_of(alone));
  if (alone > 0 && !ledger.predicts_labels()) bits += open * kUnseenRuleBits;
  for (const Held& held : ledger.held()) {
    const int witnesses = ledger.witnesses(held);
    const bool listed = catalogue.ground(held.rule.ground).is_listed();
    if (listed && !held.confirmed && witnesses > 0 && witnesses <= kFewWitnesses)
      bits += kUnseenRuleBits;
  }
  return bits;
}

}  // namespace

bool are_labels_wrong(const Search& search, double cover_bits, Random& random) {
  const Ledger& ledger = search.ledger();
  const Catalogue& catalogue = search.setting().catalogue;
  if (!ledger.explains_labels() || length(ledger.accepted()) < kLeastValid) return false;
  const int open = length(ledger.unexplained());
  const double excess =
      cover_bits + distance_evidence(ledger, catalogue.budget()) - ledger.unexplained_bits(open);
  return excess > (ledger.overruled() > 0 ? 0 : presumption(search, random));
}

}  // namespace ruleseer::automatic
