#include "learn/auto/doubt.hpp"

#include <algorithm>

#include "learn/auto/rows.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

constexpr double kMostUnexplained = 0.35;
constexpr int kProbes = 32;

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

/// The share of the examples left that lie far closer to a valid example than valid examples lie to
/// each other. Those were made by spoiling it, and are no solutions with a wrong label.
double near_miss_share(const Ledger& ledger, Budget& budget) {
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
  const auto left = std::span(ledger.unexplained()).first(std::min(kProbes, length(ledger.unexplained())));
  const auto near = std::ranges::count_if(left, [&](RowView row) { return nearest(row) < close; });
  return static_cast<double>(near) / length(left);
}

}  // namespace

bool explains_labels(const Ledger& ledger) {
  return length(ledger.unexplained()) <= kMostUnexplained * length(ledger.lessons().invalid);
}

bool are_labels_wrong(const Search& search, double cover_bits, Random& random) {
  const Ledger& ledger = search.ledger();
  const Catalogue& catalogue = search.setting().catalogue;
  if (!explains_labels(ledger) || ledger.accepted().empty()) return false;
  const int open = length(ledger.unexplained());
  // Some labels are known to be wrong, so others may be.
  if (ledger.overruled() > 0) return cover_bits > ledger.unexplained_bits(open);
  if (near_miss_share(ledger, catalogue.budget()) >= 0.4) return false;

  // A model probably lacks rules when it has explained little, when it leaves room for near misses,
  // and when some of the rules that it has have hardly a witness.
  const int explained = length(ledger.lessons().invalid) - open;
  double margin = std::max(2.0, 16 - (2.4 * grammar::log2_of(explained + 1)));
  margin += open * std::min(7.0, 70 * escape_rate(search, random));
  for (const Held& held : ledger.held()) {
    const int witnesses = ledger.witnesses(held);
    const bool listed = catalogue.ground(held.rule.ground).is_listed();
    if (listed && !held.confirmed && witnesses > 0 && witnesses <= 3) margin += 10;
  }
  return cover_bits > ledger.unexplained_bits(open) + margin;
}

}  // namespace ruleseer::automatic
