// One unknown relation on unknown pairs of cells.

#include <algorithm>
#include <numbers>

#include "learn/auto/tuple_space.hpp"
#include "learn/grammar/bits.hpp"

namespace ruleseer::automatic {
namespace {

// The search ends after this many starts that led to nothing.
constexpr int kSeeds = 24;
// Fewer examples cannot pay for naming the pairs.
constexpr int kLeastValid = 16;

/// Looks for a set of pairs and a set of tuples such that no pair shows any of the tuples.
class Biclique {
 public:
  Biclique(Brief& brief, const TupleSpace& space, int tolerance)
      : brief_(brief),
        space_(space),
        absent_(0, space.size()),
        missed_(0, space.size()),
        possible_(space.size()) {
    const int width = brief.catalogue.schema().width();
    for (int value = 0; value < space.values; ++value) possible_.set(value * (space.values + 1));
    for (const Variable first : all_variables(width)) {
      for (int other = space.symmetric ? first : 0; other < width && brief.spend(0); ++other) {
        if (other != first) add_pair({first, Variable(other)}, tolerance);
      }
    }
  }

  void propose() {
    std::vector<double> promise;
    for (int pair = 0; pair < length(pairs_); ++pair) {
      promise.push_back(-bits::count(missed_.row(pair)) * worth_[pair]);
    }
    std::vector<bool> used(pairs_.size());
    int seeds = 0;
    for (const int seed : grammar::increasing_order(promise)) {
      if (used[seed]) continue;
      const std::vector<int> members = grow(seed);
      for (const int member : members) used[member] = true;
      if (!brief_.spend(0) || (members.empty() && ++seeds == kSeeds)) return;
    }
  }

 private:
  void add_pair(const Scope& pair, int tolerance) {
    const auto samples = brief_.pool.rows(Pool::kMany);
    const std::vector<int> seen = occurrences(brief_, space_, {pair}, brief_.ledger.accepted());
    const std::vector<int> sampled = occurrences(brief_, space_, {pair}, samples);
    Bitset absent(space_.size());
    Bitset shown(space_.size());
    for (int tuple = 0; tuple < space_.size(); ++tuple) {
      if (seen[tuple] <= tolerance) absent.set(tuple);
      if (sampled[tuple] > 0) shown.set(tuple);
    }
    brief_.catalogue.budget().spend(400 + (3 * space_.size()));
    possible_ |= shown;
    if (!absent.intersects(shown)) return;
    pairs_.push_back(pair);
    worth_.push_back(std::numbers::log2e * length(brief_.ledger.accepted()) / shown.count());
    std::ranges::copy(absent.words(), absent_.add_row().begin());
    bits::assign_and(missed_.add_row(), absent, shown);
  }

  [[nodiscard]] double earnings(int pair, const Bitset& tuples) const {
    return bits::count_and(missed_.row(pair), tuples) * worth_[pair];
  }

  /// Adds the pair that keeps the most tuples, again and again, and proposes the best stage.
  std::vector<int> grow(int seed) {
    const double width = brief_.catalogue.schema().width();
    const double all_pairs = width * (width - 1) / (space_.symmetric ? 2 : 1);
    Bitset tuples = possible_;
    std::vector<int> members;
    std::vector<int> open(pairs_.size());
    for (int pair = 0; pair < length(open); ++pair) open[pair] = pair;
    struct {
      double net = 0;
      Bitset tuples;
      int members = 0;
    } best;
    for (int next = seed; next >= 0;) {
      tuples &= absent_.row(next);
      members.push_back(std::exchange(next, -1));
      double most = 0;
      std::erase_if(open, [&](int pair) {
        const double earned = earnings(pair, tuples);
        // A pair and its reverse would earn the same bits twice.
        if (std::ranges::is_permutation(pairs_[pair], pairs_[members.back()]) || earned < 2)
          return true;
        // Tuples that the model already forbids earn nothing, but belong to the relation.
        const double score =
            earned + (0.5 * worth_[pair] * bits::count_and(absent_.row(pair), tuples));
        if (score > most) next = pair;
        most = std::max(most, score);
        return false;
      });
      double net = -space_.bits(tuples.count()) - subset_bits(all_pairs, length(members));
      for (const int pair : members) net += earnings(pair, tuples);
      if (net > best.net) best = {net, tuples, length(members)};
      const Work steps = std::ssize(open) + (4 * std::ssize(members)) + (10 * tuples.count());
      if (!brief_.spend(steps * (4 + std::ssize(tuples.words())))) break;
    }
    members.resize(best.members);
    if (members.empty()) return members;
    Scopes scopes;
    for (const int pair : members) scopes.push_back(pairs_[pair]);
    Catalogue& catalogue = brief_.catalogue;
    const double bits = integer_bits(best.members) + 2 + subset_bits(all_pairs, best.members);
    brief_.found.push_back(
        {catalogue.add_relation(space_.table(best.tuples), space_.bits(best.tuples.count())),
         catalogue.add_listed(std::move(scopes), bits)});
    return members;
  }

  Brief& brief_;
  TupleSpace space_;
  Scopes pairs_;
  // For each pair: the tuples that it lacks, those of them that the model still allows, and the
  // bits that forbidding one of those earns.
  BitMatrix absent_;
  BitMatrix missed_;
  std::vector<double> worth_;
  Bitset possible_;
};

}  // namespace

void propose_shared_tables(Brief& brief) {
  const int values = brief.catalogue.schema().values.size();
  const int valid = length(brief.ledger.accepted());
  if (values * values > TupleSpace::kMostTuples || valid < kLeastValid) return;
  for (const bool symmetric : {true, false}) {
    const TupleSpace space{values, 2, symmetric};
    Biclique(brief, space, 0).propose();
    const int tolerance = valid * (symmetric ? 2 : 1) / (values * values * TupleSpace::kRare);
    if (tolerance > 0) Biclique(brief, space, tolerance).propose();
  }
}

}  // namespace ruleseer::automatic
