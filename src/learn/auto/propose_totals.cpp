#include <algorithm>
#include <limits>

#include "learn/auto/proposals.hpp"
#include "learn/grammar/bits.hpp"
#include "learn/grammar/relations.hpp"

namespace ruleseer::automatic {
namespace {

using grammar::Role;

constexpr int kMostCountedValues = 64;
constexpr int kSamples = 16;
constexpr int kFewValues = 4;
constexpr int kManyValid = 16;
constexpr int kFewCells = 16;
constexpr double kNone = std::numeric_limits<double>::max();

/// The least and greatest of a total over the full scopes of one row.
struct Range {
  double least = kNone;
  double greatest = -kNone;

  void include(double total) {
    least = std::min(least, total);
    greatest = std::max(greatest, total);
  }
};

/// The totals of one family. They are numbered: a count for each value, then the counts of all
/// values together, then the sum.
class Totals {
 public:
  explicit Totals(Brief& brief)
      : brief_(brief),
        schema_(brief.catalogue.schema()),
        counted_(schema_.values.size() <= kMostCountedValues ? schema_.values.size() : 0),
        summed_(schema_.values.size() > 2 && schema_.has_integers(all_variables(schema_.width()))) {
  }

  void propose(int ground) {
    ground_ = ground;
    const Scopes& scopes = brief_.catalogue.ground(ground).scopes;
    size_ = 0;
    for (const Scope& scope : scopes) size_ = std::max(size_, length(scope));
    if (size_ < 2) return;
    // A bound shows in fewer examples when each has more scopes.
    const Rows& valid = brief_.ledger.accepted();
    const int probes = std::min(length(valid), std::max(24, 1000 / length(scopes)));
    valid_ = ranges(scopes, std::span(valid).first(probes));
    samples_ = ranges(scopes, brief_.pool.rows(kSamples));
    if (summed_) propose_bounds(counted_ + 1);
    if (counted_ == 0) return;
    // With two values, the count of one says all.
    if (counted_ > 2) propose_bounds(counted_);
    for (int value = counted_ == 2 ? 1 : 0; value < counted_; ++value) propose_bounds(value);
    if (counted_ == 2 && length(scopes[0]) != size_) propose_bounds(0);
  }

 private:
  [[nodiscard]] int totals() const { return counted_ + 2; }

  /// For each row in turn, the range of each total.
  std::vector<Range> ranges(const Scopes& scopes, std::span<const RowView> rows) {
    std::vector<Range> all(rows.size() * totals());
    std::array<int, kMostCountedValues> tally{};
    for (int index = 0; index < length(rows); ++index) {
      const RowView row = rows[index];
      const auto range = std::span(all).subspan(index * totals(), totals());
      for (const Scope& scope : scopes) {
        if (std::ranges::any_of(scope, [&](Variable cell) { return row[cell] == kBlank; }))
          continue;
        double sum = 0;
        for (const Variable cell : scope) {
          if (counted_ > 0) ++tally[row[cell]];
          sum += schema_.values.number(row[cell]);
        }
        if (summed_) range[counted_ + 1].include(sum);
        for (int value = 0; value < counted_; ++value) {
          range[value].include(std::exchange(tally[value], 0));
        }
      }
      for (int value = 0; value < counted_ && range[value].least != kNone; ++value) {
        range[counted_].include(range[value].least);
        range[counted_].include(range[value].greatest);
      }
    }
    brief_.catalogue.budget().spend(std::ssize(rows) * std::ssize(scopes) *
                                    (10 + (3 * size_) + (2 * counted_)));
    return all;
  }

