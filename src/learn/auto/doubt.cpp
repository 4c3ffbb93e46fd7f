#include "learn/auto/doubt.hpp"

#include <algorithm>

#include "learn/auto/rows.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr double kMostUnexplained = 0.35;
constexpr int kProbes = 32;
constexpr int kHabitExamples = 8;
constexpr int kLeastValid = 5;
constexpr double kNearMissBits = 25;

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

/// Invalid examples are often made by spoiling a valid one, and then lie far closer to it than valid
/// examples lie to each other. A solution with a wrong label does not. These are the bits by which
/// that favours wrong labels, for the examples left; negative if it favours a missing rule.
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
  const double close = 0.6 * usual[grammar::increasing_order(usual)[usual.size() / 8]];
  const auto near_share = [&](const Rows& rows) {
    const auto probes = std::span(rows).first(std::min(kProbes, length(rows)));
    const auto near = std::ranges::count_if(probes, [&](RowView row) { return nearest(row) < close; });
    return static_cast<double>(near) / length(probes);
  };
  Rows explained;
  for (int index = 0; index < length(ledger.lessons().invalid); ++index) {
    if (ledger.rejections(index) > 0) explained.push_back(ledger.lessons().invalid[index]);
  }
  // A few examples may all be near misses because that is what was asked about so far.
  const double usually = near_share(explained) * length(explained) / (length(explained) + kHabitExamples);
  const double near = near_share(ledger.unexplained());
  return length(ledger.unexplained()) *
         (((1 - near) * -2 * grammar::log2_of(1 - (usually * usually))) - (near * kNearMissBits));
}

}  // namespace

bool explains_labels(const Ledger& ledger) {
  return length(ledger.unexplained()) <= kMostUnexplained * length(ledger.lessons().invalid);
}

bool are_labels_wrong(const Search& search, double cover_bits, Random& random) {
  const Ledger& ledger = search.ledger();
  const Catalogue& catalogue = search.setting().catalogue;
  if (!explains_labels(ledger) || length(ledger.accepted()) < kLeastValid) return false;
  const int open = length(ledger.unexplained());
  const double excess = cover_bits + distance_evidence(ledger, catalogue.budget()) - ledger.unexplained_bits(open);
  // Some labels are known to be wrong, so others may be.
  if (ledger.overruled() > 0) return excess > 0;

  // A model probably lacks rules when it has explained little, when a small edit could well break
  // a missing rule and no other, and when some of the rules that it has have hardly a witness.
  const int explained = length(ledger.lessons().invalid) - open;
  double margin = std::max(2.0, 16 - (2.4 * grammar::log2_of(explained + 1)));
  const double hit = (escape_rate(search, random) + 0.001) * 3 / catalogue.schema().width();
  margin += open * std::max(0.0, 7 + grammar::log2_of(hit));
  for (const Held& held : ledger.held()) {
    const int witnesses = ledger.witnesses(held);
    const bool listed = catalogue.ground(held.rule.ground).is_listed();
    if (listed && !held.confirmed && witnesses > 0 && witnesses <= 3) margin += 10;
  }
  return excess > margin;
}

}  // namespace ruleseer::automatic