  /// The range of a total in the valid examples, but for the `skipped` most extreme at each end.
  [[nodiscard]] Range usual_range(int total, int skipped) const {
    std::vector<double> lows;
    std::vector<double> highs;
    Range range;
    for (int at = total; at < length(valid_); at += totals()) {
      if (valid_[at].least == kNone) continue;
      range.include(valid_[at].least);
      range.include(valid_[at].greatest);
      if (skipped == 0) continue;
      lows.push_back(valid_[at].least);
      highs.push_back(-valid_[at].greatest);
    }
    if (length(lows) <= skipped) return range;
    return {lows[grammar::increasing_order(lows)[skipped]],
            -highs[grammar::increasing_order(highs)[skipped]]};
  }

  void propose_bounds(int total) {
    const int probes = length(valid_) / totals();
    const Range all = usual_range(total, 0);
    if (all.least == kNone) return;
    // What the counts of all values share needs no saying for each.
    const Range shared = total < counted_ && counted_ > 2 ? usual_range(counted_, 0) : Range{};
    propose_range(total, all, shared, false);
    if (probes < 8 || all.least == all.greatest) return;
    const Range most = usual_range(total, probes / 5);
    brief_.catalogue.budget().spend(60 * probes);
    propose_range(total, most, all, true);
  }

  /// Proposes the bounds of a range that are not those of `known`.
  void propose_range(int total, Range range, Range known, bool overrules) {
    const bool new_low = range.least != known.least;
    const bool new_high = range.greatest != known.greatest;
    if (range.least == range.greatest) {
      if (new_low || new_high) propose_bound(total, Op::kEq, range.least, overrules);
      return;
    }
    if (new_low) propose_bound(total, Op::kGe, range.least, overrules);
    if (new_high) propose_bound(total, Op::kLe, range.greatest, overrules);
  }

  void propose_bound(int total, Op op, double bound, bool overrules) {
    // That no value comes twice is for all-different to say.
    if (total == counted_ && op != Op::kGe && bound <= 1) return;
    if (total == counted_ && bound == 1 && size_ == counted_) return;
    int broken = 0;
    for (int at = total; at < length(samples_); at += totals()) {
      const Range& range = samples_[at];
      const bool kept = holds(range.least, op, bound) && holds(range.greatest, op, bound);
      broken += range.least == kNone || kept ? 0 : 1;
    }
    const int samples = length(samples_) / totals();
    if (broken == 0 || (overrules && broken * 3 < samples * 2)) return;
    Catalogue& catalogue = brief_.catalogue;
    const double gain = gain_of(broken + 1, samples + 1) * (broken == samples ? 3 : 1);
    const double bits = catalogue.ground(ground_).bits() + Ledger::kFee;
    if (gain * length(brief_.ledger.accepted()) < bits) return;
    if (total > counted_) {
      const Sum sum{.op = op, .value = static_cast<std::int64_t>(bound), .weights = {}};
      add(sum, grammar::sum_bits(sum, size_, schema_));
    } else {
      const bool each = total == counted_;
      const Count count{each ? all_values(counted_) : ValueSet{Value(total)}, each, op,
                        static_cast<int>(bound)};
      add(count, grammar::count_bits(count, size_, schema_));
    }
  }

  void add(Relation relation, double bits) {
    brief_.found.push_back({brief_.catalogue.add_relation(std::move(relation), bits), ground_});
  }

  Brief& brief_;
  const Schema& schema_;
  int counted_;
  bool summed_;
  int ground_ = 0;
  int size_ = 0;
  std::vector<Range> valid_;
  std::vector<Range> samples_;
};

}  // namespace

void propose_totals(Brief& brief) {
  Totals totals(brief);
  // Pairs are most of the families, and a total on two of many values is rare, so it is looked for
  // only when there is time.
  const bool on_pairs = brief.catalogue.schema().values.size() <= kFewValues ||
                        length(brief.ledger.accepted()) > kManyValid ||
                        brief.catalogue.schema().width() <= kFewCells;
  for (const auto [ground, role] : brief.places()) {
    if (!brief.spend(0)) return;
    if (role == Role::kGroups || role == Role::kRuns || (role == Role::kPairs && on_pairs))
      totals.propose(ground);
  }
}

}  // namespace ruleseer::automatic
